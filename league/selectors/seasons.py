"""Finding seasons."""

from django.db.models import ExpressionWrapper, Q
from django.db.models.fields import BooleanField

from league.models.leagues import League, Season


def current_season(league: League) -> Season | None:
    """The latest season that is still open, else the latest of all."""
    is_open = ExpressionWrapper(Q(finished_at=None), BooleanField())
    return league.seasons.order_by(is_open.desc(), "-starts_on", "-pk").first()
