"""The committee's announcements."""

from typing import Any

from league.models.front_page import Announcement
from league.rules.refusals import Conflict
from league.selectors.access import Access
from league.services.changes import change_league, update


def post_announcement(*, by: Access, **details: Any) -> Announcement:
    """`details` are the title, and any of body, is_pinned and shown_until."""
    with change_league(by=by) as change:
        change.refuse_a_repeat()
        announcement = by.league.announcements.create(**details)
        change.record("announcement.posted", f"Announced “{announcement}”")
    return announcement


def edit_announcement(*, by: Access, announcement: Announcement, **details: Any) -> Announcement:
    with change_league(by=by) as change:
        announcement = _reread(by, announcement)
        if changes := update(announcement, details):
            change.record("announcement.edited", f"Changed the announcement “{announcement}”", changes=changes)
    return announcement


def remove_announcement(*, by: Access, announcement: Announcement) -> None:
    with change_league(by=by) as change:
        announcement = _reread(by, announcement)
        change.ask(f"The announcement “{announcement}” will be removed.")
        changes = {"text": (announcement.body, None)}
        change.record("announcement.removed", f"Removed the announcement “{announcement}”", changes=changes)
        announcement.delete()


def _reread(by: Access, announcement: Announcement) -> Announcement:
    fresh = by.league.announcements.filter(pk=announcement.pk).first()
    if fresh is None:
        raise Conflict("That announcement has just been removed.")
    return fresh
