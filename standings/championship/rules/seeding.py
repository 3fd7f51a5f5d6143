"""Turns the order of the standings into playoff seeds."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby

from standings.rules.table import Table

#: Team ids, best first, with the teams of an unbroken tie in one group. Most groups hold one team.
Queue = list[list[int]]

_LONGEST_RUN_BY_NAME = 3


def queue_for_seeds(table: Table, *, without: Collection[int] = ()) -> Queue:
    """Every team in line for a seed. Leaving one out can settle a tie that it was in."""
    in_line = [row for row in table.rows if row.places and row.team.id not in without]
    return [sorted(row.team.id for row in tied) for _, tied in groupby(in_line, lambda row: row.places)]


def front_of(queue: Queue, seeds: int) -> Queue:
    """The groups that fill the first `seeds` places, including one that straddles the cut."""
    front: Queue = []
    for group in queue:
        if sum(map(len, front)) >= seeds:
            break
        front.append(group)
    return front


def ties_in(queue: Queue) -> Queue:
    return [group for group in queue if len(group) > 1]


def in_order(queue: Queue) -> list[int]:
    return [team for group in queue for team in group]


def moved(seeds: Sequence[int], team: int, to: int, most: int) -> list[int]:
    """`team` takes seed `to`, and those between shift by one. If that makes more than `most`, the last drops out."""
    others = [other for other in seeds if other != team]
    return [*others[: to - 1], team, *others[to - 1 :]][:most]


def describe_moves(before: Sequence[int], after: Sequence[int], names: Mapping[int, object]) -> list[str]:
    """Such as "Akron from seed 3 to 2". A long run of teams that all shift alike is summed up in one phrase."""
    old, new = ({team: seed for seed, team in enumerate(seeds, start=1)} for seeds in (before, after))
    moves: list[str] = []
    for shift, group in groupby(after, lambda team: new[team] - old[team] if team in old else None):
        teams = list(group)
        if shift is None:
            moves += [f"{names[team]} in as seed {new[team]}" for team in teams]
        elif shift and len(teams) > _LONGEST_RUN_BY_NAME:
            moves.append(f"Seeds {old[teams[0]]} to {old[teams[-1]]} each {'down' if shift > 0 else 'up'} {abs(shift)}")
        elif shift:
            moves += [f"{names[team]} from seed {old[team]} to {new[team]}" for team in teams]
    return moves + [f"{names[team]} out" for team in before if team not in new]
