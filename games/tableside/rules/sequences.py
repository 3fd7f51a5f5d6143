"""The short clocks: each is a series of steps that one button starts."""

from dataclasses import dataclass

from games.tableside.rules.timing import Timing


@dataclass(frozen=True, slots=True)
class ClockStep:
    label: str
    seconds: int
    #: The word that ends this step early and starts the next.
    button: str = "Done"
    #: What happens if time runs out.
    if_late: str = ""
    #: Whether the next step starts when time runs out. After a pass it does not: the defense adjusts only on a catch.
    runs_on: bool = True


@dataclass(frozen=True, slots=True)
class ClockSequence:
    key: str
    name: str
    steps: tuple[ClockStep, ...]

    @property
    def seconds(self) -> int:
        return sum(step.seconds for step in self.steps)


def sequences(timing: Timing) -> tuple[ClockSequence, ...]:
    """Every short clock, the most used first."""
    offense, new_offense = (
        ClockStep("Offense sets up", seconds, "Set", "An illegal formation is a delay of game.")
        for seconds in (timing.offense_setup_seconds, timing.new_offense_seconds)
    )
    defense = ClockStep("Defense sets up", timing.defense_setup_seconds, "Set", "The defense plays as it stands.")
    audibles = (
        ClockStep("Offense's audibles", timing.offense_audible_seconds, "Set"),
        ClockStep("Defense's audibles", timing.defense_audible_seconds, "Set", "Snap the ball."),
    )
    passing = (
        ClockStep("Pass and pivot", timing.pass_seconds, "Caught", "The pass is incomplete.", runs_on=False),
        ClockStep("Defense adjusts", timing.after_catch_seconds),
    )
    kickoff = (
        ClockStep("Hang time", timing.hang_time_seconds),
        ClockStep("Receivers adjust", timing.kickoff_receivers_seconds),
        ClockStep("Kickers adjust", timing.kickoff_kickers_seconds),
    )
    field_goal = (
        ClockStep("Call the kick", timing.field_goal_call_seconds, "Called"),
        ClockStep("Kick", timing.field_goal_kick_seconds, "Kicked", "A late kick is a miss."),
    )
    interception = (
        ClockStep("Blockers", timing.interception_blockers_seconds),
        ClockStep("Interceptor", timing.interceptor_seconds),
        ClockStep("Passing team", timing.interception_tacklers_seconds),
    )
    onside = (
        ClockStep("Kickers aim three figures", timing.onside_aim_seconds),
        ClockStep("Receivers aim", timing.onside_receivers_seconds),
        ClockStep("Run the board", timing.onside_run_seconds, if_late="Turn the board off."),
    )
    return (
        ClockSequence("set-up", "Setup", (offense, defense, *audibles)),
        ClockSequence("pass", "Pass", passing),
        ClockSequence("audibles", "Audibles", audibles),
        ClockSequence("possession", "Change of possession", (new_offense, defense, *audibles)),
        ClockSequence("kickoff", "Kickoff", kickoff),
        ClockSequence("field-goal", "Field goal clock", field_goal),
        ClockSequence("interception", "Interception", interception),
        ClockSequence("onside", "Onside kick", onside),
    )
