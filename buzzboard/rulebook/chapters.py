"""The whole rulebook, starting with the rules that come up during a game."""

from buzzboard.rulebook import board, clocks, equipment, passing, scoring, season, standings
from buzzboard.rulebook.articles import Chapter
from buzzboard.rulebook.numbers import Numbers


def chapters(numbers: Numbers) -> tuple[Chapter, ...]:
    return (
        Chapter(
            "play", "Play on the board", (*board.BEFORE_THE_SNAP, *board.RUNNING, *passing.ARTICLES, *board.KICKING)
        ),
        Chapter("scoring", "Scoring and the ball", scoring.ARTICLES),
        Chapter("clocks", "Clocks", clocks.articles(numbers.timing)),
        Chapter("equipment", "Equipment", equipment.articles(numbers.limits, numbers.inspections)),
        Chapter("standings", "Standings", standings.articles(numbers.table, numbers.scores)),
        Chapter("season", "Season and gamedays", season.articles(numbers)),
    )
