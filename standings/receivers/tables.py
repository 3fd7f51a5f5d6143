"""Queues the job after each change to a table."""

from typing import Any

from django.dispatch import receiver

from league.signals import table_changed
from standings.tasks import rebuild_table


@receiver(table_changed)
def queue_rebuild(season_id: int, **_: Any) -> None:
    rebuild_table.delay(season_id)
