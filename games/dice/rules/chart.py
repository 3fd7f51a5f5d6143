"""What the dice mean: the numbers printed on the Football Dice board."""

from dataclasses import dataclass
from enum import StrEnum

Dice = tuple[int, ...]

FACES = range(1, 7)

#: The ball's position is always in yards from the offense's own goal line.
GOAL_LINE = 100
MIDFIELD = 50
TOUCHBACK = 20
FIRST_DOWN_YARDS = 10
#: Every distance in the game is a multiple of this, so the board has a hole every five yards.
YARDS_BETWEEN_HOLES = 5
HOLES = range(YARDS_BETWEEN_HOLES, GOAL_LINE, YARDS_BETWEEN_HOLES)
PUNT_YARDS_PER_PIP = 10

DOWNS = 4
QUARTERS = 4
POSSESSIONS = 2 * QUARTERS

TOUCHDOWN_POINTS = 6
FIELD_GOAL_POINTS = 3
SAFETY_POINTS = 2

#: Where a kick return ends, by the total rolled. Any other total starts at the 20.
LONG_RETURNS = {2: MIDFIELD, 12: GOAL_LINE}

#: The least total that carries a field goal so many yards.
KICK_CARRIES = {6: 20, 8: 30, 10: 40}


@dataclass(frozen=True, slots=True)
class Conversion:
    least_total: int
    points: int


KICKED_POINT = Conversion(least_total=4, points=1)
TWO_POINT_TRY = Conversion(least_total=10, points=2)


class Effect(StrEnum):
    YARDS = "yards"
    TURNOVER = "turnover"
    TOUCHDOWN = "touchdown"


@dataclass(frozen=True, slots=True)
class ChartEntry:
    """One line of the chart. A turnover's yards say how far downfield the ball is lost."""

    name: str
    yards: int = 0
    effect: Effect = Effect.YARDS


CHART: dict[Dice, ChartEntry] = {
    (1, 1): ChartEntry("Touchdown pass", effect=Effect.TOUCHDOWN),
    (1, 2): ChartEntry("Turnover", 10, Effect.TURNOVER),
    (1, 3): ChartEntry("Reverse", 10),
    (1, 4): ChartEntry("Sack", -5),
    (1, 5): ChartEntry("Quarterback draw", 10),
    (1, 6): ChartEntry("Incomplete"),
    (2, 2): ChartEntry("Offside", 5),
    (2, 3): ChartEntry("Fumble lost", 15, Effect.TURNOVER),
    (2, 4): ChartEntry("Outside run", 10),
    (2, 5): ChartEntry("Turnover", 20, Effect.TURNOVER),
    (2, 6): ChartEntry("Screen pass", 25),
    (3, 3): ChartEntry("Interference", 10),
    (3, 4): ChartEntry("Incomplete"),
    (3, 5): ChartEntry("Inside rush", 5),
    (3, 6): ChartEntry("False start", -5),
    (4, 4): ChartEntry("Flea flicker", 50),
    (4, 5): ChartEntry("Tackled", -5),
    (4, 6): ChartEntry("Inside rush", 5),
    (5, 5): ChartEntry("Short pass", 10),
    (5, 6): ChartEntry("Holding", -10),
    (6, 6): ChartEntry("Touchdown run", effect=Effect.TOUCHDOWN),
}


def in_order(dice: Dice) -> Dice:
    """The chart reads two dice either way around."""
    return tuple(sorted(dice))


def chart_entry(dice: Dice) -> ChartEntry:
    return CHART[in_order(dice)]


def punt_carries(total: int) -> int:
    return total * PUNT_YARDS_PER_PIP


def kick_needs(ball: int) -> int | None:
    """The least total that scores from here, or None out of range. The ball has to carry past the goal line."""
    return min((least for least, yards in KICK_CARRIES.items() if ball + yards > GOAL_LINE), default=None)
