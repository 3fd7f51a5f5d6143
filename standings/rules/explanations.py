"""The sentence that says why a team stands where it does."""

from typing import NamedTuple

from league.rules.wording import counted
from standings.rules.head_to_head import SWEPT_ALL, HeadToHead
from standings.rules.ranking import Group, Placing, Step
from standings.rules.settings import TieBreaker
from standings.rules.tally import Tally
from standings.rules.wording import names, numbers_apart, ordinal


class Explanation(NamedTuple):
    sentence: str
    #: Its main point, for a narrow screen.
    gist: str


def explain_lone(tally: Tally, levels: list[Group], at: int) -> Explanation:
    """For a team that has its number of points to itself. `levels` has the teams on each total, and `at` its own."""
    clauses = [f"Alone on {counted(tally.points, 'point')}"]
    gist = clauses[0]
    if at > 0:
        above = levels[at - 1]
        clauses.append(f"{above[0].points - tally.points} behind {names(above)}")
        gist = f"{counted(levels[0][0].points - tally.points, 'point')} off the lead"
    if at + 1 < len(levels):
        below = levels[at + 1]
        clauses.append(f"{tally.points - below[0].points} ahead of {names(below)}")
        gist = gist if at else f"{counted(tally.points - below[0].points, 'point')} clear"
    return Explanation("; ".join(clauses) + ".", gist)


def explain_level(
    tally: Tally, level: Group, placings: list[Placing], index: int, rank: int, meetings: HeadToHead
) -> Explanation:
    """For a team level on points with others: what parts it from its neighbors among them."""
    opening = f"Level with {names(level, but=tally)} on {counted(tally.points, 'point')}"
    placing, shared = placings[index], f"so they share {ordinal(rank)} place"
    if len(placings) == 1:
        after = " and after every tiebreaker" if placing.steps else ""
        return Explanation(f"{opening}{after}, {shared}.", f"Nothing separates it from {names(level, but=tally)}")
    clauses = []
    # With one rival, the opening has already said who it is.
    name_them = len(level) > 2
    if step := placing.behind_by:
        above = placings[index - 1].teams
        whom = f" {names(above)}" if name_them else ""
        clauses.append(f"behind{whom} on {_grounds(step, tally, above[0], meetings)}")
    if index + 1 < len(placings) and (step := placings[index + 1].behind_by):
        below = placings[index + 1].teams
        whom = f" of {names(below)}" if name_them else ""
        clauses.append(f"ahead{whom} on {_grounds(step, tally, below[0], meetings)}")
    if len(placing.teams) > 1:
        clauses.append(f"nothing separates it from {names(placing.teams, but=tally)}, {shared}")
    return Explanation("; ".join([opening, *clauses]) + ".", clauses[-1][0].upper() + clauses[-1][1:])


def _grounds(step: Step, tally: Tally, rival: Tally, meetings: HeadToHead) -> str:
    """The tiebreaker and its figures, the team's own first."""
    label = step.breaker.label
    if step.by_sweep:
        return f"{label}, as {_sweep(step, tally, rival, meetings)}"
    if step.breaker is TieBreaker.HEAD_TO_HEAD and len(step.group) == 2:
        own_wins, their_wins = (meetings.record(each, step.group).wins for each in (tally, rival))
        return f"{label}, {counted(own_wins, 'win')} to {their_wins}"
    own, theirs = numbers_apart(step.figures[tally], step.figures[rival])
    if step.breaker is TieBreaker.HEAD_TO_HEAD:
        return f"{label} points per game, {own} to {theirs}"
    return f"{label}, {own} to {theirs}"


def _sweep(step: Step, tally: Tally, rival: Tally, meetings: HeadToHead) -> str:
    lower, higher = sorted((tally, rival), key=step.figures.__getitem__)
    team, verb = (higher, "won") if step.figures[higher] == SWEPT_ALL else (lower, "lost")
    others = "both of the others" if len(step.group) == 3 else f"all {len(step.group) - 1} others"
    return f"{team.team.name} {verb} its series against {others} ({meetings.record(team, step.group)})"
