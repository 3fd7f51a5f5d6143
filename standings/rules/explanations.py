"""The sentences that say why a team is ranked where it is."""

from typing import NamedTuple

from league.rules.wording import counted
from standings.rules.head_to_head import SWEPT_ALL, HeadToHead
from standings.rules.ranking import Group, Placing, Step
from standings.rules.settings import TieBreaker
from standings.rules.tally import Tally
from standings.rules.wording import names, numbers_apart, ordinal


class Explanation(NamedTuple):
    sentence: str
    #: The main point, for a narrow screen.
    gist: str


def explain_untied(tally: Tally, groups: list[Group], at: int) -> Explanation:
    """For a team that is not tied on points. `groups` holds the teams at each total, and `at` is this team's."""
    sentence = gist = counted(tally.points, "point")
    joiner = ","
    if at > 0:
        above = groups[at - 1]
        sentence += f", {above[0].points - tally.points} behind {names(above)}"
        gist = f"{counted(groups[0][0].points - tally.points, 'point')} out of first"
        joiner = " and" if len(above) == 1 else ", and"
    if at + 1 < len(groups):
        below = groups[at + 1]
        sentence += f"{joiner} {tally.points - below[0].points} ahead of {names(below)}"
        gist = gist if at else f"Leads by {counted(tally.points - below[0].points, 'point')}"
    return Explanation(f"{sentence}.", gist)


def explain_tied(
    tally: Tally, tied: Group, placings: list[Placing], index: int, rank: int, meetings: HeadToHead
) -> Explanation:
    """For a team that is tied on points: what separates it from the tied teams just above and below it."""
    opening = f"Tied with {names(tied, but=tally)} at {counted(tally.points, 'point')}"
    placing, shared = placings[index], f"so they share {ordinal(rank)} place"
    sharers = names(placing.teams, but=tally) if len(placing.teams) > 1 else ""
    shared_gist = f"Tied for {ordinal(rank)} with {sharers}"
    if len(placings) == 1:
        after = ". Still tied after every tiebreaker" if placing.steps else ""
        return Explanation(f"{opening}{after}, {shared}.", shared_gist)
    reasons = []
    if step := placing.behind_by:
        above = placings[index - 1].teams
        outcome = "Loses the tiebreaker" if len(tied) == 2 else f"Behind {names(above)}"
        reasons.append(f"{outcome} on {_grounds(step, tally, above[0], meetings)}")
    if index + 1 < len(placings) and (step := placings[index + 1].behind_by):
        below = placings[index + 1].teams
        outcome = "Wins the tiebreaker" if len(tied) == 2 else f"Ahead of {names(below)}"
        reasons.append(f"{outcome} on {_grounds(step, tally, below[0], meetings)}")
    if sharers:
        reasons.append(f"Still tied with {sharers} after every tiebreaker, {shared}")
    return Explanation(". ".join([opening, *reasons]) + ".", shared_gist if sharers else reasons[-1])


def _grounds(step: Step, tally: Tally, rival: Tally, meetings: HeadToHead) -> str:
    """The tiebreaker and its two numbers, this team's first."""
    label = step.breaker.label
    if step.by_sweep:
        return f"{label}, because {_sweep(step, tally, rival, meetings)}"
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
    others = "both other teams" if len(step.group) == 3 else f"all {len(step.group) - 1} other teams"
    return f"{team.team.name} {verb} its series against {others} ({meetings.record(team, step.group)})"
