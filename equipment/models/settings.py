"""A season's equipment settings. An empty limit is turned off."""

from typing import Any

from django.core.validators import MaxValueValidator
from django.db import models

from equipment.rules.limits import Frequency, Limits
from league.models.leagues import SeasonSettings
from league.models.rosters import MeasurementField
from league.rules.players import MOST_PLAYERS

HANDBOOK = Limits()


def _cap(label: str, default: int | None) -> Any:
    limit = MaxValueValidator(MOST_PLAYERS)
    return models.PositiveSmallIntegerField(label, null=True, blank=True, default=default, validators=[limit])


class EquipmentSettings(SeasonSettings):
    frequency = models.CharField(
        "inspect teams",
        max_length=8,
        choices=[(each.value, each.label) for each in Frequency],
        default=Frequency.SEASON.value,
    )

    weight_g = MeasurementField("weight, with base", default=HANDBOOK.weight_g)
    height_mm = MeasurementField("height", default=HANDBOOK.height_mm)
    span_mm = MeasurementField("span", default=HANDBOOK.span_mm)
    platform_length_mm = MeasurementField("platform length", default=HANDBOOK.platform_length_mm)
    platform_width_mm = MeasurementField("platform width", default=HANDBOOK.platform_width_mm)
    overhang_mm = MeasurementField("overhang", default=HANDBOOK.overhang_mm)
    regular_strip_mm = MeasurementField("rubber strip on other figures", default=HANDBOOK.regular_strip_mm)
    device_mm = MeasurementField("passing device", default=HANDBOOK.device_mm)
    apex_mm = MeasurementField("release point", default=HANDBOOK.apex_mm)
    strip_mm = MeasurementField("rubber strip on a passer or kicker", default=HANDBOOK.strip_mm)

    regulars = _cap("maximum regular figures", HANDBOOK.regulars)
    stationary_defenders = _cap("maximum stationary defenders", HANDBOOK.stationary_defenders)
    stationary_quarterbacks = _cap("maximum stationary quarterbacks", HANDBOOK.stationary_quarterbacks)
    players_a_side = _cap("warn if a side has fewer than", HANDBOOK.players_a_side)
    uniforms = models.BooleanField("one dark uniform on offense, one light on defense", default=HANDBOOK.uniforms)
    light_colours = models.CharField(
        "light colors",
        max_length=300,
        blank=True,
        default=", ".join(HANDBOOK.light_colours),
        help_text="Separate them with commas. Any other color is dark, unless the inspector says otherwise.",
    )

    board_width_in = MeasurementField("minimum board width", default=HANDBOOK.board_width_in)
    board_length_in = MeasurementField("minimum board length", default=HANDBOOK.board_length_in)
    full_board_width_in = MeasurementField("note a board narrower than", default=HANDBOOK.full_board_width_in)
    full_board_length_in = MeasurementField("note a board shorter than", default=HANDBOOK.full_board_length_in)

    opening_in = MeasurementField("opening or target width", default=HANDBOOK.opening_in)
    opening_tolerance_in = MeasurementField("opening may be narrow by", default=HANDBOOK.opening_tolerance_in)
    crossbar_in = MeasurementField("top of crossbar", default=HANDBOOK.crossbar_in)
    crossbar_tolerance_in = MeasurementField("crossbar may be off by", default=HANDBOOK.crossbar_tolerance_in)
    uprights_in = MeasurementField("minimum height of uprights", default=HANDBOOK.uprights_in)
    tall_uprights_in = MeasurementField("note uprights taller than", default=HANDBOOK.tall_uprights_in)

    ball_length_mm = MeasurementField("ball length", default=HANDBOOK.ball_length_mm)
    ball_width_mm = MeasurementField("ball width", default=HANDBOOK.ball_width_mm)
    ball_height_mm = MeasurementField("ball height", default=HANDBOOK.ball_height_mm)

    short_stick_in = MeasurementField("short passing stick", default=HANDBOOK.short_stick_in)
    middle_stick_in = MeasurementField("middle passing stick", default=HANDBOOK.middle_stick_in)
    long_stick_in = MeasurementField("long passing stick", default=HANDBOOK.long_stick_in)
    measuring_stick_in = MeasurementField("measuring stick", default=HANDBOOK.measuring_stick_in)
    stick_mark_in = MeasurementField("mark on the measuring stick", default=HANDBOOK.stick_mark_in)
    stick_tolerance_in = MeasurementField("a stick may be off by", default=HANDBOOK.stick_tolerance_in)

    skipped_checks = models.JSONField("checks by eye to leave out", default=list, blank=True)

    class Meta:
        verbose_name = "equipment settings"

    @property
    def limits(self) -> Limits:
        stored = {name: getattr(self, name) for name in self.setting_names() if name != "frequency"}
        colors = tuple(name.strip() for name in self.light_colours.split(",") if name.strip())
        return Limits(**stored | {"light_colours": colors, "skipped_checks": tuple(sorted(self.skipped_checks))})
