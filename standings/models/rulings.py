"""The committee's two ways to touch the table without a game. Both are public."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from league.models.leagues import Season
from league.models.teams import Team

LARGEST_ADJUSTMENT = 9999
LONGEST_REASON = 200


class Adjustment(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="adjustments")
    points = models.SmallIntegerField(
        validators=[MinValueValidator(-LARGEST_ADJUSTMENT), MaxValueValidator(LARGEST_ADJUSTMENT)],
        help_text="A whole number. A negative one takes points away.",
    )
    reason = models.CharField(max_length=LONGEST_REASON, help_text="Everyone can read this, beside the table.")
    made_on = models.DateField()

    class Meta:
        ordering = ("pk",)
        constraints = (models.CheckConstraint(condition=~models.Q(points=0), name="an_adjustment_adjusts"),)

    def __str__(self) -> str:
        return f"{self.points:+} for {self.team}"


class Draw(models.Model):
    """The order, for seeding, of teams that nothing separates."""

    class Method(models.TextChoices):
        RANDOM = "random", "Drawn at random by Buzzboard"
        DRAW = "draw", "Drawn by the committee"
        DECISION = "decision", "Decided by the committee"

    season = models.ForeignKey(Season, models.CASCADE, related_name="draws")
    #: Team ids, from the best seed. If one of the teams is removed, the draw no longer fits a tie, and so lapses.
    order = models.JSONField()
    #: The points that the teams were level on.
    points = models.IntegerField()
    method = models.CharField(max_length=16, choices=Method)
    note = models.CharField(max_length=LONGEST_REASON, blank=True)
    made_on = models.DateField()

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"draw of {self.made_on}"
