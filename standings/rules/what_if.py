"""A season with some results imagined."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.rules.scores import Place, Score
from standings.rules.ledger import SOME_DAY, Ledger, PlayedGame
from standings.rules.tally import open_games

#: A win with no score given counts as 7–0, which has little effect on the scoring tiebreakers.
ASSUMED_WIN = (7, 0)
ASSUMED_TIE = (0, 0)
#: What fits on a page, and in a link.
MOST_PICKS = 120
MOST_IMAGINED = 20


def imagined_score(winner: Place | None, points: tuple[int, int] | None = None) -> Score:
    """The higher of `points` goes to the winner. No winner means a tie."""
    high, low = sorted(points or (ASSUMED_WIN if winner else ASSUMED_TIE), reverse=True)
    if winner and high == low:
        raise ValueError(f"{high}–{low} is a tie. Change the score, or pick a tie.")
    if not winner and high != low:
        raise ValueError(f"{high}–{low} is not a tie.")
    return Score(low, high) if winner is Place.AWAY else Score(high, low)


def imagine(ledger: Ledger, picks: Mapping[int, Score], extra: Sequence[tuple[int, int, Score]]) -> Ledger:
    """`picks` gives results to open games, by id; a real result is never replaced. `extra` games follow all others."""
    picked = {game.id: picks[game.id] for game in open_games(ledger) if game.id is not None and game.id in picks}
    games = [replace(game, score=picked[game.id]) if game.id in picked else game for game in ledger.games]
    games += [PlayedGame(home, away, score, day=SOME_DAY) for home, away, score in extra]
    return replace(ledger, games=games)
