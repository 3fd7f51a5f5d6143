"""Where the ball goes. A spot is in yards from the goal line of the side that has the ball, 1 to 99."""

from dataclasses import dataclass

FIELD = 100
MIDFIELD = 50
SPOTS = range(1, FIELD)
END_ZONE = 10
HOLD_DEPTH = 7
FIELD_GOAL_FROM = 50
PUNT = 45
TOUCHBACK = 20
AFTER_SAFETY = 30
KICKOFF_FROM = 30
WAIVED_KICKOFF = 25
TRY_FROM = 5
DEEPEST_DROP = 25
DEEP_DROP_LOSS = 10
ONSIDE_LANES = range(2, 13)
ONSIDE_ODD_YARDS = 10
ONSIDE_EVEN_YARDS = 12
COIN = {"Heads": "offense", "Tails": "defense"}


@dataclass(frozen=True, slots=True)
class Punt:
    #: Where the receivers start, from their own goal line.
    spot: int
    touchback: bool


def field_goal_length(line: int) -> int:
    return FIELD - line + END_ZONE + HOLD_DEPTH


def in_field_goal_range(line: int) -> bool:
    return line >= FIELD_GOAL_FROM


def after_missed_kick(line: int) -> int:
    """The other side's spot: it takes over where the ball was held."""
    return FIELD - (line - HOLD_DEPTH)


def punt(line: int) -> Punt:
    lands = line + PUNT
    return Punt(TOUCHBACK, touchback=True) if lands >= FIELD else Punt(FIELD - lands, touchback=False)


def after_deep_drop(line: int) -> int:
    """The spot after a quarterback drops too deep. Near the goal line the loss is half the distance, rounded down."""
    return line - (DEEP_DROP_LOSS if line > DEEP_DROP_LOSS else line // 2)


def onside_yards(lane: int) -> int:
    return ONSIDE_ODD_YARDS if lane % 2 else ONSIDE_EVEN_YARDS


def spot_name(spot: int) -> str:
    """As a coach says it: "own 30", "the 50", "opponent's 43"."""
    if spot == MIDFIELD:
        return f"the {MIDFIELD}"
    return f"own {spot}" if spot < MIDFIELD else f"opponent's {FIELD - spot}"
