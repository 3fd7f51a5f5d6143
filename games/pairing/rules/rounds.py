"""Pairing the rounds of a day."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from games.pairing.rules import matching, rollout
from games.pairing.rules.lookahead import EXACT_UP_TO, Lookahead, TooHard
from games.pairing.rules.terms import BYE, History, Pair, PairingMethod, PairingTeam, RoundRequest
from games.pairing.rules.weights import PairWeights, taken_today

#: How many rounds to try, after the first complete schedule, in search of one that changes fewer published games.
REPAIR_TRIES = 300


def pair_rounds(
    entrants: Sequence[PairingTeam],
    history: History,
    rounds: Sequence[RoundRequest],
    *,
    method: PairingMethod,
    seed: int,
    count: int | None = None,
) -> list[list[Pair]]:
    """The pairs and byes of the first `count` rounds (or all), chosen so that later rounds can avoid repeats."""
    day = _DaySearch(PairWeights.of(entrants, method, seed), rounds, len(rounds) if count is None else count)
    try:
        day.search(history, [], 0)
    except TooHard:
        if not day.best:
            day.lookahead = None
            day.search(history, [], 0)
    return day.best


class _DaySearch:
    """Takes each round's best choice in turn, and backtracks only to change fewer published games."""

    def __init__(self, weights: PairWeights, rounds: Sequence[RoundRequest], count: int) -> None:
        self.weights, self.rounds, self.count = weights, rounds, count
        seats = {seat for request in rounds for seat in request.seats}
        self.lookahead = Lookahead(seats) if len(seats - {BYE}) <= EXACT_UP_TO else None
        self.best: list[list[Pair]] = []
        self.fewest_changes: int | None = None
        self.tries_left = REPAIR_TRIES

    def search(self, history: History, chosen: list[list[Pair]], changes: int) -> None:
        if len(chosen) == self.count:
            self.best, self.fewest_changes = chosen, changes
            return
        rounds = self.rounds[len(chosen) :]
        promised = rounds[0].promised
        costs = self.weights.costs(history, rounds)
        repeat_check = _RepeatCheck(self.lookahead, history, rounds) if self.lookahead else None
        for pairs in _candidate_rounds(costs, history, rounds, every=repeat_check is not None):
            with_these = changes + len(promised.difference(pairs))
            if self.fewest_changes is not None and with_these >= self.fewest_changes:
                continue
            if repeat_check is None or repeat_check.allows(pairs):
                self.tries_left -= self.fewest_changes is not None
                whole = sorted([*pairs, *rounds[0].pinned])
                self.search(history.after(whole, self.weights.guests), [*chosen, whole], with_these)
                if self.tries_left <= 0 or self.fewest_changes == changes:
                    return


class _RepeatCheck:
    """Tells which choices for a round keep the day's repeats as few as they can be."""

    def __init__(self, lookahead: Lookahead, history: History, rounds: Sequence[RoundRequest]) -> None:
        self.lookahead = lookahead
        taken = taken_today(history, rounds)
        possible = {pair for request in rounds for pair in combinations(request.seats, 2)}
        # Once everyone has met everyone, a second round robin begins.
        laps = min((taken[pair] for pair in possible), default=0)
        self.fresh = lookahead.pack(pair for pair in possible if taken[pair] == laps)
        seatings = [request.seats for request in rounds]
        if not any(request.published for request in rounds):
            seatings = self._until_all_have_met(seatings)
        self.later = lookahead.rounds(seatings[1:])
        self.most = lookahead.most(self.fresh, lookahead.rounds(seatings))

    def _until_all_have_met(self, seatings: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
        """A repeat that cannot be avoided waits until the round robin is complete."""
        for length in range(1, len(seatings)):
            if self.lookahead.holds(self.fresh, self.lookahead.rounds(seatings[:length]), self.fresh.bit_count()):
                return seatings[:length]
        return seatings

    def allows(self, pairs: list[Pair]) -> bool:
        played = self.lookahead.pack(pairs) & self.fresh
        return self.lookahead.holds(self.fresh ^ played, self.later, self.most - played.bit_count())


def _candidate_rounds(
    costs: dict[Pair, int], history: History, rounds: Sequence[RoundRequest], *, every: bool
) -> Iterator[list[Pair]]:
    """Ways to pair the first round, best first: every one in a small field, else only the best."""
    best = matching.cheapest_round(costs)
    if every:
        yield best
        ways = sorted(_every_round(rounds[0].seats), key=lambda pairs: sum(costs[pair] for pair in pairs))
        yield from (pairs for pairs in ways if pairs != best)
    else:
        yield rollout.avoid_dead_end(best, costs, taken_today(history, rounds), rounds)


def _every_round(seats: tuple[int, ...]) -> Iterator[list[Pair]]:
    if not seats:
        yield []
    for place in range(1, len(seats)):
        for others in _every_round(seats[1:place] + seats[place + 1 :]):
            yield [(seats[0], seats[place]), *others]
