"""The calendar of gamedays."""

from django.db import models

from league.models.leagues import Season
from league.rules.names import LONGEST_NAME


class Gameday(models.Model):
    """Every game with a known date belongs to one of these, a make-up game and an imported one too."""

    class Kind(models.TextChoices):
        REGULAR = "regular", "Gameday"
        MAKE_UP = "make-up", "Make-up games"
        CHAMPIONSHIP = "championship", "Championship Gameday"

    season = models.ForeignKey(Season, models.CASCADE, related_name="gamedays")
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.REGULAR)
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    date = models.DateField()
    starts_at = models.TimeField(null=True, blank=True)
    venue = models.CharField(max_length=120, blank=True)
    address = models.CharField(max_length=200, blank=True)
    planned_rounds = models.PositiveSmallIntegerField("rounds", default=3)
    is_cancelled = models.BooleanField(default=False)

    class Meta:
        ordering = ("date", "pk")

    def __str__(self) -> str:
        return self.name or self.get_kind_display()
