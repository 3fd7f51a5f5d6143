"""From what an inspector sends to an entry that can be stored."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from uuid import UUID, uuid4

from equipment.rules.entries import Action, Entry, Figure, in_force
from equipment.rules.figures import figure_eye_checks
from equipment.rules.inspections import TeamResult, judge_team
from equipment.rules.limits import Limits
from equipment.rules.measures import MEASURES, WEIGHT
from equipment.rules.readings import read
from equipment.rules.rosters import ROSTER_RULES
from equipment.rules.uniforms import Shade, colour
from league.rules.players import MEASUREMENTS
from league.rules.refusals import Conflict, Refusal

LARGEST_BATCH = 100


@dataclass(frozen=True, slots=True)
class Draft:
    action: Action
    #: Each player's id, with the version that the inspector had on screen, if known.
    #: For the gauge and the checks by eye, no players means all the rest.
    players: Mapping[int, int | None] = field(default_factory=dict)
    check: str = ""
    reading: str = ""
    note: str = ""
    #: The inspector was asked about an unlikely reading, and stands by it.
    confirmed: bool = False
    key: UUID = field(default_factory=uuid4)
    made_at: datetime.datetime | None = None


@dataclass(frozen=True, slots=True)
class Desk:
    """An inspection as it stands. Only the actions that depend on its verdicts pay for working them out."""

    roster: Sequence[Figure]
    entries: Sequence[Entry]
    limits: Limits

    def judge(self) -> TeamResult:
        return judge_team(self.roster, self.entries, self.limits)


def accept(draft: Draft, desk: Desk) -> Entry:
    """Raises a Refusal that says why, if the entry makes no sense."""
    return _ACCEPT[draft.action](draft, desk)


def question_about(entry: Entry) -> str:
    """What to ask before an unlikely reading is stored."""
    question = "" if entry.value is None else MEASURES[entry.check].question(entry.value)
    return question and f"{entry.figures[0].details.label}: {question}"


def _entry(draft: Draft, figures: Sequence[Figure] = (), check: str = "", value: Decimal | None = None) -> Entry:
    return Entry(str(draft.key), draft.action, tuple(figures), check, value, draft.note)


def _one_figure(draft: Draft, desk: Desk) -> Figure:
    if len(draft.players) != 1:
        raise Refusal("Choose one figure.", field="players")
    ((player_id, version),) = draft.players.items()
    figure = next((figure for figure in desk.roster if figure.id == player_id), None)
    if figure is None:
        raise Conflict("That figure is not on this team's roster.")
    if version not in (None, figure.version):
        raise Conflict(f"{figure.details.label} was changed on the roster in the meantime. Inspect it as it is now.")
    return figure


def _on_screen(draft: Draft, desk: Desk) -> Sequence[Figure]:
    """An entry about many figures leaves out any that were added or changed after the inspector saw them."""
    if not draft.players:
        return desk.roster
    return [figure for figure in desk.roster if draft.players.get(figure.id, 0) in (None, figure.version)]


def _measure(draft: Draft, desk: Desk) -> Entry:
    figure, key = _one_figure(draft, desk), draft.check or WEIGHT.key
    if key not in MEASUREMENTS:
        raise Refusal(f"A figure's measures are {', '.join(MEASUREMENTS)}.", field="check")
    try:
        value = read(draft.reading, MEASURES[key].unit)
    except ValueError as error:
        raise Refusal(str(error), field="reading") from error
    entry = _entry(draft, [figure], key, value)
    if MEASURES[key].is_nothing(value):
        raise Refusal(question_about(entry), field="reading")
    return entry


def _tick(draft: Draft, desk: Desk) -> Entry:
    if len(draft.players) == 1:
        return _entry(draft, [_one_figure(draft, desk)])
    if draft.players:
        figures = _on_screen(draft, desk)
    else:
        figures = [result.figure for result in desk.judge().figures if result.awaits(draft.action)]
    if not figures:
        raise Conflict("No figure is waiting for that check.")
    return _entry(draft, figures)


def _fault(draft: Draft, desk: Desk) -> Entry:
    figure = _one_figure(draft, desk)
    keys = [check.key for check in figure_eye_checks(figure.details, desk.limits)]
    if draft.check not in keys:
        raise Refusal(f"The checks by eye on {figure.details.label} are {', '.join(keys)}.", field="check")
    return _entry(draft, [figure], draft.check)


def _about_one_figure(draft: Draft, desk: Desk) -> Entry:
    return _entry(draft, [_one_figure(draft, desk)])


def _waive(draft: Draft, desk: Desk) -> Entry:
    if not draft.note:
        raise Refusal("A waiver needs a reason.", field="note")
    team = desk.judge()
    if draft.check in ROSTER_RULES:
        if all(fault.rule != draft.check for fault in team.faults):
            raise Conflict(f"The roster does not break {ROSTER_RULES[draft.check]}.")
        return _entry(draft, _on_screen(draft, desk), draft.check)
    figure = _one_figure(draft, desk)
    failed = [finding.check for result in team.figures if result.figure == figure for finding in result.failures]
    if draft.check:
        failed = [check for check in failed if check == draft.check]
    if not failed:
        raise Conflict(f"{figure.details.label} has no such failure to waive.")
    return _entry(draft, [figure], " ".join(failed))


def _shade(draft: Draft, desk: Desk) -> Entry:
    if draft.note not in list(Shade):
        raise Refusal("A colour counts as dark or as light.", field="note")
    name = colour(draft.check)
    if not name or all(colour(figure.details.jersey) != name for figure in desk.roster):
        raise Refusal("Nobody on this roster wears that colour.", field="check")
    return _entry(draft, check=name)


def _spot_check(draft: Draft, desk: Desk) -> Entry:
    entry = _entry(draft, _on_screen(draft, desk))
    after = judge_team(desk.roster, [*desk.entries, entry], desk.limits)
    if after.failures:
        raise Conflict(f"A spot check cannot pass a failure. Have it mended, benched or waived: {after.failures[0]}")
    if desk.roster and not any(result.status.may_play for result in after.figures):
        raise Conflict("Every figure is benched or has just changed, so there is no team to pass.")
    return entry


def _undo(draft: Draft, desk: Desk) -> Entry:
    if all(entry.key != draft.check for entry in in_force(desk.entries)):
        raise Conflict("That entry is not part of this inspection, or is already undone.")
    return _entry(draft, check=draft.check)


_ACCEPT: dict[Action, Callable[[Draft, Desk], Entry]] = {
    Action.MEASURE: _measure,
    Action.GAUGE: _tick,
    Action.EYE: _tick,
    Action.FAULT: _fault,
    Action.AGAIN: _about_one_figure,
    Action.BENCH: _about_one_figure,
    Action.UNBENCH: _about_one_figure,
    Action.WAIVE: _waive,
    Action.SHADE: _shade,
    Action.SPOT_CHECK: _spot_check,
    Action.UNDO: _undo,
}
