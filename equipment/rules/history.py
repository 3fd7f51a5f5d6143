"""An inspection's entries, in words."""

from dataclasses import dataclass

from equipment.rules.entries import Action, RecordedEntry
from equipment.rules.eye import EYE_CHECKS
from equipment.rules.figures import figure_bounds
from equipment.rules.limits import Limits
from equipment.rules.measures import MEASURES
from equipment.rules.rosters import ROSTER_RULES


@dataclass(frozen=True, slots=True)
class EntryDescription:
    text: str
    failed: bool = False


_PLAIN = {
    Action.GAUGE: "Fits the gauge: {who}.",
    Action.EYE: "Checked by eye: {who}.",
    Action.AGAIN: "{who} is being inspected again.",
    Action.BENCH: "{who} is benched.",
    Action.UNBENCH: "{who} is off the bench.",
    Action.SPOT_CHECK: "The team passed on a spot check.",
    Action.ACCEPT: "The committee accepted the removal of {who}.",
    Action.UNDO: "An entry was undone.",
}


def describe_entry(entry: RecordedEntry, limits: Limits) -> EntryDescription:
    who = entry.figures[0].label if len(entry.figures) == 1 else f"{len(entry.figures)} figures"
    if entry.action is Action.MEASURE:
        return _measurement(entry, limits)
    if entry.action is Action.SHADE:
        return EntryDescription(f"The inspector counts {entry.check} as {entry.note}.")
    if entry.action is Action.WAIVE:
        what = ROSTER_RULES.get(entry.check) or f"{' and '.join(map(_check_name, entry.check.split()))} for {who}"
        return EntryDescription(f"The committee waived {what}: {entry.note}")
    failed = entry.action is Action.FAULT
    text = EYE_CHECKS[entry.check].fault(who).message if failed else _PLAIN[entry.action].format(who=who)
    return EntryDescription(f"{text} Note: {entry.note}" if entry.note else text, failed)


def _measurement(entry: RecordedEntry, limits: Limits) -> EntryDescription:
    assert entry.value is not None
    figure, measure = entry.figures[0], MEASURES[entry.check]
    sentence = f"{figure.label} {measure.phrase.format(measure.show(entry.value))}"
    bound = next((bound for bound in figure_bounds(figure.details.kind, limits) if bound.measure is measure), None)
    if bound is None:
        return EntryDescription(f"{sentence}: it has no such limit.")
    finding = bound.judge(figure.label, entry.value)
    return EntryDescription(finding.message or f"{sentence}: within the limit.", finding.failed)


def _check_name(key: str) -> str:
    check = MEASURES.get(key) or EYE_CHECKS.get(key)
    return check.label.lower() if check else key
