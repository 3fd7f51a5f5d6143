"""How a book hears that the committee has changed who plays in its game."""

from typing import Any

from django.dispatch import receiver

from games.tableside.services.sides import follow_edited_games
from league.services.changes import SeasonChange
from league.signals import table_changing


@receiver(table_changing)
def follow_the_teams(change: SeasonChange, **_: Any) -> None:
    follow_edited_games(change.season)
