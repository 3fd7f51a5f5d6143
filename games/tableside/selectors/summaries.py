"""The scoring summary that a game keeps."""

from dataclasses import dataclass

from games.models.games import Game
from games.tableside.models import Scorebook
from games.tableside.rules.state import GameState, Phase
from games.tableside.rules.summary import SummaryLine, scoring_summary
from games.tableside.selectors.books import replay_book


@dataclass(frozen=True)
class ScoringSummary:
    lines: list[SummaryLine]
    #: Why the lines may not add up to the game's result.
    caveat: str


def summary_of(game: Game) -> ScoringSummary | None:
    """None for a game that was not scored at the table, or in which nothing has happened."""
    scorebook = Scorebook.objects.filter(game=game).first()
    if scorebook is None:
        return None
    book = replay_book(scorebook)
    lines = scoring_summary(book)
    return ScoringSummary(lines, _caveat(game, scorebook, book.state)) if lines else None


def _caveat(game: Game, scorebook: Scorebook, state: GameState) -> str:
    if game.status == Game.Status.SCHEDULED and scorebook.phase == Phase.SENT:
        return "This is the book of a result that has been taken back."
    if game.score is None or (game.score.home, game.score.away) == (state.home, state.away):
        return ""
    return "This is the book as it was kept at the table. The official result differs, and is the one that counts."
