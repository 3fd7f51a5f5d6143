"""A short way to write down a game."""

from games.rules.scores import Place
from games.tableside.rules.book import Book
from games.tableside.rules.events import Event, TapKind
from games.tableside.rules.state import Terms
from games.tableside.rules.timing import Timing

HOME, AWAY = Place.HOME, Place.AWAY
NAMES = {HOME: "Akron", AWAY: "Bexley"}
END_REGULATION = (("second-half",), ("full-time",))


class ScoredGame:
    """A book and a wall clock, in seconds."""

    def __init__(self, *taps, needs_winner=False, **timing):
        self.book = Book(Terms(Timing(**timing), needs_winner))
        self.now = 0
        self.count = 0
        for tap in taps:
            self.tap(*tap)

    @property
    def state(self):
        return self.book.state

    @property
    def score(self):
        return self.state.home, self.state.away

    @property
    def seconds_left(self):
        return self.state.clock.seconds_left(self.now)

    def wait(self, seconds):
        self.now += round(seconds * 1000)

    def tap(self, kind, side=None, **details):
        self.count += 1
        key = f"tap-{self.count}"
        self.book = self.book.record(Event(key, TapKind(kind), self.now, side, **details))
        return key
