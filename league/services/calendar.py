"""Putting gamedays on the calendar."""

import datetime

from league.models.calendar import Gameday
from league.services.changes import SeasonChange


def gameday_on(change: SeasonChange, date: datetime.date) -> Gameday:
    """The gameday that a game played on `date` belongs to, added to the calendar if there is none."""
    gameday = change.season.gamedays.filter(date=date, is_cancelled=False).first()
    if gameday is None:
        gameday = change.season.gamedays.create(date=date)
        change.record("gameday.added", f"Added a gameday on {date}")
    return gameday
