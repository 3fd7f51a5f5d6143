"""Two phones kept the same game without knowing of each other. Coaches keep one book, or merge the two."""

from enum import StrEnum

from games.tableside.rules.book import Book, replay
from games.tableside.rules.events import POINTS, TapKind

SCORING = frozenset({*POINTS, TapKind.OVERTIME_PLAY})
#: A second book with none of these has only run the clock, and is not worth a question.
WORTH_ASKING = SCORING | {TapKind.UNDO, TapKind.QUIT}


class BookChoice(StrEnum):
    KEEP = "keep"
    USE_OTHER = "use-other"
    MERGE = "merge"


def merge(book: Book, other: Book) -> Book | None:
    """The lines of both books in the order that they were tapped, or None if a score would not fit.

    A halftime or timeout that both have counts once. A score that both have counts twice: only the coaches can tell.
    """
    events = {entry.event.key: entry.event for entry in (*other.entries, *book.entries)}
    unsent = (event for event in events.values() if event.kind is not TapKind.SEND_SCORE)
    merged, refused = replay(book.terms, sorted(unsent, key=lambda event: event.at))
    return None if any(events[key].kind in SCORING for key in refused) else merged
