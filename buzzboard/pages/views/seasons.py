"""Starting and finishing a season."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from buzzboard.pages.forms.seasons import NewSeasonForm
from buzzboard.pages.services.seasons import end_season, start_season
from league.models.people import Role
from league.selectors.access import Access, SeasonAccess
from league.web.pages import done, form_page, league_page, posted, season_page


@league_page(Role.COMMISSIONER)
def new_season(request: HttpRequest, here: Access) -> HttpResponse:
    def save(form: NewSeasonForm) -> HttpResponse:
        season = start_season(by=here, **form.cleaned_data)
        return done(request, f"{season} has started.", season.url("season"))

    last, today = here.league.seasons.first(), here.league.today()
    form = NewSeasonForm(posted(request), last=last, initial={"name": "" if last else today.year, "starts_on": today})
    back = here.league.url("league-home") if last else ""
    return form_page(request, here, form, save, back=back, title="Start a season", button="Start the season")


@require_POST
@season_page(Role.COMMISSIONER)
def finish_season(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
    end_season(by=here, season=here.season)
    return done(request, "The season is in the books.", here.season.url("season"))
