"""The clocks, with the lengths that the tableside screen uses."""

from buzzboard.rulebook.articles import Article, Ruling, article
from games.tableside.rules.sequences import sequences
from games.tableside.rules.timing import Timing
from league.rules.wording import counted


def _seconds(number: int) -> str:
    return counted(number, "second")


def articles(timing: Timing) -> tuple[Article, ...]:
    return (*_game_clock(timing), *_before_the_snap(timing), *_after_the_snap(timing))


def _game_clock(timing: Timing) -> tuple[Article, ...]:
    timeouts = (
        f"Each team has {counted(timing.timeouts_per_half, 'timeout')} of {_seconds(timing.timeout_seconds)} per half."
    )
    return (
        article(
            "game-clock",
            "The game clock",
            "A game has two halves, and the clock keeps running between plays.",
            Ruling(f"A half lasts {counted(timing.half_minutes, 'minute')}."),
            Ruling("A play that is in progress when time runs out is finished, and can score."),
            also="length long halftime",
        ),
        article(
            "timeouts",
            "Timeouts",
            Ruling(f"{timeouts} Unused ones do not carry over.") if timing.timeouts_per_half else "There are none.",
            Ruling("The game clock restarts automatically when a timeout ends.") if timing.timeouts_per_half else None,
        ),
    )


def _before_the_snap(timing: Timing) -> tuple[Article, ...]:
    possession = next(each for each in sequences(timing) if each.key == "possession")
    return (
        article(
            "set-up-clock",
            "The setup clock",
            f"The offense has {_seconds(timing.offense_setup_seconds)} to line up, or until it says “set”. Then the "
            f"defense has {_seconds(timing.defense_setup_seconds)}.",
            "An offense that runs out of time in an illegal formation is penalized for delay of game. A defense that "
            "runs out of time plays as it stands.",
            also="set up play late huddle penalty",
        ),
        article(
            "audible-clock",
            "The audible clock",
            f"The offense has {_seconds(timing.offense_audible_seconds)}, and then the defense has "
            f"{_seconds(timing.defense_audible_seconds)}.",
        ),
        article(
            "possession-clock",
            "The change-of-possession clock",
            f"The new offense has {_seconds(timing.new_offense_seconds)} to line up. With the defense's setup and "
            f"both teams' audibles, that makes {_seconds(possession.seconds)}.",
        ),
    )


def _after_the_snap(timing: Timing) -> tuple[Article, ...]:
    return (
        article(
            "pass-clock",
            "The pass clock",
            f"The offense has {_seconds(timing.pass_seconds)} for the throw and the receiver's pivot. If it is caught, "
            f"defenders get {_seconds(timing.after_catch_seconds)} to adjust.",
        ),
        article(
            "interception-clock",
            "The clock after an interception",
            f"There are {_seconds(timing.interception_blockers_seconds)} for the blockers, then "
            f"{timing.interceptor_seconds} for the interceptor, then {timing.interception_tacklers_seconds} for the "
            "team that threw the pass.",
        ),
        article(
            "field-goal-clock",
            "The field goal clock",
            f"You have {_seconds(timing.field_goal_call_seconds)} to call it and "
            f"{_seconds(timing.field_goal_kick_seconds)} to kick it.",
        ),
        article(
            "kickoff-clock",
            "The kickoff clock",
            f"The hang time is {_seconds(timing.hang_time_seconds)}. Then the receivers have "
            f"{_seconds(timing.kickoff_receivers_seconds)} to adjust, and the kickers "
            f"{timing.kickoff_kickers_seconds}.",
        ),
        article(
            "onside-clock",
            "The onside kick clock",
            f"The kickers have {_seconds(timing.onside_aim_seconds)} to aim three figures, and the receivers have "
            f"{timing.onside_receivers_seconds}. Then the board runs for {_seconds(timing.onside_run_seconds)}.",
        ),
    )
