"""The scorebook: events are only ever added, and the game is whatever they add up to."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from games.tableside.rules.events import POINTS, Event, Kind, NotAllowed
from games.tableside.rules.moves import ALREADY_SENT, apply
from games.tableside.rules.state import Phase, State, Terms


@dataclass(frozen=True, slots=True)
class Entry:
    """An event that stands, with the game on either side of it."""

    event: Event
    before: State
    after: State


@dataclass(frozen=True, slots=True)
class Book:
    terms: Terms
    entries: tuple[Entry, ...] = ()

    @property
    def state(self) -> State:
        return self.entries[-1].after if self.entries else State.opening(self.terms)

    def record(self, event: Event) -> "Book":
        """The book with one more event. Raises NotAllowed if it cannot happen now."""
        if event.kind is Kind.UNDO:
            return self._without(event.target)
        if self.entries and event.at < self.entries[-1].event.at:
            # Two phones never agree to the millisecond, and time in the book must not run backward.
            event = replace(event, at=self.entries[-1].event.at)
        before = self.state
        return Book(self.terms, (*self.entries, Entry(event, before, apply(before, event))))

    def _without(self, key: str) -> "Book":
        """The last event can always be taken back, and so can an earlier score while the halves last."""
        if self.state.phase is Phase.SENT:
            raise NotAllowed(ALREADY_SENT)
        index = next((index for index, entry in enumerate(self.entries) if entry.event.key == key), None)
        if index is None:
            raise NotAllowed("That is not in the book, so there is nothing to undo.")
        book, later = Book(self.terms, self.entries[:index]), self.entries[index + 1 :]
        if later and (self.entries[index].event.kind not in POINTS or self.state.phase is not Phase.REGULATION):
            raise NotAllowed("Undo what came after it first.")
        try:
            for entry in later:
                book = book.record(entry.event)
        except NotAllowed:
            raise NotAllowed("Undo what came after it first.") from None
        return book


def replay(terms: Terms, events: Iterable[Event]) -> Book:
    """Any list of events gives a possible game: those that could not have happened are passed over."""
    book = Book(terms)
    for event in events:
        with suppress(NotAllowed):
            book = book.record(event)
    return book
