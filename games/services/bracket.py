"""Keeping the bracket in step with its results."""

from games.models.games import Game
from league.services.changes import SeasonChange


def follow_result(change: SeasonChange, game: Game) -> None:
    """Called inside the change whenever a championship game's result is set, corrected or taken back."""
