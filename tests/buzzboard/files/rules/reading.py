from textwrap import dedent

from buzzboard.files.rules.model import Choices
from buzzboard.files.rules.results import read_results
from league.sheets.reading import read_text


def read(text, known=None, **choices):
    return read_results(read_text(dedent(text).lstrip("\n")), Choices(**choices), known=known)


def game_lines(file):
    """Each game as "Akron 21-14 Bexley", home team first as in our own files, plus any unusual outcome or stage."""
    lines = []
    for game in file.games:
        score = game.score
        points = "v" if score is None or score.home is None else f"{score.home}-{score.away}"
        extras = [each for each in (score and score.outcome, game.stage) if each not in (None, "played", "regular")]
        lines.append(" ".join([game.home, points, game.away, *extras]))
    return lines


def notice_text(notices):
    return "\n".join(map(str, notices))


def days(file):
    return [game.date and game.date.isoformat() for game in file.games]
