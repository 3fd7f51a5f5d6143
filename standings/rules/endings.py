"""What a result means for each team, and the league points it earns."""

from enum import StrEnum

from games.rules.scores import CLAIMS, Outcome, Score
from standings.rules.settings import TableSettings


class Ending(StrEnum):
    WIN = "win"
    FORFEIT_WIN = "forfeit_win"
    TIE = "tie"
    LOSS = "loss"
    TAP_OUT = "tap_out"
    FORFEIT_LOSS = "forfeit_loss"
    DOUBLE_FORFEIT = "double_forfeit"


WINS = frozenset({Ending.WIN, Ending.FORFEIT_WIN})
LETTERS = {ending: "W" if ending in WINS else "T" if ending is Ending.TIE else "L" for ending in Ending}

_FORFEITS = {
    Outcome.HOME_FORFEIT: (Ending.FORFEIT_LOSS, Ending.FORFEIT_WIN),
    Outcome.AWAY_FORFEIT: (Ending.FORFEIT_WIN, Ending.FORFEIT_LOSS),
    Outcome.DOUBLE_FORFEIT: (Ending.DOUBLE_FORFEIT, Ending.DOUBLE_FORFEIT),
}
_NO_RESULT = CLAIMS | {Outcome.VOID}
# Local aliases, because enum attribute lookups measurably slow down a long season.
_WIN, _TIE, _LOSS, _TAP_OUT = Ending.WIN, Ending.TIE, Ending.LOSS, Ending.TAP_OUT
_TAPPED_OUT = Outcome.TAP_OUT


def is_result(score: Score) -> bool:
    if score.outcome in _FORFEITS:
        return True
    return score.outcome not in _NO_RESULT and score.home is not None and score.away is not None


def read_result(score: Score, settings: TableSettings) -> tuple[Ending, Ending, int, int]:
    """The home and away teams' endings, then their scores. Nobody scores in a forfeit."""
    if score.outcome in _FORFEITS:
        return *_FORFEITS[score.outcome], 0, 0
    home, away = score.home or 0, score.away or 0
    if home == away:
        return _TIE, _TIE, home, away
    loss = _TAP_OUT if score.outcome is _TAPPED_OUT and _quit_too_early(score, settings) else _LOSS
    return (_WIN, loss, home, away) if home > away else (loss, _WIN, home, away)


def _quit_too_early(score: Score, settings: TableSettings) -> bool:
    return score.seconds_left is None or score.seconds_left >= settings.tap_out_seconds


def points_by_ending(settings: TableSettings) -> dict[Ending, int]:
    """League points for each ending, a tap-out's penalty included."""
    return {
        Ending.WIN: settings.win_points,
        Ending.FORFEIT_WIN: settings.forfeit_win_points,
        Ending.TIE: settings.tie_points,
        Ending.LOSS: settings.loss_points,
        Ending.TAP_OUT: settings.tap_out_penalty + (0 if settings.tap_out_replaces_loss else settings.loss_points),
        Ending.FORFEIT_LOSS: settings.forfeit_loss_points,
        Ending.DOUBLE_FORFEIT: settings.double_forfeit_points,
    }
