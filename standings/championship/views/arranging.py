"""The committee's pages for a championship that need no table."""

from django.http import HttpRequest, HttpResponse

from league.models.people import Role
from league.selectors.access import SeasonAccess
from league.web.pages import done, form_page, posted, season_page
from league.web.settings_page import settings_page
from standings.championship.forms.arranging import ArrangementForm, ChampionshipSettingsForm, TitleForm
from standings.championship.services.arranging import (
    arrange_championship,
    closed_playoffs,
    decide_title,
    title_candidates,
)

settings = settings_page(
    ChampionshipSettingsForm,
    title="Championship",
    intro="How many qualify is set with the standings, and confirmed when you close the regular season.",
)


@season_page(Role.COMMITTEE)
def arrange(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
    championship, back = closed_playoffs(here.season).championship, here.season.url("championship")

    def save(form: ArrangementForm) -> HttpResponse:
        arrange_championship(by=here, season=here.season, **form.cleaned_data)
        return done(request, "The day and the board are saved.", back)

    initial = {"date": championship.gameday.date if championship.gameday else None, "board": championship.board}
    form = ArrangementForm(posted(request), season=here.season, initial=initial)
    intro = "Games that are still to be played move with them. The time and the venue are set on the calendar."
    return form_page(request, here, form, save, back=back, title="The championship’s day and board", intro=intro)


@season_page(Role.COMMITTEE)
def title(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
    back = here.season.url("championship")

    def save(form: TitleForm) -> HttpResponse:
        decide_title(by=here, season=here.season, **form.cleaned_data)
        return done(request, "The title is decided.", back)

    form = TitleForm(posted(request), candidates=title_candidates(closed_playoffs(here.season)))
    intro = "Double forfeits left the final without a winner. To have a game played after all, correct it to a void."
    return form_page(request, here, form, save, back=back, title="Decide the title", intro=intro, button="Decide")
