"""The committee's pages for the championship's settings, date, board and title."""

from django.http import HttpRequest, HttpResponse

from league.models.people import Role
from league.selectors.access import SeasonAccess
from league.web.pages import done, form_page, posted, season_page
from league.web.settings_page import settings_page
from standings.championship.forms.arranging import ArrangeGameForm, ChampionshipSettingsForm, TitleForm
from standings.championship.services.arranging import (
    arrange_championship,
    closed_playoffs,
    decide_title,
    title_candidates,
)

settings = settings_page(
    ChampionshipSettingsForm,
    title="Championship",
    intro="The number of playoff teams is in the standings settings. You confirm it when you close the regular season.",
)


@season_page(Role.COMMITTEE)
def arrange(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
    championship, back = closed_playoffs(here.season).championship, here.season.url("championship")

    def save(form: ArrangeGameForm) -> HttpResponse:
        arrange_championship(by=here, season=here.season, **form.cleaned_data)
        return done(request, "The date and board are saved.", back)

    initial = {"date": championship.gameday.date if championship.gameday else None, "board": championship.board}
    form = ArrangeGameForm(posted(request), season=here.season, initial=initial)
    intro = "Unplayed games move to the new date and board. The time and venue are set on the calendar."
    return form_page(request, here, form, save, back=back, edits=True, title="Championship date and board", intro=intro)


@season_page(Role.COMMITTEE)
def title(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
    back = here.season.url("championship")

    def save(form: TitleForm) -> HttpResponse:
        decide_title(by=here, season=here.season, **form.cleaned_data)
        return done(request, "The title is decided.", back)

    form = TitleForm(posted(request), candidates=title_candidates(closed_playoffs(here.season)))
    intro = "Double forfeits left the final without a winner. To replay a game instead, correct its result to void."
    return form_page(request, here, form, save, back=back, title="Decide the title", intro=intro, button="Decide")
