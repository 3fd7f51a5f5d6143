"""Games that a file lists more than once, and which of two teams' meetings on a day each one is."""

from collections import Counter
from collections.abc import Hashable, Sequence

from buzzboard.files.rules.headings import SideNaming
from buzzboard.files.rules.model import GameRow, Repeats
from games.rules.scores import Place
from league.sheets.grid import Notice


def resolve_repeats(
    games: Sequence[GameRow], naming: SideNaming, choice: Repeats | None
) -> tuple[list[GameRow], list[Notice]]:
    """Warns about a repeated game but keeps it, since two teams can play twice in a day with the same score.

    The exception is a log of each team's games against its opponents, where every game is listed twice.
    """
    mirrors = {} if naming in (SideNaming.HOME_AWAY, SideNaming.WINNER_LOSER) else _mirrors(games)
    mostly_mirrored = len(mirrors) * 3 > len(games)
    if naming is SideNaming.NUMBERED and not mostly_mirrored:
        mirrors = {}
    answered = {earlier.row for earlier in mirrors.values()}
    first_seen: dict[Hashable, GameRow] = {}
    kept, notices = [], []
    for game in games:
        earlier = mirrors.get(game.row) or first_seen.setdefault((_game_key(game), game.slot), game)
        drop = earlier is not game and (choice is Repeats.DROP if choice else game.row in mirrors)
        if earlier is not game:
            side = "" if earlier.listed_first == game.listed_first else ", from the other side"
            counted = "counted once" if drop else "counted as a second game"
            notices.append(Notice(f"The same game as row {earlier.row}{side}; {counted}.", game.row))
        elif mostly_mirrored and game.row not in answered and game.score:
            message = "Other games are listed once from each side, but no row matches this one; counted."
            notices.append(Notice(message, game.row))
        if not drop:
            kept.append(game)
    return kept, notices


def number_meetings(games: Sequence[GameRow]) -> None:
    meetings: Counter[Hashable] = Counter()
    for game in games:
        key = (game.date, *sorted((game.home, game.away)))
        game.meeting = meetings[key] = max(meetings[key] + 1, game.meeting)


def _game_key(game: GameRow) -> Hashable:
    """The same for two rows that describe one game, from either side."""
    first, second = (Place.HOME, Place.AWAY) if game.home < game.away else (Place.AWAY, Place.HOME)
    score = game.score
    result = score and (score.points(first), score.points(second), score.winner and score.winner is first)
    return game.date, game.season, game.stage, min(game.home, game.away), max(game.home, game.away), result


def _mirrors(games: Sequence[GameRow]) -> dict[int, GameRow]:
    """Maps each row that repeats a game from the other team's side to the earlier row."""
    waiting: dict[tuple[Hashable, str], list[GameRow]] = {}
    mirrors = {}
    for game in games:
        likeness = _game_key(game)
        other = game.away if game.listed_first == game.home else game.home
        if earlier := waiting.get((likeness, other)):
            mirrors[game.row] = earlier.pop()
        else:
            waiting.setdefault((likeness, game.listed_first), []).append(game)
    return mirrors
