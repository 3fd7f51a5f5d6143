"""Asking to join, and the committee's answer."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from league.forms.front_page import AcceptanceForm, JoinForm
from league.models.people import Role
from league.rules.refusals import TooManyRequests
from league.selectors.access import Access
from league.selectors.front_page import takes_requests
from league.services import joining
from league.web.pages import add_refusal, done, form_page, league_page, posted, show


@league_page()
def join(request: HttpRequest, here: Access) -> HttpResponse:
    back, is_open = here.league.url("league"), takes_requests(here.league)

    def save(form: JoinForm) -> HttpResponse:
        try:
            if not form.cleaned_data.pop("leave_empty"):
                joining.ask_to_join(by=here, address=request.META.get("REMOTE_ADDR", ""), **form.cleaned_data)
        except TooManyRequests as refusal:
            add_refusal(form, refusal)
            page = show(request, here, "league/join.html", form=form, back=back, is_open=is_open)
            page.status_code = HTTPStatus.TOO_MANY_REQUESTS
            return page
        return done(request, "Your request was sent to the committee. They will get in touch.", back)

    form = JoinForm(posted(request))
    return form_page(request, here, form, save, back=back, template="league/join.html", is_open=is_open)


@league_page(Role.COMMITTEE)
def requests(request: HttpRequest, here: Access) -> HttpResponse:
    waiting, is_open = here.league.join_requests.all(), takes_requests(here.league)
    return show(request, here, "league/join_requests.html", waiting=waiting, is_open=is_open)


@league_page(Role.COMMITTEE)
def accept(request: HttpRequest, here: Access, join_request: int) -> HttpResponse:
    asked = get_object_or_404(here.league.join_requests, pk=join_request)

    def save(form: AcceptanceForm) -> HttpResponse:
        coach = joining.accept_request(by=here, request=asked, **form.cleaned_data)
        return done(request, f"{coach} is now a coach. Invite them to let them know.", here.league.url("people"))

    form = AcceptanceForm(posted(request), initial={"name": asked.name, "location": asked.location})
    back, intro = here.league.url("join-requests"), "They become a coach, with the contact details that they gave."
    return form_page(request, here, form, save, back=back, title=f"Accept {asked}", intro=intro, button="Accept")


@require_POST
@league_page(Role.COMMITTEE)
def decline(request: HttpRequest, here: Access, join_request: int) -> HttpResponse:
    joining.decline_request(by=here, request=get_object_or_404(here.league.join_requests, pk=join_request))
    return done(request, "The request is deleted.", here.league.url("join-requests"))


@require_POST
@league_page(Role.COMMITTEE)
def switch(request: HttpRequest, here: Access) -> HttpResponse:
    is_open = "open" in request.POST
    joining.set_taking_requests(by=here, is_open=is_open)
    message = "Visitors can ask to join." if is_open else "Visitors can no longer ask to join."
    return done(request, message, here.league.url("join-requests"))
