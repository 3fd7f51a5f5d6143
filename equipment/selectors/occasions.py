"""Which inspection is meant: the season's, or one gameday's."""

from dataclasses import dataclass
from typing import Any

from equipment.models.settings import EquipmentSettings
from equipment.rules.limits import Frequency, Limits
from league.models.calendar import Gameday
from league.models.leagues import Season


@dataclass(frozen=True)
class Occasion:
    season: Season
    frequency: Frequency
    #: The season's limits today. An inspection that has begun keeps its own.
    limits: Limits
    #: Set only where teams are inspected on each gameday.
    gameday: Gameday | None

    @property
    def inspects_teams(self) -> bool:
        return self.frequency is not Frequency.NEVER

    @property
    def filters(self) -> dict[str, Any]:
        """Query filters for this occasion's inspections. With one inspection a season, its day does not matter."""
        return {"gameday": self.gameday} if self.frequency is Frequency.GAMEDAY else {}

    @property
    def query(self) -> str:
        """The query string that keeps a link on this gameday."""
        return f"?gameday={self.gameday.pk}" if self.gameday else ""


def occasion_of(season: Season, gameday: Gameday | None = None) -> Occasion:
    settings = EquipmentSettings.of(season)
    frequency = Frequency(settings.frequency)
    day = (gameday or nearest_gameday(season)) if frequency is Frequency.GAMEDAY else None
    return Occasion(season, frequency, settings.limits, day)


def limits_of(season: Season) -> Limits:
    return EquipmentSettings.of(season).limits


def nearest_gameday(season: Season) -> Gameday | None:
    """Today's gameday, else the next one, else the last."""
    days, today = list(season.gamedays.filter(is_cancelled=False)), season.league.today()
    return next((day for day in days if day.date >= today), days[-1] if days else None)
