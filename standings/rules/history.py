"""How the ranks moved over the season."""

from datetime import date

from standings.rules.ledger import Ledger
from standings.rules.table import compute_ranks
from standings.rules.tally import regular_games

MOST_DAYS_CHARTED = 24


def result_days(ledger: Ledger) -> list[date]:
    """The days that have a regular-season result, from the first."""
    return list(dict.fromkeys(game.day for game in regular_games(ledger) if game.day))


def ranks_a_gameday_ago(ledger: Ledger, days: list[date]) -> dict[int, int]:
    """The ranks after the next-to-last of `days`, which movement is measured from. Empty until there are two days."""
    return compute_ranks(ledger.through(days[-2])) if len(days) > 1 else {}


def rank_history(ledger: Ledger) -> dict[date, dict[int, int]]:
    """Each team's rank after each day. A very long season is sampled evenly, from its first day to its last."""
    days = result_days(ledger)
    if len(days) > MOST_DAYS_CHARTED:
        days = [days[step * (len(days) - 1) // (MOST_DAYS_CHARTED - 1)] for step in range(MOST_DAYS_CHARTED)]
    return {day: compute_ranks(ledger.through(day)) for day in days}
