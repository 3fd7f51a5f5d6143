"""Merging a coach who was entered twice, and erasing a coach's details."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from buzzboard.pages.forms.coaches import MergeForm
from buzzboard.pages.services.erasing import erase_coach
from buzzboard.pages.services.merging import merge_coaches
from league.models.people import Role
from league.selectors.access import Access
from league.web.pages import done, form_page, league_page, posted


@league_page(Role.COMMISSIONER)
def merge(request: HttpRequest, here: Access, coach: int) -> HttpResponse:
    duplicate, back = get_object_or_404(here.league.coaches, pk=coach), here.league.url("people")

    def save(form: MergeForm) -> HttpResponse:
        merge_coaches(by=here, duplicate=duplicate, **form.cleaned_data)
        return done(request, f"Merged into {form.cleaned_data['keep']}.", back)

    form = MergeForm(posted(request), duplicate=duplicate)
    intro = f"This entry for {duplicate} goes away, and its teams, games and payments move to the one that you keep."
    return form_page(request, here, form, save, back=back, title=f"Merge {duplicate}", intro=intro, button="Merge")


@require_POST
@league_page(Role.COACH)
def erase(request: HttpRequest, here: Access, coach: int) -> HttpResponse:
    erase_coach(by=here, coach=get_object_or_404(here.league.coaches, pk=coach))
    return done(request, "The details were erased.", here.league.url("league" if coach == here.coach_id else "people"))
