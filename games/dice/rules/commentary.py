"""The game in words: where it stands, what can be called, and what each play did."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.dice.rules import chart
from games.dice.rules.chart import GOAL_LINE, MIDFIELD, Effect
from games.dice.rules.drive import CONVERSIONS, Call, CallResult, DriveEvent, Scrimmage, Situation, SpecialPlay
from games.dice.rules.game import DicePhase, DiceState, Play
from games.rules.scores import Place
from league.rules.wording import counted

Names = Mapping[Place, str]

ORDINALS = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}

CALL_NAMES = {
    Call.TOSS: "Roll for the choice",
    Call.RECEIVE: "Receive",
    Call.KICK_OFF: "Kick off",
    Call.RETURN: "Return the kick",
    Call.GO: "Run a play",
    Call.PUNT: "Punt",
    Call.KICK: "Field goal",
    Call.ONE_POINT: "Kick for one",
    Call.TWO_POINTS: "Go for two",
}
_MOMENTS = {
    DriveEvent.TOUCHDOWN: "Touchdown",
    DriveEvent.SAFETY: "Safety",
    DriveEvent.TURNOVER: "Turnover",
    DriveEvent.STOPPED_ON_DOWNS: "Stopped on downs",
    DriveEvent.PUNTED: "Punt",
    DriveEvent.GOOD: "Field goal",
    DriveEvent.NO_GOOD: "Missed kick",
}


@dataclass(frozen=True, slots=True)
class Comment:
    headline: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.headline}. {self.detail}".strip()


def yard_line(ball: int) -> str:
    if ball == MIDFIELD:
        return "midfield"
    return f"own {ball}" if ball < MIDFIELD else f"the opponent’s {GOAL_LINE - ball}"


def down_and_distance(scrimmage: Scrimmage) -> str:
    distance = "goal" if scrimmage.goal_to_go else scrimmage.to_go
    return f"{ORDINALS[scrimmage.down]} and {distance} at {yard_line(scrimmage.ball)}"


def signed(yards: int) -> str:
    return f"{yards:+}".replace("-", "−")


def entry_text(entry: chart.ChartEntry) -> str:
    if entry.effect is Effect.TURNOVER:
        return f"{entry.name}, {entry.yards} downfield"
    return f"{entry.name}, {signed(entry.yards)}" if entry.yards else entry.name


def call_name(call: Call, situation: Situation) -> str:
    last_down = isinstance(situation, Scrimmage) and situation.down == chart.DOWNS
    return "Go for it" if call is Call.GO and last_down else CALL_NAMES[call]


def call_hint(call: Call, situation: Situation) -> str:
    """What the dice must show, where that fits in a few words."""
    if call in CONVERSIONS:
        return f"needs {CONVERSIONS[call].least_total}+"
    if call is Call.KICK and isinstance(situation, Scrimmage):
        return f"needs {chart.kick_needs(situation.ball)}+"
    return f"die × {chart.PUNT_YARDS_PER_PIP}" if call is Call.PUNT else ""


def describe_state(state: DiceState, names: Names) -> str:
    """Where the game stands, in a few words with no period."""
    mover = names[state.turn]
    if state.over:
        score = f"{max(state.home, state.away)}–{min(state.home, state.away)}"
        return f"{names[state.winner]} wins, {score}" if state.winner else f"A tie, {score}"
    if state.phase is DicePhase.TOSS:
        return f"{mover} has {state.roll_to_beat} to beat" if state.roll_to_beat else f"{mover} rolls for the choice"
    if state.phase is DicePhase.KICK_OR_RECEIVE:
        return f"{mover} chooses to kick or receive"
    if isinstance(state.situation, Scrimmage):
        return f"{mover}: {down_and_distance(state.situation)}"
    return (
        f"{mover} returns the kick" if state.situation is SpecialPlay.RETURN else f"{mover} tries for one point or two"
    )


def comment_on(play: Play, names: Names) -> Comment:
    if play.result is None:
        return _before_the_kick(play, names)
    return Comment(_headline(play, play.result), _consequence(play, play.result, names))


def big_moment(play: Play) -> str:
    """A word or two for a play that scores or ends a drive. Empty for any other, and for a try."""
    if play.result is None or play.move.call in CONVERSIONS:
        return ""
    return _MOMENTS.get(play.result.event, "")


def _before_the_kick(play: Play, names: Names) -> Comment:
    name = names[play.side]
    if play.move.call is not Call.TOSS:
        return Comment(f"{name} chooses to {'receive' if play.move.call is Call.RECEIVE else 'kick off'}")
    headline = f"{name} rolls {sum(play.move.dice)}"
    if play.after.phase is DicePhase.KICK_OR_RECEIVE:
        return Comment(headline, f"{names[play.after.turn]} has the higher roll.")
    return Comment(headline, "" if play.after.roll_to_beat else "The rolls are equal, so both roll again.")


def _headline(play: Play, result: CallResult) -> str:
    call = play.move.call
    if call is Call.GO:
        return entry_text(chart.chart_entry(play.move.dice))
    if call is Call.PUNT:
        return f"Punt of {chart.punt_carries(sum(play.move.dice))} yards"
    if call is Call.RETURN:
        return "Kick returned all the way" if result.event is DriveEvent.TOUCHDOWN else "Kick returned"
    attempt = {Call.KICK: "field goal", Call.ONE_POINT: "extra point", Call.TWO_POINTS: "two-point try"}[call]
    return f"The {attempt} is {'good' if result.event is DriveEvent.GOOD else 'no good'}"


def _consequence(play: Play, result: CallResult, names: Names) -> str:
    offense, defense = names[play.side], names[play.side.other]
    if result.event is DriveEvent.TOUCHDOWN:
        return f"Touchdown, {offense}!"
    if result.event is DriveEvent.SAFETY:
        return f"Safety: {-result.points} points to {defense}."
    if not isinstance(result.then, Scrimmage):
        return f"{counted(result.points, 'point')} to {offense}." if result.points else ""
    spot = yard_line(result.then.ball)
    if result.ends_possession:
        stopped = "Stopped on downs. " if result.event is DriveEvent.STOPPED_ON_DOWNS else ""
        touchback = "Touchback. " if result.touchback else ""
        handed = "Time runs out." if play.after.over else f"{touchback}{defense} takes over at {spot}."
        return stopped + handed
    return f"{down_and_distance(result.then)}." if result.event is DriveEvent.NEXT_DOWN else f"First down at {spot}."
