"""Checks what an inspector sends, and turns it into an entry that can be stored."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from uuid import UUID, uuid4

from equipment.rules.entries import Action, Figure, RecordedEntry, in_force
from equipment.rules.figures import figure_eye_checks
from equipment.rules.findings import Verdict
from equipment.rules.inspections import TeamResult, judge_team
from equipment.rules.limits import Limits
from equipment.rules.measures import MEASURES, WEIGHT
from equipment.rules.readings import read
from equipment.rules.rosters import ROSTER_RULES
from equipment.rules.uniforms import Shade, normalize_color
from league.rules.players import MEASUREMENTS
from league.rules.refusals import Conflict, Refusal

LARGEST_BATCH = 100


@dataclass(frozen=True, slots=True)
class EntryDraft:
    action: Action
    #: Each player's id, with the version that the inspector had on screen, if known.
    #: For the gauge and the checks by eye, no players means all the rest.
    players: Mapping[int, int | None] = field(default_factory=dict)
    check: str = ""
    reading: str = ""
    note: str = ""
    #: The inspector was asked about an unlikely reading, and confirmed it.
    confirmed: bool = False
    key: UUID = field(default_factory=uuid4)
    made_at: datetime.datetime | None = None


@dataclass(frozen=True, slots=True)
class InspectionState:
    """An inspection so far. Judging it is slow, so only the actions that need the verdicts call `judge`."""

    roster: Sequence[Figure]
    entries: Sequence[RecordedEntry]
    limits: Limits

    def judge(self) -> TeamResult:
        return judge_team(self.roster, self.entries, self.limits)


def accept(draft: EntryDraft, state: InspectionState) -> RecordedEntry:
    """Raises a Refusal that says why, if the entry makes no sense."""
    return _ACCEPT[draft.action](draft, state)


def question_about(entry: RecordedEntry) -> str:
    """What to ask before an unlikely reading is stored."""
    question = "" if entry.value is None else MEASURES[entry.check].question(entry.value)
    return question and f"{entry.figures[0].label}: {question}"


def _entry(
    draft: EntryDraft, figures: Sequence[Figure] = (), check: str = "", value: Decimal | None = None
) -> RecordedEntry:
    return RecordedEntry(str(draft.key), draft.action, tuple(figures), check, value, draft.note)


def _one_figure(draft: EntryDraft, state: InspectionState) -> Figure:
    if len(draft.players) != 1:
        raise Refusal("Choose one figure.", field="players")
    ((player_id, version),) = draft.players.items()
    figure = next((figure for figure in state.roster if figure.id == player_id), None)
    if figure is None:
        raise Conflict("That figure is not on this team's roster.")
    if version not in (None, figure.version):
        raise Conflict(f"{figure.label} was changed on the roster after you opened it. Inspect it again.")
    return figure


def _on_screen(draft: EntryDraft, state: InspectionState) -> Sequence[Figure]:
    """An entry about many figures leaves out any that were added or changed after the inspector saw them."""
    if not draft.players:
        return state.roster
    return [figure for figure in state.roster if draft.players.get(figure.id, 0) in (None, figure.version)]


def _measure(draft: EntryDraft, state: InspectionState) -> RecordedEntry:
    figure, key = _one_figure(draft, state), draft.check or WEIGHT.key
    if key not in MEASUREMENTS:
        raise Refusal(f"A figure's measurements are {', '.join(MEASUREMENTS)}.", field="check")
    try:
        value = read(draft.reading, MEASURES[key].unit)
    except ValueError as error:
        raise Refusal(str(error), field="reading") from error
    entry = _entry(draft, [figure], key, value)
    if MEASURES[key].is_nothing(value):
        raise Refusal(question_about(entry), field="reading")
    return entry


def _check_off(draft: EntryDraft, state: InspectionState) -> RecordedEntry:
    if len(draft.players) == 1:
        return _entry(draft, [_one_figure(draft, state)])
    if draft.players:
        figures = _on_screen(draft, state)
    else:
        figures = [result.figure for result in state.judge().figures if result.awaits(draft.action)]
    if not figures:
        raise Conflict("No figure is waiting for that check.")
    return _entry(draft, figures)


def _fault(draft: EntryDraft, state: InspectionState) -> RecordedEntry:
    figure = _one_figure(draft, state)
    keys = [check.key for check in figure_eye_checks(figure.details, state.limits)]
    if draft.check not in keys:
        raise Refusal(f"The checks by eye on {figure.label} are {', '.join(keys)}.", field="check")
    return _entry(draft, [figure], draft.check)


def _about_one_figure(draft: EntryDraft, state: InspectionState) -> RecordedEntry:
    return _entry(draft, [_one_figure(draft, state)])


def _waive(draft: EntryDraft, state: InspectionState) -> RecordedEntry:
    if not draft.note:
        raise Refusal("A waiver needs a reason.", field="note")
    team = state.judge()
    if draft.check in ROSTER_RULES:
        if all(fault.rule != draft.check for fault in team.faults):
            raise Conflict(f"The roster does not break {ROSTER_RULES[draft.check]}.")
        return _entry(draft, _on_screen(draft, state), draft.check)
    figure = _one_figure(draft, state)
    failed = [finding.check for result in team.figures if result.figure == figure for finding in result.failures]
    if draft.check:
        failed = [check for check in failed if check == draft.check]
    if not failed:
        raise Conflict(f"{figure.label} has no such failure to waive.")
    return _entry(draft, [figure], " ".join(failed))


def _shade(draft: EntryDraft, state: InspectionState) -> RecordedEntry:
    if draft.note not in list(Shade):
        raise Refusal("A color counts as dark or light.", field="note")
    name = normalize_color(draft.check)
    if not name or all(normalize_color(figure.details.jersey) != name for figure in state.roster):
        raise Refusal("No one on this roster wears that color.", field="check")
    return _entry(draft, check=name)


def _spot_check(draft: EntryDraft, state: InspectionState) -> RecordedEntry:
    entry = _entry(draft, _on_screen(draft, state))
    after = judge_team(state.roster, [*state.entries, entry], state.limits)
    if after.failures:
        raise Conflict(f"A spot check cannot pass a failure. Fix, bench or waive it first: {after.failures[0]}")
    if replacement := _unchecked_replacement(after):
        raise Conflict(f"{replacement.label} replaces a figure that failed. Inspect or bench it before a spot check.")
    if state.roster and not any(result.status.may_play for result in after.figures):
        raise Conflict("Every figure is benched or has just changed, so there is no team to pass.")
    return entry


def _unchecked_replacement(team: TeamResult) -> Figure | None:
    """Taking a failed figure off the roster and adding it again must not get it past the check that it failed."""
    for gone in team.removed:
        was, failed = gone.figure, {finding.check for finding in gone.failures}
        for result in team.figures:
            now = result.figure
            same = now.id > was.id and (now.details.number, now.details.side) == (was.details.number, was.details.side)
            unchecked = {finding.check for finding in result.findings if finding.verdict is Verdict.INCOMPLETE}
            if same and result.status.may_play and failed & unchecked:
                return now
    return None


def _accept_removals(draft: EntryDraft, state: InspectionState) -> RecordedEntry:
    """Leaves out a figure that was still on the inspector's screen."""
    figures = [figure for figure in state.judge().to_accept if figure.id not in draft.players]
    if not figures:
        raise Conflict("No removal is waiting to be accepted.")
    return _entry(draft, figures)


def _undo(draft: EntryDraft, state: InspectionState) -> RecordedEntry:
    if all(entry.key != draft.check for entry in in_force(state.entries)):
        raise Conflict("That entry is not part of this inspection, or is already undone.")
    return _entry(draft, check=draft.check)


_ACCEPT: dict[Action, Callable[[EntryDraft, InspectionState], RecordedEntry]] = {
    Action.MEASURE: _measure,
    Action.GAUGE: _check_off,
    Action.EYE: _check_off,
    Action.FAULT: _fault,
    Action.AGAIN: _about_one_figure,
    Action.BENCH: _about_one_figure,
    Action.UNBENCH: _about_one_figure,
    Action.WAIVE: _waive,
    Action.SHADE: _shade,
    Action.SPOT_CHECK: _spot_check,
    Action.ACCEPT: _accept_removals,
    Action.UNDO: _undo,
}
