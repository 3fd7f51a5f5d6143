"""Closing the regular season, and opening it again."""

import datetime
from collections.abc import Sequence

from equipment.models.boards import Board
from league.models.leagues import Season
from league.models.teams import Team
from league.rules.refusals import Conflict, Refusal
from league.rules.wording import counted, listed
from league.selectors.access import Access
from league.services.changes import change_season
from standings.championship.models import Championship, Closing, StandDown
from standings.championship.rules.bracket import FEWEST_QUALIFIERS, MOST_QUALIFIERS
from standings.championship.rules.seeding import front_of, in_order
from standings.championship.selectors.seeding import Lineup, count_unplayed, lineup_of, obstacles
from standings.championship.services.arranging import call_off_championship, start_championship


def close_regular_season(
    *,
    by: Access,
    season: Season,
    qualifiers: int,
    date: datetime.date,
    board: Board | None = None,
    cannot_come: Sequence[Team] = (),
) -> None:
    """Freezes the seeds and draws the bracket, once the person has seen exactly those seeds."""
    with change_season(season, by=by) as change:
        if Championship.objects.filter(season=season).exists():
            raise Conflict("The regular season is already closed.")
        absent = {team.pk for team in cannot_come}
        lineup = lineup_of(season, without=absent)
        _check_qualifiers(lineup, qualifiers)
        if blockers := obstacles(season, lineup, qualifiers):
            raise Conflict(" ".join(["The regular season cannot close yet.", *(each.text for each in blockers)]))
        front = front_of(lineup.queue, qualifiers)
        seeds = lineup.named(in_order(front))
        numbered = ", ".join(f"{number}. {team}" for number, team in enumerate(seeds, start=1))
        change.ask(f"The seeds will be frozen: {numbered}.")
        if unplayed := count_unplayed(season):
            change.ask(f"These seeds leave out {counted(unplayed, 'regular-season game')} not played yet.")
        change.record("season.closed", "Closed the regular season", changes={"seeds": (None, numbered)})
        championship = start_championship(change, seeds=seeds, date=date, board=board)
        closing = Closing.objects.create(championship=championship, qualifiers=qualifiers, table_seeds=front)
        if away := [team for team in lineup.teams.values() if team.pk in absent]:
            StandDown.objects.bulk_create(StandDown(closing=closing, team=team) for team in away)
            championship.notes.create(text=f"{listed(map(str, away))} cannot come, so any teams below moved up.")


def reopen_regular_season(*, by: Access, season: Season, reason: str = "") -> None:
    with change_season(season, by=by) as change:
        change.ask("The bracket will be removed, and the seeds will follow the standings again.")
        call_off_championship(change)
        change.record("season.closing-undone", "Reopened the regular season", reason=reason)


def _check_qualifiers(lineup: Lineup, qualifiers: int) -> None:
    if not FEWEST_QUALIFIERS <= qualifiers <= MOST_QUALIFIERS:
        raise Refusal(f"From {FEWEST_QUALIFIERS} to {MOST_QUALIFIERS} teams can qualify.", field="qualifiers")
    if qualifiers > len(lineup):
        available = counted(len(lineup), "team")
        raise Refusal(
            f"The playoffs can’t have {qualifiers} teams with only {available} available.", field="qualifiers"
        )
