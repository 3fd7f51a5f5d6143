"""One possession: what the offense may call, and what each roll then does.

Nothing here knows the score or the quarter. The game and the solver both move through `resolve`, so they cannot differ.
"""

from dataclasses import dataclass
from enum import StrEnum

from games.dice.rules import chart
from games.dice.rules.chart import DOWNS, GOAL_LINE, Dice, Effect
from league.rules.refusals import Refusal


class Call(StrEnum):
    """What a player can do on their turn."""

    TOSS = "toss"
    RECEIVE = "receive"
    KICK_OFF = "kick_off"
    RETURN = "return"
    GO = "go"
    PUNT = "punt"
    KICK = "kick"
    ONE_POINT = "one_point"
    TWO_POINTS = "two_points"

    @property
    def dice(self) -> int:
        """How many dice it takes."""
        return {Call.RECEIVE: 0, Call.KICK_OFF: 0, Call.PUNT: 1}.get(self, 2)


CONVERSIONS = {Call.ONE_POINT: chart.KICKED_POINT, Call.TWO_POINTS: chart.TWO_POINT_TRY}


@dataclass(frozen=True, slots=True)
class Scrimmage:
    ball: int
    down: int
    to_go: int

    @property
    def line_to_gain(self) -> int:
        return self.ball + self.to_go

    @property
    def goal_to_go(self) -> bool:
        return self.line_to_gain >= GOAL_LINE


class SpecialPlay(StrEnum):
    RETURN = "return"
    TRY = "try"


Situation = Scrimmage | SpecialPlay


class DriveEvent(StrEnum):
    NEXT_DOWN = "next_down"
    FIRST_DOWN = "first_down"
    RETURNED = "returned"
    TOUCHDOWN = "touchdown"
    SAFETY = "safety"
    TURNOVER = "turnover"
    STOPPED_ON_DOWNS = "stopped_on_downs"
    PUNTED = "punted"
    GOOD = "good"
    NO_GOOD = "no_good"


@dataclass(frozen=True, slots=True)
class CallResult:
    event: DriveEvent
    #: What comes next, seen by whoever has the ball then.
    then: Situation
    ends_possession: bool = False
    #: The change in the offense's lead: negative for a safety.
    points: int = 0
    touchback: bool = False


_TOUCHDOWN = CallResult(DriveEvent.TOUCHDOWN, SpecialPlay.TRY, points=chart.TOUCHDOWN_POINTS)
_SAFETY = CallResult(DriveEvent.SAFETY, SpecialPlay.RETURN, ends_possession=True, points=-chart.SAFETY_POINTS)


def scrimmage_at(ball: int, down: int, to_go: int) -> Scrimmage:
    """A position on the board. A line to gain beyond the goal line means goal to go."""
    step = chart.YARDS_BETWEEN_HOLES
    for field, yards in (("ball", ball), ("to_go", to_go)):
        if yards % step:
            raise Refusal(f"The pegs move {step} yards at a time, so {field} is a multiple of {step}.", field=field)
    return Scrimmage(ball, down, min(to_go, GOAL_LINE - ball))


def first_down(ball: int) -> Scrimmage:
    return scrimmage_at(ball, 1, chart.FIRST_DOWN_YARDS)


def open_calls(situation: Situation) -> tuple[Call, ...]:
    """The plainest call comes first."""
    if isinstance(situation, SpecialPlay):
        return (Call.RETURN,) if situation is SpecialPlay.RETURN else tuple(CONVERSIONS)
    punt = (Call.PUNT,) if situation.down == DOWNS else ()
    kick = (Call.KICK,) if chart.kick_needs(situation.ball) else ()
    return (Call.GO, *punt, *kick)


def resolve(situation: Situation, call: Call, dice: Dice) -> CallResult:
    """The result of an open call with these dice."""
    total = sum(dice)
    if isinstance(situation, SpecialPlay):
        return _return(total) if call is Call.RETURN else _convert(CONVERSIONS[call], total)
    if call is Call.PUNT:
        return _hand_over(DriveEvent.PUNTED, situation.ball + chart.punt_carries(total))
    if call is Call.KICK:
        return _kick(situation.ball, total)
    return _run_play(situation, chart.chart_entry(dice))


def _return(total: int) -> CallResult:
    ball = chart.LONG_RETURNS.get(total, chart.TOUCHBACK)
    return _TOUCHDOWN if ball >= GOAL_LINE else CallResult(DriveEvent.RETURNED, first_down(ball))


def _convert(conversion: chart.Conversion, total: int) -> CallResult:
    if total >= conversion.least_total:
        return CallResult(DriveEvent.GOOD, SpecialPlay.RETURN, ends_possession=True, points=conversion.points)
    return CallResult(DriveEvent.NO_GOOD, SpecialPlay.RETURN, ends_possession=True)


def _kick(ball: int, total: int) -> CallResult:
    needed = chart.kick_needs(ball)
    if needed is not None and total >= needed:
        return CallResult(DriveEvent.GOOD, SpecialPlay.RETURN, ends_possession=True, points=chart.FIELD_GOAL_POINTS)
    return _hand_over(DriveEvent.NO_GOOD, ball)


def _run_play(scrimmage: Scrimmage, entry: chart.ChartEntry) -> CallResult:
    ball = scrimmage.ball + entry.yards
    if entry.effect is Effect.TURNOVER:
        return _hand_over(DriveEvent.TURNOVER, ball)
    if entry.effect is Effect.TOUCHDOWN or ball >= GOAL_LINE:
        return _TOUCHDOWN
    if ball <= 0:
        return _SAFETY
    if ball >= scrimmage.line_to_gain:
        return CallResult(DriveEvent.FIRST_DOWN, first_down(ball))
    if scrimmage.down == DOWNS:
        return _hand_over(DriveEvent.STOPPED_ON_DOWNS, ball)
    # A penalty uses a down like any other play.
    return CallResult(DriveEvent.NEXT_DOWN, Scrimmage(ball, scrimmage.down + 1, scrimmage.line_to_gain - ball))


def _hand_over(event: DriveEvent, ball: int) -> CallResult:
    touchback = ball >= GOAL_LINE
    start = chart.TOUCHBACK if touchback else GOAL_LINE - ball
    return CallResult(event, first_down(start), ends_possession=True, touchback=touchback)
