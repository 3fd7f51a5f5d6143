"""Erasing a coach's personal details. Their teams' results stay."""

import re
from collections.abc import Callable
from typing import Any

from games.models.results import Report, Result
from league.models.audit import AuditEntry
from league.models.dues import Arrangement, Payment
from league.models.people import Coach, Membership, Role
from league.rules.refusals import Conflict
from league.selectors.access import Access
from league.services.changes import change_league, update

ERASED = "(erased)"
Scrub = Callable[[Any], Any]


def erase_coach(*, by: Access, coach: Coach) -> None:
    """Reaches finished seasons too. The account goes as well, unless it belongs to another league or runs the site."""
    with change_league(by=by, needs=Role.COMMISSIONER, or_coaches=[coach.pk], affects_table=True) as change:
        member = Membership.objects.filter(coach=coach).select_related("user").first()
        if member and member.role == Role.COMMISSIONER:
            raise Conflict(f"{coach} is a commissioner. Hand that role on first.")
        change.ask(
            f"The name, town, contact details and sign-in of {coach} will be erased for good, in every season and in "
            "the audit log. Their teams and results stay."
        )
        alias = f"Former coach {coach.pk}"
        names = [coach.name, *([member.user.name] if member else [])]
        details = [coach.email, coach.phone, *([member.user.email] if member else [])]
        scrub = _scrubber(dict.fromkeys(details, ERASED) | dict.fromkeys(names, alias))

        _erase_notes(coach)
        _rename_what_bears_the_name(coach, scrub)
        _erase_in_audit_log(coach, member, scrub, alias)
        coach.links.all().delete()
        blank = dict.fromkeys(("email", "phone", "town", "location"), "")
        update(coach, {"name": alias, "latitude": None, "longitude": None, **blank})
        change.record("coach.erased", f"Erased the personal details of {alias}")
        if member:
            if member.user == by.user:
                change.entries[-1].user, change.entries[-1].who = None, alias
            _close_account(member)


def _scrubber(replacements: dict[str, str]) -> Scrub:
    """Replaces whole words only, so that erasing Al leaves Albany alone."""
    words = sorted(filter(None, replacements), key=len, reverse=True)
    pattern = re.compile("|".join(rf"(?<!\w)({re.escape(word)})(?!\w)" for word in words), re.IGNORECASE)

    def scrub(value: Any) -> Any:
        if isinstance(value, str):
            return pattern.sub(lambda match: replacements[words[(match.lastindex or 1) - 1]], value)
        if isinstance(value, dict):
            return {scrub(key): scrub(inner) for key, inner in value.items()}
        return [scrub(inner) for inner in value] if isinstance(value, list) else value

    return scrub


def _erase_notes(coach: Coach) -> None:
    """Free text about their dues and their games may be about their health or their means."""
    Arrangement.objects.filter(team__coach=coach).update(reason=ERASED)
    Payment.objects.filter(team__coach=coach).update(note="")
    Report.objects.filter(game__sides__team__coach=coach).update(note="")
    Result.objects.filter(game__sides__team__coach=coach).exclude(reason="").update(reason=ERASED)


def _rename_what_bears_the_name(coach: Coach, scrub: Scrub) -> None:
    """Many leagues know a team, or a board, by its coach's name."""
    for team in coach.teams.all():
        if (name := scrub(team.name)[:80]) != team.name:
            update(team, {"name": name, "slug": f"former-coach-{coach.pk}"})
    for board in coach.boards.all():
        update(board, {"name": scrub(board.name)[:80]})


def _erase_in_audit_log(coach: Coach, member: Membership | None, scrub: Scrub, alias: str) -> None:
    teams = list(coach.teams.values_list("name", flat=True))
    entries = list(coach.league.audit_entries.all())
    changed = []
    for entry in entries:
        before = (entry.who, entry.summary, entry.changes, entry.reason)
        entry.summary, entry.changes, entry.reason = scrub(entry.summary), scrub(entry.changes), scrub(entry.reason)
        if member and entry.user_id == member.user_id:
            entry.who = alias
        if entry.action.startswith("coach.") and alias in entry.summary:
            entry.changes = {}
        if entry.reason and any(name in entry.summary for name in teams):
            entry.reason = ERASED
        if before != (entry.who, entry.summary, entry.changes, entry.reason):
            changed.append(entry)
    AuditEntry.objects.bulk_update(changed, ["who", "summary", "changes", "reason"], batch_size=200)


def _close_account(member: Membership) -> None:
    user = member.user
    member.delete()
    AuditEntry.objects.filter(user=user, league=member.league).update(user=None)
    if not (user.is_superuser or user.memberships.exists()):
        user.delete()
