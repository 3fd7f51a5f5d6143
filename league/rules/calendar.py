"""When a gameday is, and the feed that calendar apps subscribe to."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from zoneinfo import ZoneInfo

import icalendar

MOST_ROUNDS = 20
USUAL_LENGTH = datetime.timedelta(hours=6)
REFRESH_EVERY = datetime.timedelta(hours=1)
ONE_DAY = datetime.timedelta(days=1)
HALF_A_DAY = ONE_DAY / 2

Span = tuple[datetime.date, datetime.date]


@dataclass(frozen=True, slots=True, kw_only=True)
class CalendarEvent:
    uid: str
    sequence: int
    changed_at: datetime.datetime
    title: str
    span: Span
    where: str
    description: str
    link: str
    is_canceled: bool


def span_of(day: datetime.date, starts: datetime.time | None, ends: datetime.time | None, zone: ZoneInfo) -> Span:
    """The whole day if it has no time. Otherwise two instants in UTC, each with its own date's daylight saving time."""
    if starts is None:
        return day, day + ONE_DAY
    start = datetime.datetime.combine(day, starts, zone).astimezone(datetime.UTC)
    if ends is None:
        return start, start + USUAL_LENGTH
    end = datetime.datetime.combine(day if ends > starts else day + ONE_DAY, ends, zone).astimezone(datetime.UTC)
    # A start in the hour that the clocks skip is read as an hour later, which can put it after the end.
    return start, max(start, end)


def ends_before_it_starts(starts: datetime.time, ends: datetime.time) -> bool:
    """An evening may run past midnight, but mixing up a.m. and p.m. always makes one of 12 hours or more."""
    start, end = (datetime.datetime.combine(datetime.date.min, time) for time in (starts, ends))
    return end <= start and end + ONE_DAY - start >= HALF_A_DAY


def feed(name: str, events: Iterable[CalendarEvent]) -> bytes:
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Buzzboard//Gamedays//EN")
    calendar.add("version", "2.0")
    calendar.add("name", _text(name))
    calendar.add("x-wr-calname", icalendar.vText(_text(name)))
    calendar.add("refresh-interval", icalendar.vDuration(REFRESH_EVERY), parameters={"VALUE": "DURATION"})
    for event in events:
        calendar.add_component(_component(event))
    if not calendar.subcomponents:
        calendar.add_component(_utc())
    return bytes(calendar.to_ical())


def _utc() -> icalendar.Timezone:
    """The format requires at least one component, and a time zone shows nothing in a calendar app."""
    standard = icalendar.TimezoneStandard()
    standard.add("dtstart", datetime.datetime.fromisoformat("1970-01-01T00:00"))
    standard.add("tzoffsetfrom", datetime.timedelta())
    standard.add("tzoffsetto", datetime.timedelta())
    zone = icalendar.Timezone()
    zone.add("tzid", "UTC")
    zone.add_component(standard)
    return zone


def _component(event: CalendarEvent) -> icalendar.Event:
    component = icalendar.Event()
    properties = {
        "uid": event.uid,
        "sequence": event.sequence,
        "dtstamp": event.changed_at,
        "last-modified": event.changed_at,
        "dtstart": event.span[0],
        "dtend": event.span[1],
        # Some apps show a canceled event like any other, so its title says so too.
        "summary": _text(f"Canceled: {event.title}" if event.is_canceled else event.title),
        "status": "CANCELLED" if event.is_canceled else "CONFIRMED",
        "location": _text(event.where),
        "description": _text(event.description),
        "url": event.link,
    }
    for name, value in properties.items():
        if value != "":
            component.add(name, value)
    return component


def _text(text: str) -> str:
    """The format allows no control character but a line feed."""
    return "\n".join("".join(c for c in line if c >= " " and c != "\x7f") for line in text.splitlines())
