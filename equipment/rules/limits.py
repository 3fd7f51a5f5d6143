"""A season's equipment limits. The defaults are the handbook's, and None turns a limit off."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from decimal import Decimal
from enum import StrEnum
from typing import Any

from equipment.rules.readings import plain


class Frequency(StrEnum):
    SEASON = "season"
    GAMEDAY = "gameday"
    NEVER = "never"

    @property
    def label(self) -> str:
        return {"season": "Once a season", "gameday": "On each gameday", "never": "Not at all"}[self]


@dataclass(frozen=True, slots=True)
class Limits:
    weight_g: Decimal | None = Decimal(4)
    height_mm: Decimal | None = Decimal(39)
    span_mm: Decimal | None = Decimal(36)
    platform_length_mm: Decimal | None = Decimal(25)
    platform_width_mm: Decimal | None = Decimal(16)
    overhang_mm: Decimal | None = Decimal(8)
    regular_strip_mm: Decimal | None = Decimal(0)
    device_mm: Decimal | None = Decimal(51)
    apex_mm: Decimal | None = Decimal(62)
    strip_mm: Decimal | None = Decimal(1)

    regulars: int | None = 60
    stationary_defenders: int | None = 2
    stationary_quarterbacks: int | None = 1
    players_a_side: int | None = 11
    uniforms: bool = True
    light_colours: tuple[str, ...] = ("white", "light gray", "yellow")

    board_width_in: Decimal | None = Decimal(23)
    board_length_in: Decimal | None = Decimal(47)
    full_board_width_in: Decimal | None = Decimal(24)
    full_board_length_in: Decimal | None = Decimal(48)

    opening_in: Decimal | None = Decimal(4)
    opening_tolerance_in: Decimal | None = Decimal("0.0625")
    crossbar_in: Decimal | None = Decimal("1.875")
    crossbar_tolerance_in: Decimal | None = Decimal("0.0625")
    uprights_in: Decimal | None = Decimal(18)
    tall_uprights_in: Decimal | None = Decimal(24)

    ball_length_mm: Decimal | None = Decimal(10)
    ball_width_mm: Decimal | None = Decimal(6)
    ball_height_mm: Decimal | None = Decimal(6)

    short_stick_in: Decimal | None = Decimal(2)
    middle_stick_in: Decimal | None = Decimal(4)
    long_stick_in: Decimal | None = Decimal(6)
    measuring_stick_in: Decimal | None = Decimal(10)
    stick_mark_in: Decimal | None = Decimal(5)
    stick_tolerance_in: Decimal | None = Decimal(0)

    #: The checks by eye that this season leaves out.
    skipped_checks: tuple[str, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return {name: plain(value) if isinstance(value, Decimal) else value for name, value in asdict(self).items()}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Limits":
        """A limit that the record does not name has its default."""
        return cls(**{field.name: _from_json(stored[field.name]) for field in fields(cls) if field.name in stored})


def _from_json(value: Any) -> Any:
    if isinstance(value, str):
        return Decimal(value)
    return tuple(value) if isinstance(value, list) else value
