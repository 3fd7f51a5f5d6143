"""The short clocks: each is a run of steps that one button starts."""

from dataclasses import dataclass

from games.tableside.rules.timing import Timing


@dataclass(frozen=True, slots=True)
class Step:
    label: str
    seconds: int
    #: The word that ends this step early and starts the next.
    button: str = "Done"
    #: What follows from running out of time.
    if_late: str = ""
    #: False where the next step has to be earned: only a catch gives the defense its adjustment.
    runs_on: bool = True


@dataclass(frozen=True, slots=True)
class ClockSequence:
    key: str
    name: str
    steps: tuple[Step, ...]

    @property
    def seconds(self) -> int:
        return sum(step.seconds for step in self.steps)


def sequences(timing: Timing) -> tuple[ClockSequence, ...]:
    """Every short clock, the most used first."""
    return (
        ClockSequence("set-up", "Set-up", _before_the_snap(timing.offense_setup_seconds, timing)),
        ClockSequence("pass", "Pass", _pass(timing)),
        ClockSequence("audibles", "Audibles", _audibles(timing)),
        ClockSequence("possession", "Change of possession", _before_the_snap(timing.new_offense_seconds, timing)),
        ClockSequence("kickoff", "Kickoff", _kickoff(timing)),
        ClockSequence("field-goal", "Field goal clock", _field_goal(timing)),
        ClockSequence("interception", "Interception", _interception(timing)),
        ClockSequence("onside", "Onside kick", _onside(timing)),
    )


def _before_the_snap(offense_seconds: int, timing: Timing) -> tuple[Step, ...]:
    return (
        Step("Offense sets up", offense_seconds, "Set", "An illegal formation is a delay of game."),
        Step("Defense sets up", timing.defense_setup_seconds, "Set", "The defense plays as it stands."),
        *_audibles(timing),
    )


def _audibles(timing: Timing) -> tuple[Step, ...]:
    return (
        Step("Offense's audibles", timing.offense_audible_seconds, "Set"),
        Step("Defense's audibles", timing.defense_audible_seconds, "Set", "Snap the ball."),
    )


def _pass(timing: Timing) -> tuple[Step, ...]:
    return (
        Step("Pass and pivot", timing.pass_seconds, "Caught", "The pass is incomplete.", runs_on=False),
        Step("Defense adjusts", timing.after_catch_seconds),
    )


def _interception(timing: Timing) -> tuple[Step, ...]:
    return (
        Step("Blockers", timing.interception_blockers_seconds),
        Step("Interceptor", timing.interceptor_seconds),
        Step("The side that threw", timing.interception_tacklers_seconds),
    )


def _field_goal(timing: Timing) -> tuple[Step, ...]:
    return (
        Step("Call the kick", timing.field_goal_call_seconds, "Called"),
        Step("Kick", timing.field_goal_kick_seconds, "Kicked", "A late kick is a miss."),
    )


def _kickoff(timing: Timing) -> tuple[Step, ...]:
    return (
        Step("Hang time", timing.hang_time_seconds),
        Step("Receivers adjust", timing.kickoff_receivers_seconds),
        Step("Kickers adjust", timing.kickoff_kickers_seconds),
    )


def _onside(timing: Timing) -> tuple[Step, ...]:
    return (
        Step("Kickers aim three figures", timing.onside_aim_seconds),
        Step("Receivers aim", timing.onside_receivers_seconds),
        Step("Run the board", timing.onside_run_seconds, if_late="Switch the board off."),
    )
