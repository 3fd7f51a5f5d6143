"""The boards that games are played on. A board belongs to the league, and is approved again each season."""

from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from equipment.rules.readings import Unit, digits
from league.models.leagues import League
from league.models.people import Coach, User
from league.models.rosters import MeasurementField
from league.rules.names import LONGEST_NAME

LONGEST_NOTE = 500


class Board(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="boards")
    owner = models.ForeignKey(Coach, models.SET_NULL, null=True, blank=True, related_name="boards")
    name = models.CharField(max_length=LONGEST_NAME)
    maker = models.CharField(max_length=LONGEST_NAME, blank=True)
    width_in = MeasurementField("width")
    length_in = MeasurementField("length")
    condition = models.CharField(max_length=200, blank=True)
    #: Goes up when the maker or the size changes, which ends its approval.
    version = models.PositiveIntegerField(default=1)
    in_play = models.BooleanField(default=True)
    out_of_play_reason = models.CharField(max_length=LONGEST_NOTE, blank=True)

    class Meta:
        ordering = (Lower("name"), "pk")

    def __str__(self) -> str:
        return self.name

    @property
    def size(self) -> str:
        if self.width_in is None or self.length_in is None:
            return ""
        return f"{digits(self.width_in, Unit.INCH)} × {digits(self.length_in, Unit.INCH)} in"


class SafetyReport(models.Model):
    """A report that a board is unsafe. It is open until the committee takes the board out or clears it."""

    class Outcome(models.TextChoices):
        OPEN = "open", "Waiting for the committee"
        TAKEN_OUT = "taken-out", "Taken out of play"
        CLEARED = "cleared", "Cleared"

    board = models.ForeignKey(Board, models.CASCADE, related_name="safety_reports")
    reporter = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    reason = models.CharField(max_length=LONGEST_NOTE)
    outcome = models.CharField(max_length=10, choices=Outcome, default=Outcome.OPEN)
    answer = models.CharField(max_length=LONGEST_NOTE, blank=True)

    class Meta:
        ordering = ("-pk",)

    def __str__(self) -> str:
        return self.reason
