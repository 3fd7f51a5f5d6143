"""Inspecting a team's figures."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime

from django.utils import timezone

from equipment.models.inspections import Inspection, InspectionEntry
from equipment.rules.drafts import Desk, Draft, accept, question_about
from equipment.rules.entries import Action
from equipment.rules.history import Description, tell
from equipment.rules.inspections import Status
from equipment.selectors.inspections import TeamInspection, inspection_of
from equipment.selectors.occasions import Occasion
from league.models.teams import Team
from league.rules.refusals import Conflict, Refusal
from league.selectors.access import Access
from league.selectors.rosters import roster_stamps
from league.services.changes import SeasonChange, change_season, update

#: Readings and ticks are on the inspection's own record, with who and when. Sixty a team would bury the audit log.
_DECISIONS = (Action.BENCH, Action.UNBENCH, Action.WAIVE, Action.SHADE, Action.UNDO)


@dataclass(frozen=True)
class Receipt:
    key: str
    saved: bool
    told: Description


def record_entries(*, by: Access, occasion: Occasion, team: Team, drafts: Sequence[Draft]) -> list[Receipt]:
    """All or nothing. An unlikely reading is asked about."""
    with _inspecting(by, occasion, team) as (change, current):
        change.refuse_a_repeat()
        return [_record(change, occasion, current, draft, may_ask=True) for draft in drafts]


def deliver_entries(*, by: Access, occasion: Occasion, team: Team, drafts: Sequence[Draft]) -> list[Receipt]:
    """For a station's queue, where one entry that is refused must not hold up the others."""
    receipts = []
    with _inspecting(by, occasion, team) as (change, current):
        for draft in drafts:
            try:
                receipts.append(_record(change, occasion, current, draft, may_ask=False))
            except Refusal as refusal:
                receipts.append(Receipt(str(draft.key), saved=False, told=Description(refusal.message)))
    return receipts


def start_afresh(*, by: Access, occasion: Occasion, team: Team) -> None:
    """Begins a new inspection, by today's limits. The earlier one stays on record."""
    with _inspecting(by, occasion, team) as (change, current):
        if current.entries:
            change.ask(f"Every figure of {team} will have to be inspected again. The earlier record is kept.")
        if current.entries or current.limits != occasion.limits:
            _begin(change, occasion, current)


@contextmanager
def _inspecting(by: Access, occasion: Occasion, team: Team) -> Iterator[tuple[SeasonChange, TeamInspection]]:
    with change_season(team.season, by=by, affects_table=False) as change:
        if not occasion.inspects_teams:
            raise Conflict("This season has no inspection. That is an equipment setting.")
        current = inspection_of(team, occasion)
        yield change, current
        if current.inspection:
            _sum_up(change, current, current.inspection)


def _sum_up(change: SeasonChange, current: TeamInspection, inspection: Inspection) -> None:
    summary, stamp = current.judge().summary, str(roster_stamps([current.team])[current.team.pk])
    had_passed = inspection.summary.get("status") == Status.PASSED and inspection.roster_stamp == stamp
    if summary.status is Status.PASSED and not had_passed:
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
    change: SeasonChange, occasion: Occasion, current: TeamInspection, draft: Draft, *, may_ask: bool
) -> Receipt:
    if stored := InspectionEntry.objects.filter(key=draft.key).select_related("inspection").first():
        if stored.inspection.team_id != current.team.pk:
            raise Conflict("That key belongs to an entry about another team.")
        return Receipt(str(draft.key), saved=True, told=tell(stored.entry, stored.inspection.limits))
    entry = accept(draft, Desk(current.roster, [row.entry for row in current.entries], current.limits))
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
    told = tell(entry, current.limits)
    if told.failed or entry.action in _DECISIONS:
        reason = entry.note if entry.action is Action.WAIVE else ""
        change.record(f"inspection.{entry.action}", f"{current.team}: {told.text}", reason=reason)
    return Receipt(entry.key, saved=True, told=told)


def _time_of(draft: Draft, current: TeamInspection) -> datetime:
    """Entries count in the order of their times, so one made after the clock was set back must still come last."""
    now = timezone.now()
    latest = max((row.made_at for row in current.entries), default=now)
    return latest if latest > now else min(draft.made_at or now, now)
