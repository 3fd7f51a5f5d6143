"""The emails that did not arrive."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from league.models.people import Role
from league.rules.refusals import Conflict
from league.selectors.access import Access
from league.selectors.emails import undelivered_emails
from league.services.emails import dismiss_emails, retry_email
from league.web.pages import done, league_page, show

EMAILS_A_PAGE = 50


@league_page(Role.COMMITTEE)
def undelivered(request: HttpRequest, here: Access) -> HttpResponse:
    page = Paginator(undelivered_emails(here.league), EMAILS_A_PAGE).get_page(request.GET.get("page"))
    return show(request, here, "league/undelivered_emails.html", page=page)


@require_POST
@league_page(Role.COMMITTEE)
def retry(request: HttpRequest, here: Access, email: int) -> HttpResponse:
    found = here.league.emails.filter(pk=email).first()
    if found is None:
        raise Conflict("That email has been dismissed.")
    retry_email(by=here, email=found)
    message = f"Trying {found.to} again. If it fails, it will be back on this list."
    return done(request, message, here.league.url("undelivered-emails"))


@require_POST
@league_page(Role.COMMITTEE)
def dismiss(request: HttpRequest, here: Access) -> HttpResponse:
    ids = [int(text) for text in request.POST.getlist("email") if text.isdecimal() and len(text) < 18]
    dismiss_emails(by=here, emails=ids)
    return done(request, "Dismissed.", here.league.url("undelivered-emails"))
