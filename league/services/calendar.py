"""Putting gamedays on the calendar, moving them and taking them off."""

import datetime
from typing import Any

from django.db.models import F, ProtectedError, RestrictedError
from django.utils import timezone
from django.utils.dateformat import time_format

from league.models.calendar import Attendance, Gameday
from league.models.leagues import League, Season, SeasonRevision
from league.rules.refusals import Conflict, Refusal
from league.selectors.access import Access
from league.selectors.calendar import takes_answers
from league.selectors.contacts import mail_addresses, public_link
from league.services.changes import SeasonChange, change_season, count_write, update
from league.services.emails import send_email

#: What the committee says about a gameday.
DETAILS = ("date", "starts_at", "ends_at", "venue", "address", "planned_rounds", "kind", "name", "notes")
_WHEN_AND_WHERE = ("date", "starts_at", "venue", "address")


def gameday_on(change: SeasonChange, date: datetime.date, **details: Any) -> Gameday:
    """The gameday that a game played on `date` belongs to, added to the calendar with `details` if there is none."""
    gameday = change.season.gamedays.filter(date=date, is_cancelled=False).first()
    if gameday is None:
        gameday = change.season.gamedays.create(date=date, **details)
        change.record("gameday.added", f"Added {gameday.title}")
    return gameday


def add_gameday(*, by: Access, season: Season, **details: Any) -> Gameday:
    """`details` are a date and any others of `DETAILS`."""
    with change_season(season, by=by) as change:
        change.refuse_a_repeat()
        gameday = Gameday(season=season, **details)
        _check_date(change, gameday)
        _check_times(gameday)
        gameday.save()
        change.record("gameday.added", f"Added {gameday.title}")
    return gameday


def edit_gameday(*, by: Access, gameday: Gameday, **details: Any) -> None:
    """A new date moves the gameday with its games. Coaches are told, and asked again whether they can come."""
    with change_season(gameday.season, by=by) as change:
        refresh_gameday(gameday)
        title = gameday.title
        moved = {name for name in _WHEN_AND_WHERE if name in details and details[name] != getattr(gameday, name)}
        if not (changes := update(gameday, details)):
            return
        _check_times(gameday)
        if "date" in moved:
            _check_date(change, gameday)
            _clear_attendance(change, gameday)
        mark_changed(gameday)
        change.record("gameday.moved" if moved else "gameday.edited", f"Changed {title}", changes=changes)
        if moved and takes_answers(gameday):
            email_coaches(gameday, f"Changed: {title}", f"It is now {_when_and_where(gameday)}")


def reinstate_gameday(*, by: Access, gameday: Gameday) -> None:
    with change_season(gameday.season, by=by) as change:
        refresh_gameday(gameday)
        if update(gameday, {"is_cancelled": False}):
            _check_date(change, gameday)
            mark_changed(gameday)
            change.record("gameday.reinstated", f"Put {gameday.title} back on the calendar")
            email_coaches(gameday, f"Back on: {gameday.title}", f"It is {_when_and_where(gameday)}")


def remove_gameday(*, by: Access, gameday: Gameday) -> None:
    """For one added by mistake. A gameday that people expect is canceled instead, so that their calendars say so."""
    with change_season(gameday.season, by=by) as change:
        refresh_gameday(gameday)
        try:
            Gameday.objects.filter(pk=gameday.pk).delete()
        except (ProtectedError, RestrictedError):
            raise Conflict(f"{gameday.title} has games, so it cannot be removed. Cancel it instead.") from None
        change.ask(f"{gameday.title} will be taken off the calendar, and no one will be notified.")
        change.record("gameday.removed", f"Removed {gameday.title}")


def refresh_gameday(gameday: Gameday) -> None:
    """A writer calls this once it holds the season's lock."""
    try:
        gameday.refresh_from_db(fields=[*DETAILS, "is_cancelled", "sequence"])
    except Gameday.DoesNotExist:
        raise Conflict("That gameday has just been taken off the calendar.") from None


def refresh_and_refuse_if_canceled(gameday: Gameday) -> None:
    refresh_gameday(gameday)
    if gameday.is_cancelled:
        raise Conflict(f"{gameday.title} is canceled.")


def mark_changed(gameday: Gameday) -> None:
    """Makes calendar apps replace their copy of the event."""
    update(gameday, {"sequence": gameday.sequence + 1, "changed_at": timezone.now()})


def mark_all_changed(league: League) -> None:
    """The same for every gameday of the league, in finished seasons too."""
    # This takes the seasons' locks, which every writer of a gameday takes first.
    count_write(SeasonRevision.objects.filter(season__in=league.seasons.all()))
    Gameday.objects.filter(season__league=league).update(sequence=F("sequence") + 1, changed_at=timezone.now())


def email_coaches(gameday: Gameday, subject: str, news: str) -> None:
    season = gameday.season
    if gameday.date >= season.league.today() and gameday.kind != Gameday.Kind.MAKE_UP:
        coaches = season.teams.filter(withdrawn_on=None, is_guest=False).values_list("coach_id", flat=True)
        link = public_link(season.url("gameday", gameday.pk))
        send_email(league=season.league, to=mail_addresses(coaches), subject=subject, body=f"{news}\n\n{link}\n")


def _check_date(change: SeasonChange, gameday: Gameday) -> None:
    others = change.season.gamedays.filter(date=gameday.date, is_cancelled=False).exclude(pk=gameday.pk)
    if other := others.first():
        change.ask(f"The calendar already has {other.title}. This makes a second entry for that day.")


def _check_times(gameday: Gameday) -> None:
    if gameday.ends_at is not None and gameday.starts_at is None:
        raise Refusal("Enter a start time too.", field="starts_at")


def _clear_attendance(change: SeasonChange, gameday: Gameday) -> None:
    """Answers for the old date do not apply to a future one. Correcting a past date keeps the attendance."""
    rows = Attendance.objects.filter(gameday=gameday)
    if gameday.date > change.season.league.today() and rows.exists():
        change.ask("Coaches' answers and check-ins were for the old date, so they will be cleared.")
        rows.delete()


def _when_and_where(gameday: Gameday) -> str:
    time = f" from {time_format(gameday.starts_at, 'g:i a')}" if gameday.starts_at else ""
    place = f", at {gameday.where}" if gameday.where else ""
    return f"on {gameday.date:%A, %B} {gameday.date.day}{time}{place}".removesuffix(".") + "."
