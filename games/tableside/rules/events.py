"""What a coach can tap, and what each tap is worth."""

from dataclasses import dataclass
from enum import StrEnum

from games.rules.scores import Place


class TapKind(StrEnum):
    RECEIVES_FIRST = "receives-first"
    START_CLOCK = "start-clock"
    STOP_CLOCK = "stop-clock"
    SET_CLOCK = "set-clock"
    TIMEOUT = "timeout"
    SECOND_HALF = "second-half"
    FULL_TIME = "full-time"
    TOUCHDOWN = "touchdown"
    GO_FOR_TWO = "go-for-two"
    TWO_GOOD = "two-good"
    TWO_FAILED = "two-failed"
    FIELD_GOAL = "field-goal"
    SAFETY = "safety"
    OVERTIME_PLAY = "overtime-play"
    QUIT = "quit"
    UNDO = "undo"
    SEND_SCORE = "send-score"


class PlayResult(StrEnum):
    """How a side's one play of overtime ended."""

    YARDS = "yards"
    NO_GAIN = "no-gain"
    TOUCHDOWN = "touchdown"
    FIELD_GOAL = "field-goal"
    TOUCHDOWN_TWO_GOOD = "touchdown-two-good"
    TOUCHDOWN_TWO_FAILED = "touchdown-two-failed"
    RETURNED = "returned"
    RETURNED_TWO_GOOD = "returned-two-good"
    RETURNED_TWO_FAILED = "returned-two-failed"
    SAFETY = "safety"


POINTS = {
    TapKind.TOUCHDOWN: 7,
    TapKind.GO_FOR_TWO: 6,
    TapKind.TWO_GOOD: 2,
    TapKind.TWO_FAILED: 0,
    TapKind.FIELD_GOAL: 3,
    TapKind.SAFETY: 2,
}
TRIES = frozenset({TapKind.TWO_GOOD, TapKind.TWO_FAILED})


@dataclass(frozen=True, slots=True)
class Event:
    #: Chosen by the phone, so that a tap that arrives twice counts once.
    key: str
    kind: TapKind
    #: When it was tapped, in milliseconds since 1970 by the server's clock.
    at: int
    #: Who scored, called the timeout, receives, ran the play or quit.
    side: Place | None = None
    #: What the clock is set to.
    seconds: int | None = None
    result: PlayResult | None = None
    yards: int | None = None
    #: The key of the event that an undo takes back.
    target: str = ""


class NotAllowed(Exception):
    """An event that cannot happen now. The message says why, in words for the coach."""
