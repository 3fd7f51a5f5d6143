"""The standings page, the playoff picture and the settings behind them."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from league.selectors.access import SeasonAccess
from league.web.pages import season_page, show
from league.web.settings_page import settings_page
from standings.caching import cached_for_visitors
from standings.forms.settings import StandingsSettingsForm
from standings.selectors.current import current_standings
from standings.selectors.standings import standings_after
from standings.services.settings import change_standings_settings
from standings.services.tables import refresh_standings


@cached_for_visitors
@require_safe
@season_page()
def table(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
    now = refresh_standings(here.season)
    after = _day(request.GET.get("after", ""))
    standings = standings_after(here.season, after, now.revision) if after else now
    return show(request, here, "standings/table.html", standings=standings, after=after, days=now.dates)


@season_page()
def playoff_picture(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
    return show(request, here, "standings/playoff_picture.html", standings=current_standings(here.season))


settings = settings_page(
    StandingsSettingsForm,
    title="Standings",
    intro="A change applies to the whole season, even games already played. To cap the games, see Scores.",
    service=change_standings_settings,
)


def _day(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise Http404("That is not a date.") from None
