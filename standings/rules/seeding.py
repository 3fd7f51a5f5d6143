"""From the table's order to a championship's seeds."""

from collections.abc import Collection, Sequence
from itertools import groupby

from standings.rules.table import Table

#: Team ids, best first, in groups that nothing separates and no draw has ordered. Most groups are of one.
Queue = list[list[int]]


def queue_for_seeds(table: Table, *, without: Collection[int] = ()) -> Queue:
    """Every team in line for a seed. Leaving one out can settle a tie that it was in."""
    in_line = [row for row in table.rows if row.places and row.team.id not in without]
    return [sorted(row.team.id for row in level) for _, level in groupby(in_line, lambda row: row.places)]


def front_of(queue: Queue, seeds: int) -> Queue:
    """The groups that take these seeds, including one that straddles the cut."""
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


def differences(before: Sequence[int], after: Sequence[int]) -> list[tuple[int, int | None, int | None]]:
    """Each team whose seed differs, with its old and its new one. None is no seed."""
    old, new = ({team: seed for seed, team in enumerate(seeds, start=1)} for seeds in (before, after))
    return [(team, old.get(team), new.get(team)) for team in new | old if old.get(team) != new.get(team)]
