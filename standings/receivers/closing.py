"""How frozen seeds hear of a change to the table, wherever it came from."""

from typing import Any

from django.dispatch import receiver

from league.services.changes import SeasonChange
from league.signals import table_changing
from standings.services.seeds import review_seeds


@receiver(table_changing)
def review_frozen_seeds(change: SeasonChange, **_: Any) -> None:
    review_seeds(change)
