"""Inspections of a board, or of a team's ball, goal posts or sticks."""

from decimal import Decimal
from functools import cached_property

from django.db import models
from django.db.models import Q
from django.utils import timezone

from equipment.models.boards import LONGEST_NOTE, Board
from equipment.rules.items import Item, ItemAnswers, ItemResult, judge_item
from equipment.rules.limits import Limits
from league.models.calendar import Gameday
from league.models.leagues import Season
from league.models.people import User
from league.models.teams import Team


class KitCheck(models.Model):
    """One attempt. The latest counts, and the earlier ones are kept."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="kit_checks")
    gameday = models.ForeignKey(Gameday, models.SET_NULL, null=True, related_name="kit_checks")
    item = models.CharField(max_length=6, choices=[(item.value, item.label) for item in Item])
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="kit_checks")
    board = models.ForeignKey(Board, models.CASCADE, null=True, related_name="checks")
    board_version = models.PositiveIntegerField(null=True)
    brought = models.BooleanField()
    readings = models.JSONField(default=dict)
    fits_gauge = models.BooleanField()
    looked_over = models.BooleanField()
    faults = models.JSONField(default=list)
    waiver = models.CharField(max_length=LONGEST_NOTE, blank=True)
    judged_by = models.JSONField()
    inspector = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.CheckConstraint(
                condition=Q(team__isnull=False, board__isnull=True) | Q(team__isnull=True, board__isnull=False),
                name="kit_check_of_a_team_or_a_board",
            ),
        )

    def __str__(self) -> str:
        return self.item

    @property
    def answers(self) -> ItemAnswers:
        readings = {key: Decimal(value) for key, value in self.readings.items()}
        return ItemAnswers(self.brought, readings, self.fits_gauge, self.looked_over, tuple(self.faults), self.waiver)

    @cached_property
    def result(self) -> ItemResult:
        return judge_item(Item(self.item), self.answers, Limits.from_json(self.judged_by))
