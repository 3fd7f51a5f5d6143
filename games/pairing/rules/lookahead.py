"""Exactly how many new pairs the rounds still to come can hold, for a small field.

A round that looks best can leave later ones no way to avoid a repeat: after three rounds, six coaches can be left as
two triangles. Deciding that is edge coloring, so it takes a search, pruned by counting arguments. A seat is a team or
the bye, and a fresh pair is one that can play without a repeat. A set of pairs is an integer with a bit for each pair,
and a round is an integer with a bit for each of its seats.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations

from games.pairing.rules.terms import Pair

EXACT_UP_TO = 10
#: Pairing a day takes a hundred steps or so. Early leavers on a long day, or re-pairing one, can need many more.
MOST_STEPS = 5000

Rounds = tuple[int, ...]


class TooHard(Exception):
    """The search has run out of steps."""


class Lookahead:
    def __init__(self, seats: Iterable[int], most_steps: int | None = None) -> None:
        self._steps, self._most_steps = 0, most_steps or MOST_STEPS
        self._seat_bits = {seat: 1 << place for place, seat in enumerate(sorted(set(seats)))}
        self._pair_bits = {pair: 1 << place for place, pair in enumerate(combinations(self._seat_bits, 2))}
        self._ends = {bit: self._seat_bits[a] | self._seat_bits[b] for (a, b), bit in self._pair_bits.items()}
        self._pairs_of_seat = {
            seat: sum(pair for pair, ends in self._ends.items() if ends & seat) for seat in self._seat_bits.values()
        }
        #: The pairs within each group of seats.
        self._inside = [0]
        for seat, star in self._pairs_of_seat.items():
            with_seat = [0]
            for other in _bits(seat - 1):
                with_seat += [pairs | star & self._pairs_of_seat[other] for pairs in with_seat]
            self._inside += [inside | pairs for inside, pairs in zip(self._inside, with_seat, strict=True)]
        self._matchings = cache(self._all_matchings)
        self._room = cache(self._room_in_groups)
        self._fits = cache(self._search)
        self._ceiling = cache(self._upper_bound)

    def pack(self, pairs: Iterable[Pair]) -> int:
        return sum(self._pair_bits[pair] for pair in pairs)

    def rounds(self, seatings: Iterable[Sequence[int]]) -> Rounds:
        return tuple(sorted(sum(self._seat_bits[seat] for seat in seats) for seats in seatings))

    def most(self, fresh: int, rounds: Rounds) -> int:
        """How many of the fresh pairs these rounds can hold."""
        return next(count for count in range(fresh.bit_count(), -1, -1) if self.holds(fresh, rounds, count))

    def holds(self, fresh: int, rounds: Rounds, count: int) -> bool:
        """Whether these rounds can hold that many of the fresh pairs."""
        if count <= 0:
            return True
        playable = 0
        for seats in rounds:
            playable |= self._inside[seats]
        fresh &= playable
        return fresh.bit_count() >= count and self._fits(fresh, rounds, count)

    def _search(self, fresh: int, rounds: Rounds, count: int) -> bool:
        """One pair is either played in one of the rounds, along with as many others as fit, or left out."""
        self._steps += 1
        if self._steps > self._most_steps:
            raise TooHard
        if self._ceiling(fresh, rounds) < count:
            return False
        pair = self._pair_to_try(fresh)
        for place, seats in enumerate(rounds):
            if seats in rounds[:place] or not pair & self._inside[seats]:
                continue
            others = rounds[:place] + rounds[place + 1 :]
            for played in self._full_rounds(fresh, seats, pair):
                if self.holds(fresh ^ played, others, count - played.bit_count()):
                    return True
        return self.holds(fresh ^ pair, rounds, count)

    def _pair_to_try(self, fresh: int) -> int:
        """A pair of the seat with the fewest fresh pairs left, since that seat is the hardest to place."""
        star = min((star & fresh for star in self._pairs_of_seat.values() if star & fresh), key=int.bit_count)
        return star & -star

    def _full_rounds(self, fresh: int, seats: int, pair: int) -> list[int]:
        """The ways to fill a round around one pair that leave no fresh pair idle, largest first."""
        rest = seats ^ self._ends[pair]
        options = {pairs & fresh for pairs in self._matchings(rest)}
        full = [
            pairs | pair
            for pairs in options
            if not fresh & self._inside[rest - sum(self._ends[each] for each in _bits(pairs))]
        ]
        return sorted(full, key=int.bit_count, reverse=True)

    def _all_matchings(self, seats: int) -> list[int]:
        if not seats:
            return [0]
        first = seats & -seats
        return [
            self._inside[first | other] | pairs
            for other in _bits(seats ^ first)
            for pairs in self._matchings(seats ^ first ^ other)
        ]

    def _upper_bound(self, fresh: int, rounds: Rounds) -> int:
        """The tightest bound over every split of the seats in two. A group of n holds n // 2 games a round."""
        within = [
            min((fresh & inside).bit_count(), room)
            for inside, room in zip(self._inside, self._room(rounds), strict=True)
        ]
        turns = [0]
        for seat, star in self._pairs_of_seat.items():
            own = min((fresh & star).bit_count(), sum(1 for seats in rounds if seats & seat))
            turns += [others + own for others in turns]
        beside_a_group = min(held + outside for held, outside in zip(within, reversed(turns), strict=True))
        halves = zip(within, reversed(within), self._inside, reversed(self._inside), strict=True)
        across_two = min(one + other + (fresh & ~(a | b)).bit_count() for one, other, a, b in halves)
        return min(turns[-1] // 2, beside_a_group, across_two)

    def _room_in_groups(self, rounds: Rounds) -> list[int]:
        return [sum((group & seats).bit_count() // 2 for seats in rounds) for group in range(len(self._inside))]


def _bits(number: int) -> Iterator[int]:
    while number:
        lowest = number & -number
        yield lowest
        number ^= lowest
