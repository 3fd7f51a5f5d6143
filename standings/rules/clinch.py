"""The playoff picture: what is already certain for each team, and what would make it so.

Opponents are unknown until each gameday, so every rival is taken to be able to win, or lose, all of its games, and a
tie on points to be able to go either way. A mark can therefore come late, but never early.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from league.rules.wording import counted
from standings.rules.remaining import Reach
from standings.rules.settings import TableSettings
from standings.rules.table import Qualifying, Row, Table
from standings.rules.wording import number


class Mark(StrEnum):
    TOP_SEED = "top_seed"
    CLINCHED = "clinched"
    ELIMINATED = "eliminated"


@dataclass(frozen=True, slots=True)
class Outlook:
    reach: Reach
    mark: Mark | None
    summary: str
    #: Wins that make sure of the next prize (a place, then the top seed), if the other games are played out.
    wins_needed: int | None = None
    #: A total below which the team cannot qualify.
    points_to_survive: int | None = None


def outlooks(table: Table, reaches: Mapping[int, Reach]) -> dict[int, Outlook]:
    """For every team that has not withdrawn."""
    rows = [row for row in table.rows if not row.team.withdrawn]
    if not any(reach.games_left for reach in reaches.values()):
        return {row.team.id: _final(row, reaches[row.team.id]) for row in rows}
    highest = sorted((reaches[row.team.id].highest for row in rows), reverse=True)
    lowest = sorted((reaches[row.team.id].lowest for row in rows), reverse=True)
    return {row.team.id: _outlook(reaches[row.team.id], highest, lowest, table.settings) for row in rows}


def _final(row: Row, reach: Reach) -> Outlook:
    """With no game left to anyone, the tiebreakers are final too."""
    if row.seed == 1:
        return Outlook(reach, Mark.TOP_SEED, "Has clinched the top seed.")
    if row.qualifying is Qualifying.IN:
        return Outlook(reach, Mark.CLINCHED, "Has clinched a place.")
    if row.qualifying is Qualifying.OUT:
        return Outlook(reach, Mark.ELIMINATED, "Finishes below the cut line.")
    return Outlook(reach, None, "Shares a rank across the cut line, so the committee’s draw or decision settles it.")


def _outlook(reach: Reach, highest: list[int], lowest: list[int], settings: TableSettings) -> Outlook:
    best_rival = _nth_of_the_others(highest, reach.highest, 1)
    if best_rival is None or reach.lowest > best_rival:
        return Outlook(reach, Mark.TOP_SEED, "Has clinched the top seed.")
    last_rival = _nth_of_the_others(highest, reach.highest, settings.qualifiers)
    if last_rival is None or reach.lowest > last_rival:
        wins = _wins_to_pass(best_rival, reach, settings)
        more = "" if wins is None else f" {_recipe(wins, reach, 'the top seed')}"
        return Outlook(reach, Mark.CLINCHED, f"Has clinched a place.{more}", wins)
    floor = _nth_of_the_others(lowest, reach.lowest, settings.qualifiers)
    if floor is not None and reach.highest < floor:
        summary = f"Cannot pass {counted(reach.highest, 'point')}, and a place will take at least {number(floor)}."
        return Outlook(reach, Mark.ELIMINATED, summary)
    return _in_the_race(reach, _wins_to_pass(last_rival, reach, settings), floor)


def _in_the_race(reach: Reach, wins: int | None, floor: int | None) -> Outlook:
    if wins is not None:
        summary = _recipe(wins, reach, "a place")
    elif reach.games_left:
        summary = f"Can reach {counted(reach.highest, 'point')}; nothing is certain yet."
    else:
        summary = "Has no game left, and waits on the others’ results."
    if floor is None or floor <= reach.banked:
        return Outlook(reach, None, summary, wins)
    return Outlook(reach, None, f"{summary} Needs at least {counted(floor, 'point')} to have a chance.", wins, floor)


def _nth_of_the_others(descending: list[int], own: int, nth: int) -> int | None:
    if len(descending) <= nth:
        return None
    return descending[nth] if own >= descending[nth - 1] else descending[nth - 1]


def _wins_to_pass(total: int, reach: Reach, settings: TableSettings) -> int | None:
    win = min(settings.win_points, settings.forfeit_win_points)
    otherwise = min(win, settings.tie_points, settings.loss_points)
    for wins in range(reach.games_left + 1):
        if reach.banked + wins * win + (reach.games_left - wins) * otherwise > total:
            return wins
    return None


def _recipe(wins: int, reach: Reach, prize: str) -> str:
    left = reach.games_left
    games = "the last game" if left == 1 else "both remaining games" if left == 2 else f"all {left} remaining games"
    if wins == left:
        return f"Winning {games} makes sure of {prize}."
    if wins == 0:
        return f"Playing {games} to the end, win or lose, makes sure of {prize}."
    rest = "the other is" if left - wins == 1 else "the rest are"
    return f"Winning {wins} of the last {left} games makes sure of {prize}, if {rest} played to the end."


def assumptions(settings: TableSettings) -> list[str]:
    if settings.game_cap is None:
        length = (
            "Each team can still play every round left on the calendar, any game that awaits its score, and a make-up"
            " for each bye. No other game is added."
        )
    else:
        length = f"Each team can still play up to the season’s {counted(settings.game_cap, 'game')}."
    return [
        length,
        "Any game to come can be won, lost, forfeited or missed, against anyone. A tie on points can go either way.",
        "Nobody joins or withdraws, no confirmed result is corrected, and the committee changes no points or settings.",
    ]
