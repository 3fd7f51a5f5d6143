"""The committee orders, for seeding, teams that nothing separates."""

import secrets
from collections.abc import Sequence

from league.models.leagues import Season
from league.models.teams import Team
from league.rules.names import tidy
from league.rules.refusals import Conflict, Refusal
from league.selectors.access import Access
from league.services.changes import change_season
from standings.models.rulings import Draw
from standings.rules.table import Table, Tie, compute_table
from standings.selectors.draws import teams_in
from standings.selectors.ledger import season_ledger


def record_draw(*, by: Access, season: Season, teams: Sequence[Team], method: Draw.Method, note: str = "") -> Draw:
    """`teams` are the whole of one tie, from the best seed; for a random draw their order does not matter."""
    with change_season(season, by=by) as change:
        change.refuse_a_repeat()
        if method == Draw.Method.DECISION and not tidy(note):
            raise Refusal("A decision needs a reason that everyone can read.", field="note")
        table = compute_table(season_ledger(season))
        tie = _open_tie(table, teams)
        if method == Draw.Method.RANDOM:
            teams = secrets.SystemRandom().sample(teams, len(teams))
        order = [team.pk for team in teams]
        # The new draw answers the notice about any earlier one between these teams.
        answered = [draw.id for draw in table.lapsed_draws if set(draw.order) & set(order)]
        season.draws.filter(pk__in=answered).delete()
        draw = season.draws.create(
            order=order, points=tie.points, method=method, note=tidy(note), made_on=by.league.today()
        )
        change.record("draw.recorded", f"{method.label}, for seeding: {_in_order(teams)}", reason=draw.note)
    return draw


def remove_draw(*, by: Access, draw: Draw, reason: str = "") -> None:
    """Clears the notice of a lapsed draw, or sets aside one that still holds, which needs a reason."""
    season = draw.season
    with change_season(season, by=by) as change:
        holds = any(tie.draw and tie.draw.id == draw.pk for tie in compute_table(season_ledger(season)).ties)
        if holds and not tidy(reason):
            raise Refusal("This draw still holds, so say why it is being set aside.", field="reason")
        removed, _ = season.draws.filter(pk=draw.pk).delete()
        if not removed:
            raise Conflict("That draw has already been removed.")
        order = _in_order(teams_in(draw, season.teams.in_bulk()))
        change.record(
            "draw.removed", f"{'Set aside the' if holds else 'Cleared the lapsed'} draw: {order}", reason=reason
        )


def _open_tie(table: Table, teams: Sequence[Team]) -> Tie:
    ids = sorted(team.pk for team in teams)
    tie = next((tie for tie in table.ties if sorted(team.id for team in tie.teams) == ids), None)
    if tie is None:
        raise Conflict("A draw lists every team that shares one rank, once each, and no other. Check the table again.")
    if tie.draw:
        raise Conflict("These teams already have an order. To change it, first set that one aside, with a reason.")
    return tie


def _in_order(teams: Sequence[Team]) -> str:
    return ", then ".join(team.name for team in teams)
