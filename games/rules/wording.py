"""Scores and game clocks as text."""

from games.rules.scores import Outcome, Place, Score


def format_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def describe_ending(score: Score, home: str, away: str) -> str:
    """How the game ended; empty for one played out in the usual way."""
    who = {Place.HOME: home, Place.AWAY: away, None: "The loser"}[score.stopped_by]
    left = "" if score.seconds_left is None else f" with {format_clock(score.seconds_left)} left"
    return {
        Outcome.PLAYED: "",
        Outcome.OVERTIME: "Overtime",
        Outcome.OVERTIME_YARDS: "Overtime, on yards",
        Outcome.TAP_OUT: f"{who} tapped out{left}",
        Outcome.EXCUSED: "Ended early, excused",
        Outcome.HOME_FORFEIT: f"{home} forfeited",
        Outcome.AWAY_FORFEIT: f"{away} forfeited",
        Outcome.DOUBLE_FORFEIT: "Double forfeit",
        Outcome.VOID: "Void",
        Outcome.NO_SHOW: f"{who} did not show up",
        Outcome.QUIT: f"{who} quit{left} while not trailing",
    }[score.outcome]


def describe_score(score: Score, home: str, away: str) -> str:
    """Such as "Bexley 14 at Akron 20 (Overtime)"."""
    how = describe_ending(score, home, away)
    if score.home is None or score.away is None:
        return how
    return f"{away} {score.away} at {home} {score.home}" + (f" ({how})" if how else "")
