"""The verdict on one figure, worked out from the entries about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from equipment.rules.entries import Action, Figure, RecordedEntry, what_changed
from equipment.rules.eye import judge_by_eye
from equipment.rules.figures import figure_bounds, figure_eye_checks, judge_listing
from equipment.rules.findings import CheckMethod, Finding, Verdict, judge_readings
from equipment.rules.limits import Limits
from equipment.rules.measures import MEASURES, WEIGHT
from equipment.rules.uniforms import Shade


class FigureStatus(StrEnum):
    NOT_CHECKED = "not-checked"
    IN_PROGRESS = "in-progress"
    CHANGED = "changed"
    FAILED = "failed"
    PASSED = "passed"
    WAIVED = "waived"
    BENCHED = "benched"
    SPOT_CHECK = "spot-check"

    @property
    def label(self) -> str:
        return "Under spot check" if self is FigureStatus.SPOT_CHECK else self.replace("-", " ").capitalize()

    @property
    def may_play(self) -> bool:
        return self in (FigureStatus.PASSED, FigureStatus.WAIVED, FigureStatus.SPOT_CHECK)


@dataclass(frozen=True, slots=True)
class FigureResult:
    figure: Figure
    status: FigureStatus
    findings: tuple[Finding, ...]
    #: The reason for each check that is waived.
    waivers: Mapping[str, str]
    #: What the coach has changed since the figure was inspected.
    changes: tuple[str, ...]
    weight: Decimal | None

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.failed and finding.check not in self.waivers]

    @property
    def weighing(self) -> Finding | None:
        """None where the figure has no weight limit."""
        return next((finding for finding in self.findings if finding.check == WEIGHT.key), None)

    @property
    def dimensions(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.check in MEASURES and finding.check != WEIGHT.key]

    @property
    def eye_findings(self) -> list[Finding]:
        return [f for f in self.findings if f.check not in MEASURES and f.method is not CheckMethod.ROSTER]

    def awaits(self, action: Action) -> bool:
        """Whether this figure still needs the gauge or the checks by eye, so that "all the rest" includes it."""
        findings = self.dimensions if action is Action.GAUGE else self.eye_findings
        return self.status is not FigureStatus.BENCHED and any(f.verdict is Verdict.INCOMPLETE for f in findings)


@dataclass(slots=True)
class _Attempt:
    """What is known of one version of a figure since its inspection last started over."""

    readings: dict[str, Decimal] = field(default_factory=dict)
    faults: set[str] = field(default_factory=set)
    waivers: dict[str, str] = field(default_factory=dict)
    done: set[Action] = field(default_factory=set)

    def findings(self, figure: Figure, limits: Limits, shades: Mapping[str, Shade]) -> tuple[Finding, ...]:
        player = figure.details
        bounds, checks = figure_bounds(player.kind, limits), figure_eye_checks(player, limits)
        return (
            *judge_readings(figure.label, bounds, self.readings, fits_gauge=Action.GAUGE in self.done),
            *judge_by_eye(figure.label, checks, self.faults, looked_over=Action.EYE in self.done),
            # A jersey that the roster leaves blank is covered by the inspector's look at the uniform.
            *(found for found in judge_listing(player, limits, shades) if found.verdict is not Verdict.INCOMPLETE),
        )

    def add(self, entry: RecordedEntry) -> None:
        self.done.add(entry.action)
        if entry.action is Action.MEASURE and entry.value is not None:
            # A waiver covers only the reading that the committee saw.
            if self.readings.get(entry.check) != entry.value:
                self.waivers.pop(entry.check, None)
            self.readings[entry.check] = entry.value
        elif entry.action is Action.FAULT:
            self.faults.add(entry.check)
        elif entry.action is Action.WAIVE:
            self.waivers |= dict.fromkeys(entry.check.split(), entry.note)


def judge_figure(
    figure: Figure, record: Sequence[tuple[RecordedEntry, Figure]], limits: Limits, shades: Mapping[str, Shade]
) -> FigureResult:
    """`record` holds each entry about this player, oldest first, with the figure as that entry saw it."""
    attempt, benched, earlier = _standing_failures(figure, record, limits), False, None
    for entry, seen in record:
        if entry.action in (Action.BENCH, Action.UNBENCH):
            benched = entry.action is Action.BENCH
        elif seen.version != figure.version:
            earlier, benched = seen, benched and entry.action is not Action.AGAIN
        elif entry.action is Action.AGAIN:
            attempt, benched = _Attempt(), False
        else:
            attempt.add(entry)
    findings = attempt.findings(figure, limits, shades)
    waivers = {f.check: attempt.waivers[f.check] for f in findings if f.failed and f.check in attempt.waivers}
    status = FigureStatus.BENCHED if benched else _status(attempt, findings, was_changed=earlier is not None)
    changes = what_changed(earlier.details, figure.details) if earlier and not status.may_play else []
    return FigureResult(figure, status, findings, waivers, tuple(changes), attempt.readings.get(WEIGHT.key))


def _standing_failures(figure: Figure, record: Sequence[tuple[RecordedEntry, Figure]], limits: Limits) -> _Attempt:
    """A change to the roster ends a figure's passes and waivers, but only an inspector can clear a failure."""
    before = _Attempt()
    for entry, seen in record:
        if seen.version != figure.version:
            before = _Attempt() if entry.action is Action.AGAIN else before
            before.add(entry)
    if not before.done:
        return before
    failed = {finding.check for finding in before.findings(figure, limits, {}) if finding.failed}
    return _Attempt({key: value for key, value in before.readings.items() if key in failed}, before.faults)


def _status(attempt: _Attempt, findings: tuple[Finding, ...], *, was_changed: bool) -> FigureStatus:
    failed = {finding.check for finding in findings if finding.failed}
    if failed - attempt.waivers.keys():
        return FigureStatus.FAILED
    if not attempt.done:
        return FigureStatus.CHANGED if was_changed else FigureStatus.NOT_CHECKED
    if any(finding.verdict is Verdict.INCOMPLETE for finding in findings):
        return FigureStatus.SPOT_CHECK if Action.SPOT_CHECK in attempt.done else FigureStatus.IN_PROGRESS
    return FigureStatus.WAIVED if failed else FigureStatus.PASSED
