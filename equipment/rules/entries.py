"""An inspection is an append-only list of entries. Every verdict is computed from that list."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import Any

from equipment.rules.measures import MEASURES
from equipment.rules.readings import plain
from league.rules.players import DETAILS, MEASUREMENTS, PlayerDetails, PlayerKind, SideOfBall


class Action(StrEnum):
    MEASURE = "measure"
    GAUGE = "gauge"
    EYE = "eye"
    FAULT = "fault"
    AGAIN = "again"
    BENCH = "bench"
    UNBENCH = "unbench"
    WAIVE = "waive"
    SHADE = "shade"
    SPOT_CHECK = "spot-check"
    ACCEPT = "accept"
    UNDO = "undo"


@dataclass(frozen=True, slots=True)
class Figure:
    """A player at one moment. Every change to the player makes a new version."""

    id: int
    version: int
    details: PlayerDetails
    shares_number: bool = field(default=False, compare=False)

    @property
    def label(self) -> str:
        return self.details.label_for(shared=self.shares_number)

    def as_json(self) -> dict[str, Any]:
        written = {key: value for key in DETAILS if (value := getattr(self.details, key)) not in (None, "")}
        measured = {key: plain(value) for key, value in self.details.measurements.items()}
        shared = {"shares_number": True} if self.shares_number else {}
        return {"id": self.id, "version": self.version, **written, **measured, **shared}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Figure":
        details = {
            key: Decimal(stored[key]) if key in MEASUREMENTS else stored[key] for key in DETAILS if key in stored
        }
        details |= {"side": SideOfBall(stored["side"]), "kind": PlayerKind(stored["kind"])}
        player = PlayerDetails(**details)  # type: ignore[arg-type]
        return cls(stored["id"], stored["version"], player, "shares_number" in stored)


@dataclass(frozen=True, slots=True)
class RecordedEntry:
    key: str
    action: Action
    #: The figures that it is about, as they were then.
    figures: tuple[Figure, ...] = ()
    #: A measure, a check by eye, a jersey color, or the key of the entry being undone. A waiver names a roster rule,
    #: or each check that the figure had failed, with spaces between.
    check: str = ""
    value: Decimal | None = None
    #: The reason for a waiver, the shade of a color, or the inspector's remark.
    note: str = ""


def in_force(entries: Iterable[RecordedEntry]) -> list[RecordedEntry]:
    """The entries that count: all but the undos and what they undid."""
    entries = list(entries)
    undone = {entry.check for entry in entries if entry.action is Action.UNDO}
    return [entry for entry in entries if entry.action is not Action.UNDO and entry.key not in undone]


def what_changed(before: PlayerDetails, after: PlayerDetails) -> list[str]:
    changes = [
        f"{_name(key)} from {_format_detail(before, key)} to {_format_detail(after, key)}"
        for key in DETAILS
        if getattr(before, key) != getattr(after, key)
    ]
    return changes or ["changed, then changed back"]


def _name(key: str) -> str:
    return f"coach's {MEASURES[key].label.lower()}" if key in MEASUREMENTS else key.replace("_", " ")


def _format_detail(player: PlayerDetails, key: str) -> str:
    value = getattr(player, key)
    if value in (None, ""):
        return "blank"
    return MEASURES[key].show(value) if key in MEASUREMENTS else f"“{value}”"
