"""The playoff picture: who has clinched, who is eliminated, and what everyone else needs.

Opponents are unknown until each gameday, so this assumes that any team can win or lose all of its games, and that a
tie on points can go either way. A team may therefore be marked late, but never too early.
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
    #: Wins that clinch a playoff spot (or, after that, the top seed), if the team finishes its other games.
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
    """Once no team has a game left, the tiebreakers are final too."""
    if row.seed == 1:
        return Outlook(reach, Mark.TOP_SEED, "Clinched the top seed.")
    if row.qualifying is Qualifying.IN:
        return Outlook(reach, Mark.CLINCHED, "Clinched a playoff spot.")
    if row.qualifying is Qualifying.OUT:
        return Outlook(reach, Mark.ELIMINATED, "Finished below the cut line.")
    return Outlook(reach, None, "Tied at the cut line. The committee will break the tie.")


def _outlook(reach: Reach, highest: list[int], lowest: list[int], settings: TableSettings) -> Outlook:
    best_rival = _nth_of_the_others(highest, reach.highest, 1)
    if best_rival is None or reach.lowest > best_rival:
        return Outlook(reach, Mark.TOP_SEED, "Clinched the top seed.")
    last_rival = _nth_of_the_others(highest, reach.highest, settings.qualifiers)
    if last_rival is None or reach.lowest > last_rival:
        wins = _wins_to_pass(best_rival, reach, settings)
        more = "" if wins is None else f" {_how_to_clinch(wins, reach, 'the top seed')}"
        return Outlook(reach, Mark.CLINCHED, f"Clinched a playoff spot.{more}", wins)
    floor = _nth_of_the_others(lowest, reach.lowest, settings.qualifiers)
    if floor is not None and reach.highest < floor:
        summary = (
            f"Can reach only {counted(reach.highest, 'point')}, and a playoff spot takes at least {number(floor)}."
        )
        return Outlook(reach, Mark.ELIMINATED, summary)
    return _in_the_race(reach, _wins_to_pass(last_rival, reach, settings), floor)


def _in_the_race(reach: Reach, wins: int | None, floor: int | None) -> Outlook:
    if wins is not None:
        summary = _how_to_clinch(wins, reach, "a playoff spot")
    elif reach.games_left:
        summary = f"Can still reach {counted(reach.highest, 'point')}, but may need help from other teams."
    else:
        summary = "No games left. A playoff spot depends on other teams’ results."
    if floor is None or floor <= reach.banked:
        return Outlook(reach, None, summary, wins)
    return Outlook(reach, None, f"{summary} It takes at least {counted(floor, 'point')} to have a shot.", wins, floor)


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


def _how_to_clinch(wins: int, reach: Reach, prize: str) -> str:
    left = reach.games_left
    games = "your last game" if left == 1 else f"your last {left} games"
    if wins == left:
        return f"Win {games} to clinch {prize}."
    if wins == 0:
        return f"Finish {games}, win or lose, to clinch {prize}."
    return f"Win {wins} of your last {left} to clinch {prize}."


def assumptions(settings: TableSettings) -> list[str]:
    if settings.game_cap is None:
        length = (
            "Each team can still play every round left on the calendar, any game that has no score yet, and a makeup"
            " game for each bye. No other games are added."
        )
    else:
        length = f"Each team can still play up to the season’s {counted(settings.game_cap, 'game')}."
    return [
        length,
        "Any remaining game can be won, lost, forfeited or missed, against anyone. A tie on points can go either way.",
        "The wins needed to clinch assume that the team finishes its other games, with no forfeit or tap-out.",
        "No team joins or withdraws, no confirmed score is corrected, and the committee changes no points or settings.",
    ]
