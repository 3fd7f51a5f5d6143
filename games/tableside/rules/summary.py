"""A game's scoring summary, as a newspaper prints it."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.rules.scores import OVERTIME_YARDS_AWARD, Outcome, Place
from games.tableside.rules import wording
from games.tableside.rules.book import Book, BookEntry
from games.tableside.rules.events import POINTS, TapKind


@dataclass(frozen=True, slots=True)
class SummaryLine:
    period: str
    time_left: str
    side: Place
    text: str
    home: int
    away: int


def scoring_summary(book: Book) -> list[SummaryLine]:
    return [line for entry in book.entries for line in _lines(entry)]


def _lines(entry: BookEntry) -> Iterator[SummaryLine]:
    event, after = entry.event, entry.after
    if event.side is None or event.kind not in {*POINTS, TapKind.OVERTIME_PLAY, TapKind.QUIT}:
        return
    period, time_left = wording.period(entry.before), wording.time_left(entry)
    on_yards = after.result.winner if after.result and after.result.outcome is Outcome.OVERTIME_YARDS else None
    played = after.scored(on_yards, -OVERTIME_YARDS_AWARD) if on_yards else after
    yield SummaryLine(period, time_left, event.side, wording.describe_entry(entry), played.home, played.away)
    if on_yards:
        text = f"More yards: {OVERTIME_YARDS_AWARD} points"
        yield SummaryLine(period, time_left, on_yards, text, after.home, after.away)
