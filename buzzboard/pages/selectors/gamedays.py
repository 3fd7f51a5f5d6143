"""A cheap check of whether a gameday's page has changed."""

from django.conf import settings

from league.models.calendar import Gameday
from league.rules.stamps import fingerprint

_REVISION = ("season__revision__number", "season__revision__mark")
_GAMES = ("games", "games__version", "games__board__name", "games__table", "games__wave", "games__round__started_at")


def gameday_stamp(league: str, season: str, gameday: int) -> str | None:
    """Changes whenever the pairings, boards, reports or standings do. It does not cover live scores."""
    day = Gameday.objects.filter(pk=gameday, season__slug=season, season__league__slug=league)
    rows = list(day.order_by("games").values_list(*_REVISION, *_GAMES))
    return fingerprint((settings.RELEASE, rows)) if rows else None
