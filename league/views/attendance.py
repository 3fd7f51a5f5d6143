"""The buttons and forms for check-in. Each goes back to the committee's desk."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_POST

from league.forms.calendar import LeavingForm, WalkInForm
from league.models.people import Role
from league.selectors.access import SeasonAccess
from league.services import attendance as services
from league.views.calendar import cleaned_or_refuse, gameday_in
from league.web.pages import done, form_page, posted, season_page


@require_POST
@season_page(Role.COMMITTEE)
def check_in(request: HttpRequest, here: SeasonAccess, gameday: int) -> HttpResponse:
    """A button names its teams and says in or out, so that pressing it twice, or on two laptops, does no harm."""
    day = gameday_in(here, gameday)
    for way, is_here in (("in", True), ("out", False)):
        if slugs := request.POST.get(way, "").split():
            teams = [team for team in here.season.teams.all() if team.slug in slugs]
            services.check_in(by=here, gameday=day, teams=teams, is_here=is_here)
    return HttpResponseRedirect(here.season.url("desk", day.pk) + "#door")


@require_POST
@season_page(Role.COMMITTEE)
def leave_early(request: HttpRequest, here: SeasonAccess, gameday: int) -> HttpResponse:
    day = gameday_in(here, gameday)
    values = cleaned_or_refuse(LeavingForm(here.season, request.POST))
    services.set_last_round(by=here, gameday=day, **values)
    stays = f"leaves after round {values['last_round']}" if values["last_round"] else "stays to the end"
    return done(request, f"{values['team']} {stays}.", here.season.url("desk", day.pk))


@season_page(Role.COMMITTEE)
def walk_in(request: HttpRequest, here: SeasonAccess, gameday: int) -> HttpResponse:
    def save(form: WalkInForm) -> HttpResponse:
        values = form.cleaned_data
        team = services.admit_walk_in(
            by=here,
            gameday=day,
            coach=values.get("coach") or values["coach_name"],
            team_name=values["name"],
            location=values["location"],
            is_guest=values["is_guest"],
        )
        return done(request, f"{team} is checked in.", back)

    day = gameday_in(here, gameday)
    back = here.season.url("desk", day.pk)
    form = WalkInForm(here.season, posted(request))
    intro = "For someone who shows up without a team in this season."
    return form_page(request, here, form, save, back=back, title="Add a walk-in", intro=intro, button="Check them in")
