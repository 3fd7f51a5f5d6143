"""The demo's adjustments and drawings."""

from buzzboard.demo.context import Demo
from league.services.leagues import change_settings
from standings.models.rulings import Draw
from standings.models.settings import StandingsSettings
from standings.rules.settings import TieBreaker
from standings.selectors.current import current_standings
from standings.selectors.draws import ties_of
from standings.services.adjustments import add_adjustment
from standings.services.draws import record_draw


def add_to(demo: Demo) -> None:
    add_adjustment(by=demo.committee, team=demo.teams[6], points=-1, reason="Swapped a base in the middle of a game.")
    change_settings(
        by=demo.committee, season=demo.season, part=StandingsSettings, values={"calendar_is_complete": True}
    )
    # Last season broke ties by head-to-head alone, so teams that never met needed a drawing.
    by, season = demo.commissioner, demo.last_season
    values = {"tie_breakers": [TieBreaker.HEAD_TO_HEAD.value]}
    change_settings(by=by, season=season, part=StandingsSettings, values=values)
    for tie in ties_of(season, current_standings(season)):
        record_draw(by=by, season=season, teams=tie.teams, method=Draw.Method.DRAW, note="Names from a helmet.")
