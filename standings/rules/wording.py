"""Numbers and lists of names, as a sentence needs them."""

from fractions import Fraction
from itertools import islice

from league.rules.wording import listed
from standings.rules.tally import Tally

MOST_NAMES = 3


def number(value: int | Fraction, places: int = 2) -> str:
    text = str(value) if value.denominator == 1 else f"{float(value):.{places}f}".rstrip("0").rstrip(".")
    return text.replace("-", "−")


def numbers_apart(first: int | Fraction, second: int | Fraction) -> tuple[str, str]:
    """Two numbers, with as many decimals as it takes to tell them apart."""
    places = 2
    while first != second and number(first, places) == number(second, places):
        places += 1
    return number(first, places), number(second, places)


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def ordinal(place: int) -> str:
    suffix = "th" if 11 <= place % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{suffix}"


def names(group: tuple[Tally, ...], *, but: Tally | None = None) -> str:
    """Such as "Akron and Bexley" or "Akron, Bexley and 4 others". `but` is a member to leave out."""
    count = len(group) - (but is not None)
    others = (tally.team.name for tally in group if tally is not but)
    if count <= MOST_NAMES:
        return listed(others)
    return listed([*islice(others, MOST_NAMES - 1), f"{count - MOST_NAMES + 1} others"])
