"""The inspection of a team's figures. Entries are only ever added, and the verdicts are worked out from them."""

from functools import cached_property

from django.db import models
from django.utils import timezone

from equipment.models.boards import LONGEST_NOTE
from equipment.rules.entries import Action, Figure, RecordedEntry
from equipment.rules.limits import Limits
from league.models.calendar import Gameday
from league.models.people import User
from league.models.rosters import MeasurementField
from league.models.teams import Team


class Inspection(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="inspections")
    #: Empty for the one inspection of a season.
    gameday = models.ForeignKey(Gameday, models.SET_NULL, null=True, related_name="inspections")
    started_at = models.DateTimeField(default=timezone.now)
    #: The season's limits when it started. Its verdicts never depend on later settings.
    judged_by = models.JSONField()
    #: The ids of the players on the roster when it started.
    presented = models.JSONField(default=list)
    #: The verdict after the latest entry, stored so that a list of teams need not judge every figure.
    #: It is valid only while the roster's stamp equals `roster_stamp`.
    summary = models.JSONField(default=dict)
    roster_stamp = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"Inspection of {self.team}"

    @cached_property
    def limits(self) -> Limits:
        return Limits.from_json(self.judged_by)


class InspectionEntry(models.Model):
    inspection = models.ForeignKey(Inspection, models.CASCADE, related_name="entries")
    #: Made on the inspector's device, so that an entry that is sent twice is stored once.
    key = models.UUIDField(unique=True)
    action = models.CharField(max_length=10, choices=[(action.value, action.value) for action in Action])
    #: A copy of the figures as they were then, so that later roster changes cannot alter the record.
    figures = models.JSONField(default=list)
    subject = models.CharField(max_length=500, blank=True)
    value = MeasurementField()
    note = models.CharField(max_length=LONGEST_NOTE, blank=True)
    inspector = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    #: When it was typed, not when it arrived, so that an entry that waited offline cannot replace a later one.
    made_at = models.DateTimeField()

    class Meta:
        ordering = ("made_at", "pk")
        verbose_name_plural = "inspection entries"

    def __str__(self) -> str:
        return self.action

    @cached_property
    def entry(self) -> RecordedEntry:
        figures = tuple(Figure.from_json(figure) for figure in self.figures)
        return RecordedEntry(str(self.key), Action(self.action), figures, self.subject, self.value, self.note)
