"""The audit log."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from league.models.people import Role
from league.selectors.access import Access
from league.selectors.audit import audit_entries
from league.web.pages import league_page, show

ENTRIES_A_PAGE = 50


@league_page(Role.COMMITTEE)
def audit_log(request: HttpRequest, here: Access) -> HttpResponse:
    words = request.GET.get("q", "")[:200]
    page = Paginator(audit_entries(here.league, words=words), ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    return show(request, here, "league/audit.html", page=page, words=words)
