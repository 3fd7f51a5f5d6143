"""Where things are drawn on the field. Home drives to the right, and away to the left."""

from dataclasses import dataclass

from games.dice.rules.chart import GOAL_LINE, HOLES, MIDFIELD, YARDS_BETWEEN_HOLES
from games.dice.rules.drive import Scrimmage, SpecialPlay
from games.dice.rules.game import DicePhase, DiceState
from games.rules.scores import Place

END_ZONE_YARDS = 10
UNITS_PER_YARD = 3
IN_OWN_END_ZONE = -YARDS_BETWEEN_HOLES
IN_THEIR_END_ZONE = GOAL_LINE + YARDS_BETWEEN_HOLES


def _x(yards: int, side: Place = Place.HOME) -> int:
    return UNITS_PER_YARD * (END_ZONE_YARDS + (yards if side is Place.HOME else GOAL_LINE - yards))


@dataclass(frozen=True)
class FieldDrawing:
    ball: int | None = None
    offense: Place | None = None
    line_to_gain: int | None = None
    drive_start: int | None = None

    holes = tuple(_x(yards) for yards in (IN_OWN_END_ZONE, 0, *HOLES, GOAL_LINE, IN_THEIR_END_ZONE))
    numbers = tuple((_x(yards), min(yards, GOAL_LINE - yards)) for yards in range(10, GOAL_LINE, 10))


def field_of(state: DiceState, drive_start: int | None = None) -> FieldDrawing:
    if state.phase is not DicePhase.PLAYING:
        return FieldDrawing() if state.over else FieldDrawing(_x(MIDFIELD))
    side, situation = state.turn, state.situation
    start = None if drive_start is None else _x(drive_start, side)
    if isinstance(situation, Scrimmage):
        return FieldDrawing(_x(situation.ball, side), side, _x(situation.line_to_gain, side), start)
    ball = IN_OWN_END_ZONE if situation is SpecialPlay.RETURN else IN_THEIR_END_ZONE
    return FieldDrawing(_x(ball, side), side, drive_start=start)
