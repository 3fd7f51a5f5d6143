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
    return (
        ClockSequence("set-up", "Setup", _before_the_snap(timing.offense_setup_seconds, timing)),
        ClockSequence("pass", "Pass", _pass(timing)),
        ClockSequence("audibles", "Audibles", _audibles(timing)),
        ClockSequence("possession", "Change of possession", _before_the_snap(timing.new_offense_seconds, timing)),
        ClockSequence("kickoff", "Kickoff", _kickoff(timing)),
        ClockSequence("field-goal", "Field goal clock", _field_goal(timing)),
        ClockSequence("interception", "Interception", _interception(timing)),
        ClockSequence("onside", "Onside kick", _onside(timing)),
    )


def _before_the_snap(offense_seconds: int, timing: Timing) -> tuple[ClockStep, ...]:
    return (
        ClockStep("Offense sets up", offense_seconds, "Set", "An illegal formation is a delay of game."),
        ClockStep("Defense sets up", timing.defense_setup_seconds, "Set", "The defense plays as it stands."),
        *_audibles(timing),
    )


def _audibles(timing: Timing) -> tuple[ClockStep, ...]:
    return (
        ClockStep("Offense's audibles", timing.offense_audible_seconds, "Set"),
        ClockStep("Defense's audibles", timing.defense_audible_seconds, "Set", "Snap the ball."),
    )


def _pass(timing: Timing) -> tuple[ClockStep, ...]:
    return (
        ClockStep("Pass and pivot", timing.pass_seconds, "Caught", "The pass is incomplete.", runs_on=False),
        ClockStep("Defense adjusts", timing.after_catch_seconds),
    )


def _interception(timing: Timing) -> tuple[ClockStep, ...]:
    return (
        ClockStep("Blockers", timing.interception_blockers_seconds),
        ClockStep("Interceptor", timing.interceptor_seconds),
        ClockStep("Passing team", timing.interception_tacklers_seconds),
    )


def _field_goal(timing: Timing) -> tuple[ClockStep, ...]:
    return (
        ClockStep("Call the kick", timing.field_goal_call_seconds, "Called"),
        ClockStep("Kick", timing.field_goal_kick_seconds, "Kicked", "A late kick is a miss."),
    )


def _kickoff(timing: Timing) -> tuple[ClockStep, ...]:
    return (
        ClockStep("Hang time", timing.hang_time_seconds),
        ClockStep("Receivers adjust", timing.kickoff_receivers_seconds),
        ClockStep("Kickers adjust", timing.kickoff_kickers_seconds),
    )


def _onside(timing: Timing) -> tuple[ClockStep, ...]:
    return (
        ClockStep("Kickers aim three figures", timing.onside_aim_seconds),
        ClockStep("Receivers aim", timing.onside_receivers_seconds),
        ClockStep("Run the board", timing.onside_run_seconds, if_late="Turn the board off."),
    )
