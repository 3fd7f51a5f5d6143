"""How the bracket hears of a result, wherever it came from."""

from typing import Any

from django.dispatch import receiver

from games.services.advancing import advance
from league.services.changes import SeasonChange
from league.signals import table_changing


@receiver(table_changing)
def advance_the_bracket(change: SeasonChange, **_: Any) -> None:
    advance(change)
