"""How the ranks moved over the season."""

from datetime import date

from standings.rules.ledger import Ledger
from standings.rules.table import Table, compute_ranks
from standings.rules.tally import regular_games

MOST_DAYS_CHARTED = 24


def result_days(ledger: Ledger) -> list[date]:
    """The days that have a regular-season result, from the first."""
    return list(dict.fromkeys(game.day for game in regular_games(ledger) if game.day))


def movement(ledger: Ledger, table: Table, days: list[date]) -> dict[int, int]:
    """Places gained since the end of the gameday before the latest. Empty until there have been two."""
    if len(days) < 2:
        return {}
    before = compute_ranks(ledger.through(days[-2]))
    return {row.team.id: before[row.team.id] - row.rank for row in table.rows}


def rank_history(ledger: Ledger) -> dict[date, dict[int, int]]:
    """Each team's rank after each day. A very long season is sampled evenly, from its first day to its last."""
    days = result_days(ledger)
    if len(days) > MOST_DAYS_CHARTED:
        days = [days[step * (len(days) - 1) // (MOST_DAYS_CHARTED - 1)] for step in range(MOST_DAYS_CHARTED)]
    return {day: compute_ranks(ledger.through(day)) for day in days}
