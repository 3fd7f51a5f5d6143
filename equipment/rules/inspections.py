"""The verdict on a whole team, worked out from its roster and its inspection's entries."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from equipment.rules.attempts import FigureResult, FigureStatus, judge_figure
from equipment.rules.entries import Action, Figure, RecordedEntry, in_force
from equipment.rules.limits import Limits
from equipment.rules.rosters import ROSTER_RULES, RosterFault, roster_faults
from equipment.rules.uniforms import Shade

MOST_NAMED = 12
_EntriesByPlayer = dict[int, list[tuple[RecordedEntry, Figure]]]


class TeamStatus(StrEnum):
    NOT_PRESENTED = "not-presented"
    IN_PROGRESS = "in-progress"
    FAILED = "failed"
    PASSED = "passed"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()


@dataclass(frozen=True, slots=True)
class InspectionSummary:
    """The part of a team's verdict that a list of teams shows."""

    status: TeamStatus
    players: int
    to_check: int
    spot_check: bool = False
    failures: Sequence[str] = ()
    changes: Sequence[str] = ()
    #: The changes that end no pass, and wait for the committee to accept them.
    removals: Sequence[str] = ()

    @property
    def label(self) -> str:
        return "Passed on a spot check" if self.spot_check else self.status.label


@dataclass(frozen=True, slots=True)
class TeamResult:
    status: TeamStatus
    figures: tuple[FigureResult, ...]
    #: The roster rules that the figures in play break, and the committee has not waived.
    faults: tuple[RosterFault, ...]
    waived_faults: tuple[tuple[RosterFault, str], ...]
    #: The team passed on a spot check, without every figure being checked.
    spot_check: bool
    shades: Mapping[str, Shade]
    #: What has happened to the roster since it was inspected.
    changes: tuple[str, ...]
    #: The inspected figures that are no longer on the roster, as they were last seen.
    removed: tuple[FigureResult, ...]
    #: Those of them whose removal the committee has not accepted.
    to_accept: tuple[Figure, ...]

    @property
    def label(self) -> str:
        return self.summary.label

    @property
    def failures(self) -> list[str]:
        of_figures = [f.message for r in self.figures if r.status is FigureStatus.FAILED for f in r.failures]
        return [fault.message for fault in self.faults] + of_figures

    @property
    def summary(self) -> InspectionSummary:
        waiting = (FigureStatus.NOT_CHECKED, FigureStatus.IN_PROGRESS, FigureStatus.CHANGED)
        changes, removals = list(self.changes), [_removal(figure) for figure in self.to_accept]
        to_check = sum(result.status in waiting for result in self.figures)
        players = len(self.figures)
        return InspectionSummary(self.status, players, to_check, self.spot_check, self.failures, changes, removals)

    @property
    def tally(self) -> str:
        """Such as "58 passed, 1 failed, 1 benched". Each figure is counted once, however often it was tried."""
        counted = Counter(result.status for result in self.figures)
        return ", ".join(f"{counted[status]} {status.label.lower()}" for status in FigureStatus if counted[status])

    def of(self, player_id: int) -> FigureResult | None:
        return next((result for result in self.figures if result.figure.id == player_id), None)


def judge_team(
    roster: Sequence[Figure], entries: Iterable[RecordedEntry], limits: Limits, presented: Collection[int] | None = None
) -> TeamResult:
    """Judge today's roster by an inspection's entries, oldest first.

    `presented` has the ids of the players who were on the roster when it began.
    """
    entries = in_force(entries)
    shades = {entry.check: Shade(entry.note) for entry in entries if entry.action is Action.SHADE}
    records = _entries_by_player(entries)
    results = tuple(judge_figure(figure, records.get(figure.id, ()), limits, shades) for figure in roster)
    in_play = [result for result in results if result.status is not FigureStatus.BENCHED]
    broken = roster_faults([result.figure.details for result in in_play], limits)
    reasons = [(fault, _waiver(fault, in_play, entries)) for fault in broken]
    faults = tuple(fault for fault, reason in reasons if not reason)
    spot_checked = any(entry.action is Action.SPOT_CHECK for entry in entries)
    statuses = {result.status for result in in_play}
    present = {figure.id for figure in roster}
    gone = [(record[-1][1], record) for player_id, record in records.items() if player_id not in present]
    to_accept = tuple(figure for figure, record in gone if all(each.action is not Action.ACCEPT for each, _ in record))

    if not entries:
        status = TeamStatus.NOT_PRESENTED
    elif faults or FigureStatus.FAILED in statuses:
        status = TeamStatus.FAILED
    elif all(each.may_play for each in statuses) and (in_play or (spot_checked and not roster)):
        status = TeamStatus.PASSED
    else:
        status = TeamStatus.IN_PROGRESS
    return TeamResult(
        status=status,
        figures=results,
        faults=faults,
        waived_faults=tuple((fault, reason) for fault, reason in reasons if reason),
        spot_check=status is TeamStatus.PASSED and (not roster or FigureStatus.SPOT_CHECK in statuses),
        shades=shades,
        changes=(*_added(results, presented), *_changed(results), *map(_removal, to_accept)),
        removed=tuple(judge_figure(figure, record, limits, shades) for figure, record in gone),
        to_accept=to_accept,
    )


def _entries_by_player(entries: Iterable[RecordedEntry]) -> _EntriesByPlayer:
    records = defaultdict(list)
    for entry in entries:
        if not _waives_a_roster_rule(entry):
            for seen in entry.figures:
                records[seen.id].append((entry, seen))
    return records


def _waives_a_roster_rule(entry: RecordedEntry) -> bool:
    return entry.action is Action.WAIVE and entry.check in ROSTER_RULES


def _waiver(fault: RosterFault, in_play: Sequence[FigureResult], entries: Sequence[RecordedEntry]) -> str:
    """The reason for waiving this fault, if any. A waiver covers only the figures on the roster when it was given."""
    at_fault = {result.figure for result in in_play if result.figure.details in fault.players}
    for entry in reversed(entries):
        if _waives_a_roster_rule(entry) and entry.check == fault.rule and at_fault <= set(entry.figures):
            return entry.note
    return ""


def _added(results: Sequence[FigureResult], presented: Collection[int] | None) -> list[str]:
    unchecked = [result.figure for result in results if result.status is FigureStatus.NOT_CHECKED]
    added = [figure.label for figure in unchecked if presented is not None and figure.id not in presented]
    listed = ", ".join(added) if len(added) <= MOST_NAMED else f"{len(added)} figures"
    return [f"Added to the roster: {listed}."] if added else []


def _changed(results: Sequence[FigureResult]) -> list[str]:
    return [f"{result.figure.label}: {'; '.join(result.changes)}." for result in results if result.changes]


def _removal(figure: Figure) -> str:
    return f"{figure.details.label_for(shared=True)} was taken off the roster."
