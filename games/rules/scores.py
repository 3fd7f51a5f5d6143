"""How a game can end, and which scores can happen."""

from dataclasses import dataclass
from enum import StrEnum

OVERTIME_YARDS_AWARD = 6
IMPOSSIBLE_TOTAL = 1
HIGHEST_LIKELY_TOTAL = 99
HIGHEST_TOTAL = 999


class Stage(StrEnum):
    REGULAR = "regular"
    CHAMPIONSHIP = "championship"
    EXHIBITION = "exhibition"


class Place(StrEnum):
    HOME = "home"
    AWAY = "away"

    @property
    def other(self) -> "Place":
        return Place.AWAY if self is Place.HOME else Place.HOME


#: The order in which a game's teams are shown and typed.
VISITOR_FIRST = (Place.AWAY, Place.HOME)


class Outcome(StrEnum):
    PLAYED = "played"
    OVERTIME = "overtime"
    OVERTIME_YARDS = "overtime-yards"
    TAP_OUT = "tap-out"
    EXCUSED = "excused"
    HOME_FORFEIT = "home-forfeit"
    AWAY_FORFEIT = "away-forfeit"
    DOUBLE_FORFEIT = "double-forfeit"
    VOID = "void"
    # A coach can report these two, but they are never a result: the committee rules on them.
    NO_SHOW = "no-show"
    QUIT = "quit"


FORFEITS = frozenset({Outcome.HOME_FORFEIT, Outcome.AWAY_FORFEIT, Outcome.DOUBLE_FORFEIT})
CLAIMS = frozenset({Outcome.NO_SHOW, Outcome.QUIT})
COMMITTEE_ONLY = FORFEITS | {Outcome.EXCUSED, Outcome.VOID}
UNSCORED = FORFEITS | {Outcome.VOID, Outcome.NO_SHOW}
STOPPED_EARLY = frozenset({Outcome.TAP_OUT, Outcome.EXCUSED, Outcome.QUIT})


@dataclass(frozen=True, slots=True)
class Score:
    """How one game ended, according to a report or a result."""

    home: int | None = None
    away: int | None = None
    outcome: Outcome = Outcome.PLAYED
    #: Who quit or did not show up. In a tap-out, excused or not, that is always the loser.
    stopped_by: Place | None = None
    #: Game time left when a coach quit. A tap-out with no time on record gets the penalty.
    seconds_left: int | None = None

    @property
    def winner(self) -> Place | None:
        """None for a tie, a double forfeit, a void game and a claim."""
        if self.outcome is Outcome.HOME_FORFEIT:
            return Place.AWAY
        if self.outcome is Outcome.AWAY_FORFEIT:
            return Place.HOME
        if self.outcome in UNSCORED or self.outcome in CLAIMS:
            return None
        return self.leader

    @property
    def leader(self) -> Place | None:
        if self.home is None or self.away is None or self.home == self.away:
            return None
        return Place.HOME if self.home > self.away else Place.AWAY

    def points(self, place: Place) -> int | None:
        return self.home if place is Place.HOME else self.away
