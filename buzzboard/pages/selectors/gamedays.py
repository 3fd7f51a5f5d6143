"""Telling cheaply whether a gameday's page has changed."""

from django.conf import settings

from league.models.calendar import Gameday
from league.rules.stamps import fingerprint

_SHOWN = (
    *("season__revision__number", "season__revision__mark"),
    *("games", "games__version", "games__board__name", "games__table", "games__wave", "games__round__started_at"),
)


def gameday_stamp(league: str, season: str, gameday: int) -> str | None:
    """Differs whenever the pairings, boards, reports or table do. Live scores are followed on their own."""
    day = Gameday.objects.filter(pk=gameday, season__slug=season, season__league__slug=league)
    rows = list(day.order_by("games").values_list(*_SHOWN))
    return fingerprint((settings.RELEASE, rows)) if rows else None
