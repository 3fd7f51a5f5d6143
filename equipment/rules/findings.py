"""What one check found, and how a reading is compared with its limit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from functools import cached_property

from equipment.rules.measures import WEIGHT, Measure


class Verdict(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    INCOMPLETE = "incomplete"

    @property
    def label(self) -> str:
        return {"pass": "Passed", "fail": "Failed", "incomplete": "Not checked"}[self]


class CheckMethod(StrEnum):
    MEASURED = "measured"
    GAUGE = "gauge"
    EYE = "eye"
    ROSTER = "roster"
    NONE = "not-checked"

    @property
    def label(self) -> str:
        names = {"gauge": "Fits the gauge", "eye": "By eye", "roster": "From the roster", "not-checked": "Not checked"}
        return names.get(self, "Measured")


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    label: str
    verdict: Verdict
    method: CheckMethod
    reading: str = ""
    limit: str = ""
    #: For a failure: what was read, and how far it is from the limit. For a pass: a note, if it has one.
    message: str = ""

    @property
    def failed(self) -> bool:
        return self.verdict is Verdict.FAIL


@dataclass(frozen=True)
class Bound:
    """The readings that pass, both ends included."""

    measure: Measure
    least: Decimal | None = None
    most: Decimal | None = None
    #: A legal reading beyond one of these passes with a note.
    usual_least: Decimal | None = None
    usual_most: Decimal | None = None
    #: Not every figure has a passing device or a rubber strip, so those are judged only where they are measured.
    optional: bool = False

    @cached_property
    def text(self) -> str:
        show = self.measure.show
        if self.least is not None and self.most is not None:
            return show(self.most) if self.least == self.most else f"{show(self.least)} to {show(self.most)}"
        if self.most is not None:
            return f"at most {show(self.most)}" if self.most else "not allowed"
        return "no limit" if self.least is None else f"at least {show(self.least)}"

    def judge(self, subject: str, value: Decimal) -> Finding:
        reading = self.measure.show(value)
        fault = self._fault(value)
        remark = fault or self._note(value)
        message = f"{subject} {self.measure.phrase.format(reading)}: {remark}." if remark else ""
        verdict = Verdict.FAIL if fault else Verdict.PASS
        return Finding(self.measure.key, self.measure.label, verdict, CheckMethod.MEASURED, reading, self.text, message)

    def unmeasured(self, *, fits_gauge: bool) -> Finding:
        verdict, method = (Verdict.PASS, CheckMethod.GAUGE) if fits_gauge else (Verdict.INCOMPLETE, CheckMethod.NONE)
        return Finding(self.measure.key, self.measure.label, verdict, method, limit=self.text)

    def _fault(self, value: Decimal) -> str:
        show = self.measure.show
        if self.most is not None and value > self.most:
            return f"{show(value - self.most)} over the {show(self.most)} limit" if self.most else "none is allowed"
        if self.least is not None and value < self.least:
            return f"{show(self.least - value)} under the {show(self.least)} minimum"
        return ""

    def _note(self, value: Decimal) -> str:
        if self.usual_least is not None and value < self.usual_least:
            return f"accepted, though under the usual {self.measure.show(self.usual_least)}"
        if self.usual_most is not None and value > self.usual_most:
            return f"accepted, though over the usual {self.measure.show(self.usual_most)}"
        return ""


def judge_readings(
    subject: str, bounds: Iterable[Bound], readings: Mapping[str, Decimal], *, fits_gauge: bool = False
) -> list[Finding]:
    """One finding for each limit. `fits_gauge` passes the dimensions that were not measured, but never weight."""
    findings = []
    for bound in bounds:
        value = readings.get(bound.measure.key)
        if value is not None and not bound.measure.is_nothing(value):
            findings.append(bound.judge(subject, value))
        elif not bound.optional:
            findings.append(bound.unmeasured(fits_gauge=fits_gauge and bound.measure is not WEIGHT))
    return findings


def overall(findings: Iterable[Finding]) -> Verdict:
    verdicts = {finding.verdict for finding in findings}
    return next((verdict for verdict in (Verdict.FAIL, Verdict.INCOMPLETE) if verdict in verdicts), Verdict.PASS)
