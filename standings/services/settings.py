"""Changing how the standings are computed."""

from collections.abc import Mapping

from league.models.leagues import Season
from league.selectors.access import Access
from league.services.changes import change_season
from league.services.leagues import change_settings
from standings.models.settings import StandingsSettings
from standings.rules.settings import surprises


def change_standings_settings(*, by: Access, season: Season, values: Mapping[str, object]) -> None:
    """Asks first if forfeits or byes would be out of step with the points for a game that is played."""
    with change_season(season, by=by) as change:
        current = Season.objects.get(pk=season.pk)
        before = StandingsSettings.of(current).for_table()
        change_settings(by=by, season=current, part=StandingsSettings, values=values)
        for sentence in surprises(before, StandingsSettings.of(current).for_table()):
            change.ask(sentence)
