"""How long everything may take. The defaults are the handbook's."""

from dataclasses import dataclass

MS = 1000
HALVES = 2


@dataclass(frozen=True, slots=True)
class Timing:
    half_minutes: int = 30
    timeouts_per_half: int = 1
    timeout_seconds: int = 60
    offense_setup_seconds: int = 40
    defense_setup_seconds: int = 10
    offense_audible_seconds: int = 6
    defense_audible_seconds: int = 6
    new_offense_seconds: int = 60
    pass_seconds: int = 20
    after_catch_seconds: int = 10
    interception_blockers_seconds: int = 10
    interceptor_seconds: int = 10
    interception_tacklers_seconds: int = 10
    field_goal_call_seconds: int = 5
    field_goal_kick_seconds: int = 20
    hang_time_seconds: int = 3
    kickoff_receivers_seconds: int = 10
    kickoff_kickers_seconds: int = 10
    onside_aim_seconds: int = 5
    onside_receivers_seconds: int = 5
    onside_run_seconds: int = 3

    @property
    def half_ms(self) -> int:
        return self.half_minutes * 60 * MS

    @property
    def timeout_ms(self) -> int:
        return self.timeout_seconds * MS
