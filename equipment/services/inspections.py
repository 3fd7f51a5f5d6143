"""Inspecting a team's figures."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime

from django.utils import timezone

from equipment.models.inspections import Inspection, InspectionEntry
from equipment.rules.drafts import EntryDraft, InspectionState, accept, question_about
from equipment.rules.entries import Action
from equipment.rules.history import describe_entry
from equipment.rules.inspections import TeamStatus
from equipment.selectors.inspections import TeamInspection, inspection_of, summary_stamp
from equipment.selectors.occasions import Occasion
from league.models.teams import Team
from league.rules.refusals import Conflict, Refusal
from league.selectors.access import Access
from league.selectors.rosters import roster_stamps
from league.services.changes import SeasonChange, change_season, update

#: Only these and failures are audited. Sixty readings per team would bury the log, and the inspection keeps them.
_DECISIONS = (Action.BENCH, Action.UNBENCH, Action.WAIVE, Action.SHADE, Action.ACCEPT, Action.UNDO)


@dataclass(frozen=True)
class Receipt:
    key: str
    saved: bool
    text: str
    failed: bool = False


def record_entries(*, by: Access, occasion: Occasion, team: Team, drafts: Sequence[EntryDraft]) -> list[Receipt]:
    """Stores all the entries or none. An unlikely reading needs the inspector's consent."""
    with _inspecting(by, occasion, team) as (change, current):
        change.refuse_a_repeat()
        return [_record(change, occasion, current, draft, may_ask=True) for draft in drafts]


def deliver_entries(*, by: Access, occasion: Occasion, team: Team, drafts: Sequence[EntryDraft]) -> list[Receipt]:
    """Stores a station's queue of entries. One that is refused does not stop the others."""
    receipts = []
    with _inspecting(by, occasion, team) as (change, current):
        for draft in drafts:
            try:
                receipts.append(_record(change, occasion, current, draft, may_ask=False))
            except Refusal as refusal:
                receipts.append(Receipt(str(draft.key), saved=False, text=refusal.message))
    return receipts


def restart_inspection(*, by: Access, occasion: Occasion, team: Team) -> None:
    """Begins a new inspection, by today's limits. The earlier one stays on record."""
    with _inspecting(by, occasion, team) as (change, current):
        if current.entries:
            change.ask(f"Every figure of {team} will have to be inspected again. The earlier record is kept.")
        if current.entries or current.limits != occasion.limits:
            _begin(change, occasion, current)


@contextmanager
def _inspecting(by: Access, occasion: Occasion, team: Team) -> Iterator[tuple[SeasonChange, TeamInspection]]:
    with change_season(team.season, by=by, affects_standings=False) as change:
        if not occasion.inspects_teams:
            raise Conflict("Inspections are turned off in this season's equipment settings.")
        current = inspection_of(team, occasion)
        yield change, current
        if current.inspection:
            _store_summary(change, current, current.inspection)


def _store_summary(change: SeasonChange, current: TeamInspection, inspection: Inspection) -> None:
    summary, stamp = current.judge().summary, summary_stamp(roster_stamps([current.team])[current.team.pk])
    had_passed = inspection.summary.get("status") == TeamStatus.PASSED and inspection.roster_stamp == stamp
    if summary.status is TeamStatus.PASSED and not had_passed:
        change.record("inspection.passed", f"{current.team}: {summary.label.lower()}")
    update(inspection, {"summary": asdict(summary), "roster_stamp": stamp})


def _begin(change: SeasonChange, occasion: Occasion, current: TeamInspection) -> Inspection:
    inspection = current.team.inspections.create(
        gameday=occasion.gameday,
        judged_by=occasion.limits.as_json(),
        presented=[figure.id for figure in current.roster],
    )
    current.inspection, current.entries, current.limits = inspection, [], occasion.limits
    change.record("inspection.started", f"Started inspecting {current.team}")
    return inspection


def _record(
    change: SeasonChange, occasion: Occasion, current: TeamInspection, draft: EntryDraft, *, may_ask: bool
) -> Receipt:
    if stored := InspectionEntry.objects.filter(key=draft.key).select_related("inspection").first():
        if stored.inspection.team_id != current.team.pk:
            raise Conflict("That key belongs to an entry about another team.")
        description = describe_entry(stored.entry, stored.inspection.limits)
        return Receipt(str(draft.key), saved=True, text=description.text, failed=description.failed)
    entry = accept(draft, InspectionState(current.roster, [row.entry for row in current.entries], current.limits))
    if not draft.confirmed and (question := question_about(entry)):
        if not may_ask:
            raise Refusal(question)
        change.ask(question)
    row = InspectionEntry.objects.create(
        inspection=current.inspection or _begin(change, occasion, current),
        key=draft.key,
        action=entry.action,
        figures=[figure.as_json() for figure in entry.figures],
        subject=entry.check,
        value=entry.value,
        note=entry.note,
        inspector=change.by.user,
        made_at=_time_of(draft, current),
    )
    current.entries = sorted([*current.entries, row], key=lambda each: (each.made_at, each.pk))
    description = describe_entry(entry, current.limits)
    if description.failed or entry.action in _DECISIONS:
        reason = entry.note if entry.action is Action.WAIVE else ""
        change.record(f"inspection.{entry.action}", f"{current.team}: {description.text}", reason=reason)
    return Receipt(entry.key, saved=True, text=description.text, failed=description.failed)


def _time_of(draft: EntryDraft, current: TeamInspection) -> datetime:
    """Entries count in the order of their times, so one made after the clock was set back must still come last."""
    now = timezone.now()
    latest = max((row.made_at for row in current.entries), default=now)
    return latest if latest > now else min(draft.made_at or now, now)
