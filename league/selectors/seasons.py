"""Finding seasons."""

from django.conf import settings
from django.db.models import ExpressionWrapper, Q
from django.db.models.fields import BooleanField

from league.models.leagues import League, Season, SeasonRevision


def current_season(league: League) -> Season | None:
    """The latest season that is still open, else the latest of all."""
    is_open = ExpressionWrapper(Q(finished_at=None), BooleanField())
    return league.seasons.order_by(is_open.desc(), "-starts_on", "-pk").first()


def data_stamp(season: Season) -> str:
    """Differs after any write to the season or its league, a restore, or an upgrade. Live taps do not count."""
    writes, mark = SeasonRevision.objects.values_list("writes", "mark").get(season=season)
    return f"{settings.RELEASE}-{mark}-{writes}"
