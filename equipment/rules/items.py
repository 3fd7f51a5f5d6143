"""The limits and checks for a board, goal posts, a ball or sticks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from equipment.rules.eye import EYE_CHECKS, EyeCheck, judge_by_eye
from equipment.rules.findings import Bound, Finding, Verdict, judge_readings, overall
from equipment.rules.limits import Limits
from equipment.rules.measures import MEASURES


class Item(StrEnum):
    BALL = "ball"
    POSTS = "posts"
    STICKS = "sticks"
    BOARD = "board"

    @property
    def label(self) -> str:
        return "Goal posts" if self is Item.POSTS else self.capitalize()


class ItemStatus(StrEnum):
    NOT_PRESENTED = "not-presented"
    IN_PROGRESS = "in-progress"
    FAILED = "failed"
    PASSED = "passed"
    WAIVED = "waived"
    NONE_BROUGHT = "none-brought"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()

    @property
    def approved(self) -> bool:
        return self in (ItemStatus.PASSED, ItemStatus.WAIVED)

    @property
    def is_complete(self) -> bool:
        return self.approved or self is ItemStatus.NONE_BROUGHT


@dataclass(frozen=True, slots=True)
class ItemAnswers:
    """What the inspector wrote down about one item."""

    brought: bool = True
    readings: Mapping[str, Decimal] = field(default_factory=dict)
    fits_gauge: bool = False
    looked_over: bool = False
    faults: tuple[str, ...] = ()
    waiver: str = ""


@dataclass(frozen=True, slots=True)
class ItemResult:
    status: ItemStatus
    findings: tuple[Finding, ...] = ()

    @property
    def messages(self) -> list[str]:
        """The failures, and the notes on what passed."""
        return [finding.message for finding in self.findings if finding.message]

    @property
    def failures(self) -> list[str]:
        return [finding.message for finding in self.findings if finding.failed]

    @property
    def summary(self) -> str:
        """How each thing was checked: "Length: 9.5 mm. Width: fits the gauge", and so on."""
        return " ".join(f"{each.label}: {each.reading or each.method.label.lower()}." for each in self.findings)


_BALL = ("ball_length_mm", "ball_width_mm", "ball_height_mm")
_STICKS = ("short_stick_in", "middle_stick_in", "long_stick_in", "measuring_stick_in", "stick_mark_in")
_EYE_CHECKS_FOR = {
    Item.BALL: ("ball_shape", "ball_material"),
    Item.POSTS: ("posts_scale",),
    Item.STICKS: ("stick_ball",),
    Item.BOARD: ("board_level", "board_surface", "board_speed", "board_wiring"),
}


def item_bounds(item: Item, limits: Limits) -> list[Bound]:
    if item is Item.BALL:
        bounds = [Bound(MEASURES[key], most=getattr(limits, key)) for key in _BALL]
    elif item is Item.STICKS:
        bounds = [_around(key, getattr(limits, key), limits.stick_tolerance_in) for key in _STICKS]
    elif item is Item.POSTS:
        narrowest = _around("opening_in", limits.opening_in, limits.opening_tolerance_in).least
        bounds = [
            Bound(MEASURES["opening_in"], least=narrowest, most=limits.opening_in),
            _around("crossbar_in", limits.crossbar_in, limits.crossbar_tolerance_in),
            Bound(MEASURES["uprights_in"], least=limits.uprights_in, usual_most=limits.tall_uprights_in),
        ]
    else:
        bounds = [
            Bound(MEASURES["board_width_in"], least=limits.board_width_in, usual_least=limits.full_board_width_in),
            Bound(MEASURES["board_length_in"], least=limits.board_length_in, usual_least=limits.full_board_length_in),
        ]
    return [bound for bound in bounds if bound.least is not None or bound.most is not None]


def item_eye_checks(item: Item, limits: Limits) -> list[EyeCheck]:
    return [EYE_CHECKS[key] for key in _EYE_CHECKS_FOR[item] if key not in limits.skipped_checks]


def judge_item(item: Item, answers: ItemAnswers, limits: Limits) -> ItemResult:
    if not answers.brought:
        return ItemResult(ItemStatus.NONE_BROUGHT)
    subject = f"The {item.label.lower()}"
    findings = (
        *judge_readings(
            subject, item_bounds(item, limits), _lengthwise(answers.readings), fits_gauge=answers.fits_gauge
        ),
        *judge_by_eye(subject, item_eye_checks(item, limits), answers.faults, looked_over=answers.looked_over),
    )
    verdict = overall(findings)
    if verdict is Verdict.FAIL and not answers.waiver:
        return ItemResult(ItemStatus.FAILED, findings)
    # A waiver covers what failed, not what is still unchecked.
    if any(finding.verdict is Verdict.INCOMPLETE for finding in findings):
        return ItemResult(ItemStatus.IN_PROGRESS, findings)
    return ItemResult(ItemStatus.WAIVED if verdict is Verdict.FAIL else ItemStatus.PASSED, findings)


def listed_size_failures(
    width: Decimal | None, length: Decimal | None, answers: ItemAnswers, limits: Limits
) -> list[str]:
    """How a board would fail at the size that its owner gave, on the sides that the inspector did not measure."""
    sides = {"board_width_in": width, "board_length_in": length}
    listed = _lengthwise({key: value for key, value in sides.items() if value is not None})
    findings = judge_readings("As listed, it", item_bounds(Item.BOARD, limits), listed)
    return [finding.message for finding in findings if finding.failed and finding.check not in answers.readings]


def _around(key: str, size: Decimal | None, tolerance: Decimal | None) -> Bound:
    """`size`, give or take `tolerance`. With either turned off, any reading passes."""
    if size is None or tolerance is None:
        return Bound(MEASURES[key])
    return Bound(MEASURES[key], least=max(size - tolerance, Decimal(0)), most=size + tolerance)


def _lengthwise(readings: Mapping[str, Decimal]) -> Mapping[str, Decimal]:
    """Takes a board's shorter side as its width, whichever way it was measured."""
    sides = ("board_width_in", "board_length_in")
    if not all(key in readings for key in sides):
        return readings
    return dict(zip(sides, sorted(readings[key] for key in sides), strict=True))
