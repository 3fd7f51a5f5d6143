"""Reading the committee's adjustments."""

from django.db.models import QuerySet

from league.models.leagues import Season
from standings.models.rulings import Adjustment


def adjustments_of(season: Season) -> QuerySet[Adjustment]:
    return Adjustment.objects.filter(team__season=season).select_related("team")
