"""The rules page, for a season or for the handbook alone."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from buzzboard.rulebook.chapters import chapters
from buzzboard.rulebook.numbers import Numbers, handbook_numbers, season_numbers
from buzzboard.rulebook.search import LONGEST_QUERY, search
from league.models.people import Role
from league.selectors.access import SeasonAccess
from league.web.pages import season_page, show


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return _page(request, None, handbook_numbers())


@require_safe
@season_page()
def season_rules(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
    return _page(request, here, season_numbers(here.season, with_dues=here.may(Role.COACH)))


def _page(request: HttpRequest, here: SeasonAccess | None, numbers: Numbers) -> HttpResponse:
    book, query = chapters(numbers), request.GET.get("q", "").strip()[:LONGEST_QUERY]
    found = search((article for chapter in book for article in chapter.articles), query) if query else []
    return show(request, here, "rulebook/rules.html", chapters=book, query=query, found=found, longest=LONGEST_QUERY)
