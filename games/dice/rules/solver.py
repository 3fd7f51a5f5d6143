"""The exact chance of winning from every position, a tie counting half, when both sides play their best.

A position is a possession, the offense's lead and a situation. No position can come up twice, so each is worked out
once, from the last possession back. The downs of a drive link up in the same way whatever the score: that graph is
built once from `drive.resolve`, and each possession and lead is then one pass over it, kept as a packed row of floats.
"""

from array import array
from collections import Counter
from collections.abc import Mapping
from functools import cache
from graphlib import TopologicalSorter
from itertools import product

from games.dice.rules import chart
from games.dice.rules.chart import FACES, HOLES, POSSESSIONS
from games.dice.rules.drive import Call, CallResult, Scrimmage, Situation, SpecialPlay, first_down, open_calls, resolve
from games.dice.rules.game import DicePhase, DiceState

#: Calls closer than this are equally good, and differ only by rounding.
ROUNDING = 1e-12


@cache
def outcomes(situation: Situation, call: Call) -> tuple[tuple[CallResult, float], ...]:
    """Each possible result of a call, with its probability."""
    rolls = list(product(FACES, repeat=call.dice))
    counts = Counter(resolve(situation, call, dice) for dice in rolls)
    return tuple((result, count / len(rolls)) for result, count in counts.items())


def final_value(lead: int) -> float:
    return 0.5 if lead == 0 else float(lead > 0)


def best_of(odds: Mapping[Call, float]) -> Call:
    """The best call. Of equally good ones, the first, which is the simplest."""
    best = max(odds.values())
    return next(call for call, chance in odds.items() if chance >= best - ROUNDING)


def _safe_lead(possession: int) -> int:
    """A lead that cannot be caught in the possessions left. Any larger one has the same odds."""
    left = POSSESSIONS - possession + 1
    most_for_offense = chart.TOUCHDOWN_POINTS + chart.TWO_POINT_TRY.points
    return (left + 1) // 2 * most_for_offense + left // 2 * chart.SAFETY_POINTS + 1


def _next_down(result: CallResult) -> Scrimmage | None:
    """The next down of the same drive, or None if there is none."""
    return result.then if isinstance(result.then, Scrimmage) and not result.ends_possession else None


def _results(scrimmage: Scrimmage) -> list[CallResult]:
    return [result for call in open_calls(scrimmage) for result, _ in outcomes(scrimmage, call)]


def _downs_last_first() -> list[Scrimmage]:
    """Every down that a drive can reach, each after all that it can lead to."""
    leads_to: dict[Scrimmage, list[Scrimmage]] = {}
    waiting = [first_down(ball) for ball in HOLES]
    while waiting:
        scrimmage = waiting.pop()
        if scrimmage not in leads_to:
            leads_to[scrimmage] = [down for result in _results(scrimmage) if (down := _next_down(result))]
            waiting += leads_to[scrimmage]
    return list(TopologicalSorter(leads_to).static_order())


class _DriveGraph:
    """A drive with its endings and downs numbered, so that a pass over it needs no hashing."""

    def __init__(self) -> None:
        downs = _downs_last_first()
        self.endings = list(dict.fromkeys(end for down in downs for end in _results(down) if not _next_down(end)))
        nodes: list[CallResult | Scrimmage] = [*self.endings, *downs]
        self.slots = {node: slot for slot, node in enumerate(nodes)}
        self._choices = [[self._edges(down, call) for call in open_calls(down)] for down in downs]

    def _edges(self, down: Scrimmage, call: Call) -> list[tuple[int, float]]:
        return [(self.slots[_next_down(result) or result], share) for result, share in outcomes(down, call)]

    def solve(self, ending_chances: list[float]) -> "array[float]":
        """The chance in every slot, given what each ending is worth."""
        chances = ending_chances.copy()
        for calls in self._choices:
            best = 0.0
            for edges in calls:
                chance = 0.0
                for slot, share in edges:
                    chance += share * chances[slot]
                best = max(best, chance)
            chances.append(best)
        return array("d", chances)


class Solution:
    def __init__(self) -> None:
        self._graph = _DriveGraph()
        self._rows: dict[tuple[int, int], array[float]] = {}
        self._set_pieces: dict[tuple[int, int, SpecialPlay], float] = {}
        for possession in range(POSSESSIONS, 0, -1):
            for lead in range(-_safe_lead(possession), _safe_lead(possession) + 1):
                endings = [self._after(possession, lead, ending) for ending in self._graph.endings]
                self._rows[possession, lead] = self._graph.solve(endings)

    def chance(self, possession: int, lead: int, situation: Situation) -> float:
        """The offense's chance of winning."""
        if possession > POSSESSIONS:
            return final_value(lead)
        safe = _safe_lead(possession)
        lead = max(-safe, min(lead, safe))
        if isinstance(situation, SpecialPlay):
            if (possession, lead, situation) not in self._set_pieces:
                self._set_pieces[possession, lead, situation] = max(self.odds(possession, lead, situation).values())
            return self._set_pieces[possession, lead, situation]
        if (slot := self._graph.slots.get(situation)) is not None:
            return self._rows[possession, lead][slot]
        # A down that the dice never reach, such as first and 25, is at most four rolls from a stored one.
        return max(self.odds(possession, lead, situation).values())

    def odds(self, possession: int, lead: int, situation: Situation) -> dict[Call, float]:
        """The offense's chance of winning after each open call."""
        return {call: self._if_called(possession, lead, situation, call) for call in open_calls(situation)}

    def odds_in(self, state: DiceState) -> dict[Call, float]:
        """The same for the side to move in a game. Empty during the opening rolls, and once it is over."""
        if state.phase is DicePhase.PLAYING:
            return self.odds(state.possession, state.lead, state.situation)
        if state.phase is DicePhase.KICK_OR_RECEIVE:
            receiving = self.chance(1, 0, SpecialPlay.RETURN)
            return {Call.RECEIVE: receiving, Call.KICK_OFF: 1 - receiving}
        return {}

    def _if_called(self, possession: int, lead: int, situation: Situation, call: Call) -> float:
        chance = sum(share * self._after(possession, lead, result) for result, share in outcomes(situation, call))
        return max(0.0, min(chance, 1.0))

    def _after(self, possession: int, lead: int, result: CallResult) -> float:
        lead += result.points
        if result.ends_possession:
            return 1 - self.chance(possession + 1, -lead, result.then)
        return self.chance(possession, lead, result.then)


@cache
def solution() -> Solution:
    """Solved on first need, and kept for the life of the process."""
    return Solution()
