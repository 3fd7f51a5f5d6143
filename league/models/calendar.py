"""The calendar of gamedays, and who came."""

import uuid

from django.core.validators import MaxValueValidator
from django.db import models
from django.utils import timezone

from league.models.leagues import Season
from league.models.teams import Team
from league.rules.calendar import MOST_ROUNDS
from league.rules.names import LONGEST_NAME


class Gameday(models.Model):
    """Every game with a known date belongs to one of these, including make-up games and imported games."""

    class Kind(models.TextChoices):
        REGULAR = "regular", "Gameday"
        MAKE_UP = "make-up", "Make-up games"
        CHAMPIONSHIP = "championship", "Championship Gameday"

    season = models.ForeignKey(Season, models.CASCADE, related_name="gamedays")
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.REGULAR)
    name = models.CharField(max_length=LONGEST_NAME, blank=True, help_text="Such as Opening Day.")
    date = models.DateField()
    #: Local time, in the league's time zone.
    starts_at = models.TimeField(null=True, blank=True)
    ends_at = models.TimeField(null=True, blank=True)
    venue = models.CharField(max_length=120, blank=True)
    address = models.CharField(max_length=200, blank=True, help_text="Anyone can see it.")
    notes = models.TextField(max_length=1000, blank=True, help_text="Parking, lunch, which door. Anyone can see them.")
    planned_rounds = models.PositiveSmallIntegerField("rounds", default=3, validators=[MaxValueValidator(MOST_ROUNDS)])
    is_cancelled = models.BooleanField("canceled", default=False)
    #: Calendar apps use these three to tell a changed event from a new one.
    uid = models.UUIDField(default=uuid.uuid4, editable=False)
    sequence = models.PositiveIntegerField(default=0, editable=False)
    changed_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        ordering = ("date", "pk")

    def __str__(self) -> str:
        return self.name or self.get_kind_display()

    @property
    def title(self) -> str:
        """Such as `Opening Day, Sep 9, 2023`."""
        return f"{self}, {self.date:%b} {self.date.day}, {self.date.year}"

    @property
    def where(self) -> str:
        return ", ".join(filter(None, [self.venue, self.address]))


class Attendance(models.Model):
    """Whether a team plans to come, and whether it is checked in. Only the league's members see it."""

    class Answer(models.TextChoices):
        YES = "yes", "Coming"
        MAYBE = "maybe", "Not sure"
        NO = "no", "Not coming"

    gameday = models.ForeignKey(Gameday, models.CASCADE, related_name="attendances")
    team = models.ForeignKey(Team, models.CASCADE, related_name="attendances")
    answer = models.CharField(max_length=8, choices=Answer, blank=True)
    is_here = models.BooleanField(default=False)
    #: For a coach who has said that they must leave early.
    last_round = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("gameday", "team"), name="one_attendance_a_day"),)

    def __str__(self) -> str:
        return f"{self.team} at {self.gameday}"

    def plays_in(self, round_number: int) -> bool:
        stays = self.last_round is None or round_number <= self.last_round
        return self.is_here and stays and not self.team.is_withdrawn
