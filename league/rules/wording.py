"""Counts, lists and matchups, as a sentence needs them."""

from collections.abc import Iterable


def listed(words: Iterable[str], last: str = "and") -> str:
    """Such as `Akron, Bexley and Canton`."""
    every = list(words)
    return f"{', '.join(every[:-1])} {last} {every[-1]}" if len(every) > 1 else "".join(every)


def counted(count: int, noun: str, plural: str = "") -> str:
    """Such as `1 game`, `1,200 games` or `−2 points`."""
    figure = f"{count:,}".replace("-", "−")
    return f"{figure} {noun if abs(count) == 1 else plural or noun + 's'}"


def matchup(*, home: object, away: object) -> str:
    """Such as `Bexley at Akron`: the visitor comes first."""
    return f"{away} at {home}"
