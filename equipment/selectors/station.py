"""What the weigh-in station shows, and the data that it needs to keep working offline."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from equipment.rules.attempts import FigureResult, FigureStatus
from equipment.rules.entries import Action
from equipment.rules.findings import Verdict
from equipment.rules.inspections import TeamResult, TeamStatus
from equipment.rules.measures import WEIGHT
from equipment.rules.readings import PATTERN, unit_sizes
from equipment.selectors.history import InspectionHistory, earlier_failures_and_waivers, history_items
from equipment.selectors.inspections import TeamInspection

_STEPS = {"weight": "weigh", Action.GAUGE: "gauge", Action.EYE: "check by eye"}


@dataclass(frozen=True)
class Tile:
    result: FigureResult
    #: Its earlier failures and waivers, from this inspection and the last few.
    earlier: Sequence[str]
    weight_limit: Decimal | None

    @property
    def awaits(self) -> list[str]:
        result = self.result
        unweighed = result.weighing is not None and result.weighing.verdict is Verdict.INCOMPLETE
        weight = ["weight"] if unweighed and result.status is not FigureStatus.BENCHED else []
        return [*weight, *(action for action in (Action.GAUGE, Action.EYE) if result.awaits(action))]

    @property
    def word(self) -> str:
        if self.result.status is FigureStatus.SPOT_CHECK:
            return FigureStatus.NOT_CHECKED.label
        if self.result.status is not FigureStatus.IN_PROGRESS or self.result.weighing is None:
            return self.result.status.label
        if self.result.weighing.verdict is Verdict.PASS:
            return "Weight OK"
        return "To weigh" if "weight" in self.awaits else self.result.status.label

    @property
    def weight(self) -> str:
        return "" if self.result.weight is None else WEIGHT.show(self.result.weight)

    @property
    def remarks(self) -> list[str]:
        now = [finding.message for finding in self.result.failures]
        changes = [f"Changed: {'; '.join(self.result.changes)}."] if self.result.changes else []
        return [*now, *changes, *(f"Earlier: {text}" for text in self.earlier[-2:] if text not in now)]

    @property
    def as_json(self) -> str:
        figure, player = self.result.figure, self.result.figure.details
        about = (player.role.capitalize(), player.position, player.name, self.weight, self.word)
        return json.dumps(
            {
                "id": figure.id,
                "version": figure.version,
                "number": player.label,
                "label": figure.label,
                "role": player.role,
                "about": " · ".join(filter(None, about)),
                "remarks": " ".join(self.remarks),
                "awaits": self.awaits,
                "limit": None if self.weight_limit is None else float(self.weight_limit),
            }
        )


@dataclass(frozen=True)
class Station:
    current: TeamInspection
    result: TeamResult
    tiles: Sequence[Tile]
    earlier: Sequence[InspectionHistory]

    @property
    def next_tile(self) -> Tile | None:
        return next((tile for tile in self.tiles if "weight" in tile.awaits), None)

    @property
    def progress(self) -> str:
        """Such as "Left: 12 to weigh, 63 to gauge". Once nothing is left, the count of verdicts."""
        if self.result.status is TeamStatus.PASSED:
            return self.result.tally
        left = Counter(check for tile in self.tiles for check in tile.awaits)
        steps = [f"{left[check]} to {verb}" for check, verb in _STEPS.items() if left[check]]
        return f"Left: {', '.join(steps)}" if steps else self.result.tally

    @property
    def on_screen(self) -> str:
        """Each figure's id and version, for a form about the whole team."""
        return " ".join(f"{figure.id}:{figure.version}" for figure in self.current.roster)

    @property
    def failed(self) -> list[FigureResult]:
        return [result for result in self.result.figures if result.status is FigureStatus.FAILED]


def station_of(current: TeamInspection) -> Station:
    result, earlier = current.judge(), earlier_failures_and_waivers(current)
    lines = [line for record in reversed(earlier) for line in record.lines]
    if current.inspection:
        lines += [line for line in history_items(current.inspection, current.entries) if line.is_failure_or_waiver]
    problems = defaultdict(list)
    for line in lines:
        if len(line.row.entry.figures) == 1:
            problems[line.row.entry.figures[0].id].append(line.description.text)
    tiles = [
        Tile(each, problems[each.figure.id], current.limits.weight_g if each.weighing else None)
        for each in result.figures
    ]
    return Station(current, result, tiles, earlier)


def scale_data() -> dict[str, Any]:
    """How to tell a weight from a typo. The server still reads and judges every entry itself."""
    return {
        "pattern": PATTERN,
        "units": {name: float(size) for name, size in unit_sizes(WEIGHT.unit).items()},
        "least": WEIGHT.least_likely,
        "most": WEIGHT.most_likely,
    }
