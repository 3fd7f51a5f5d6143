"""Which scores can happen, which are merely unlikely, and when two coaches agree."""

from dataclasses import replace

from games.rules.scores import (
    HIGHEST_LIKELY_TOTAL,
    HIGHEST_TOTAL,
    IMPOSSIBLE_TOTAL,
    OVERTIME_YARDS_AWARD,
    STOPPED_EARLY,
    UNSCORED,
    Outcome,
    Place,
    Score,
    Stage,
)
from league.rules.refusals import Refusal

LONGEST_GAME_SECONDS = 4 * 60 * 60

#: Outcomes of a game played to the end, from the least detailed to the most.
_PLAYED_OUT = (Outcome.PLAYED, Outcome.OVERTIME, Outcome.OVERTIME_YARDS)


def checked(score: Score, stage: Stage = Stage.REGULAR) -> Score:
    """The score in its stored form, without the details that its outcome has no use for. Refuses what cannot happen."""
    if score.outcome is Outcome.NO_SHOW:
        if score.stopped_by is None:
            raise Refusal("Say who did not show up.", field="stopped_by")
        return Score(outcome=score.outcome, stopped_by=score.stopped_by)
    if score.outcome in UNSCORED:
        return Score(outcome=score.outcome)
    home, away = (_checked_total(score, place) for place in Place)
    if score.outcome in STOPPED_EARLY:
        return _checked_quit(score)
    if score.outcome is Outcome.OVERTIME_YARDS and abs(home - away) != OVERTIME_YARDS_AWARD:
        raise Refusal(
            f"An overtime win on yards adds {OVERTIME_YARDS_AWARD} points to a tied score, "
            f"so the margin must be {OVERTIME_YARDS_AWARD}, not {abs(home - away)}.",
            field="outcome",
        )
    if stage is Stage.CHAMPIONSHIP and home == away:
        raise Refusal("A championship game cannot end in a tie: repeat overtime until someone wins.")
    return Score(home, away, score.outcome)


def unlikely_score_warnings(score: Score) -> list[str]:
    """Warnings about an unlikely score, which the person must confirm before it is stored."""
    return [
        f"{points} points is far more than a team usually scores."
        for points in (score.home, score.away)
        if points is not None and points > HIGHEST_LIKELY_TOTAL
    ]


def agreed(first: Score, second: Score) -> Score | None:
    """The score that two reports agree on. It is enough for one of them to mention overtime."""
    if first.outcome in _PLAYED_OUT and second.outcome in _PLAYED_OUT:
        fullest = max(first.outcome, second.outcome, key=_PLAYED_OUT.index)
        first, second = replace(first, outcome=fullest), replace(second, outcome=fullest)
    return first if first == second else None


def _checked_total(score: Score, place: Place) -> int:
    points, field = score.points(place), f"{place}_score"
    if points is None:
        raise Refusal("Enter both scores. Use 0 for a team that did not score.", field=field)
    if points < 0:
        raise Refusal("A score cannot be negative.", field=field)
    if points == IMPOSSIBLE_TOTAL:
        raise Refusal("A team cannot finish with 1 point. The smallest score is 2, for a safety.", field=field)
    if points > HIGHEST_TOTAL:
        raise Refusal(f"A score cannot be over {HIGHEST_TOTAL}.", field=field)
    return points


def _checked_quit(score: Score) -> Score:
    """A quit is a tap-out if the coach was trailing, and a matter for the committee if not."""
    trailing = score.leader.other if score.leader else None
    quitter = score.stopped_by or (None if score.outcome is Outcome.QUIT else trailing)
    if quitter is None:
        tie_note = "" if trailing else " The score was tied, so it cannot be a tap-out."
        raise Refusal(f"Say who quit.{tie_note}", field="stopped_by")
    if score.seconds_left is not None and not 0 <= score.seconds_left <= LONGEST_GAME_SECONDS:
        raise Refusal("The time left must be from 0:00 to 240:00.", field="seconds_left")
    if quitter is not trailing:
        return replace(score, outcome=Outcome.QUIT, stopped_by=quitter)
    if score.outcome is Outcome.EXCUSED:
        return replace(score, stopped_by=quitter)
    if score.seconds_left is None:
        raise Refusal("Enter the time that was left in the game: the penalty depends on it.", field="seconds_left")
    return replace(score, outcome=Outcome.TAP_OUT, stopped_by=quitter)
