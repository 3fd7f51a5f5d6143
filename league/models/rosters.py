"""Rosters. Any roster can be stored: the equipment app judges it."""

from decimal import Decimal
from typing import Any

from django.db import models

from league.models.teams import Team
from league.rules.players import DETAILS, TEXT_LENGTHS, PlayerDetails, PlayerKind, SideOfBall


class MeasurementField(models.DecimalField[Decimal | None, Decimal | None]):
    """An exact size or weight, empty unless given. It comes back as 3.9, and not as 3.900000."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **{"max_digits": 10, "decimal_places": 6, "null": True, "blank": True, **options})

    def from_db_value(self, value: Decimal | None, *_: object) -> Decimal | None:
        return None if value is None else Decimal(f"{value.normalize():f}")


class Player(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="players")
    #: Text, since 0 and 00 differ.
    number = models.CharField(max_length=3)
    side = models.CharField(max_length=8, choices=[(side.value, side.label) for side in SideOfBall])
    kind = models.CharField(max_length=10, choices=[(kind.value, kind.label) for kind in PlayerKind])
    name = models.CharField(max_length=TEXT_LENGTHS["name"], blank=True)
    position = models.CharField(max_length=TEXT_LENGTHS["position"], blank=True)
    jersey = models.CharField("jersey color", max_length=TEXT_LENGTHS["jersey"], blank=True)
    maker = models.CharField(max_length=TEXT_LENGTHS["maker"], blank=True)
    base_notes = models.CharField(max_length=TEXT_LENGTHS["base_notes"], blank=True)
    weight_g = MeasurementField("weight")
    height_mm = MeasurementField("height")
    span_mm = MeasurementField("span")
    platform_length_mm = MeasurementField("platform length")
    platform_width_mm = MeasurementField("platform width")
    overhang_mm = MeasurementField("overhang")
    device_mm = MeasurementField("passing device")
    apex_mm = MeasurementField("release point")
    strip_mm = MeasurementField("rubber strip")
    #: Goes up with every change. Inspection results and edits each apply to one version.
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"#{self.number}"

    @property
    def details(self) -> PlayerDetails:
        stored = {key: getattr(self, key) for key in DETAILS}
        return PlayerDetails(**stored | {"side": SideOfBall(self.side), "kind": PlayerKind(self.kind)})
