"""Which games count for whom, in a season that fixes the number of games for each coach."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

TeamT = TypeVar("TeamT", bound=Hashable)

# Indexed by [counts for home][counts for away], so that a long season shares four tuples.
_ANSWERS = (((False, False), (False, True)), ((True, False), (True, True)))


def counts_for_each_side(
    games: Iterable[tuple[TeamT, TeamT]], cap: int | None, already_played: Mapping[TeamT, int] | None = None
) -> list[tuple[bool, bool]]:
    """For each (home, away), in order of play: whether it counts for home, and whether for away.

    A coach's first `cap` games count for them, whatever the opponent has played, so that a late entry can catch up.
    Pass regular-season games between members only: void games and exhibitions do not count toward the cap.
    """
    if cap is None:
        return [(True, True) for _ in games]
    played = Counter(already_played or {})
    answers = []
    for home, away in games:
        answers.append(_ANSWERS[played[home] < cap][played[away] < cap])
        played[home] += 1
        played[away] += 1
    return answers


def games_left(played: int, cap: int) -> int:
    """How many more games would count for a coach."""
    return max(cap - played, 0)
