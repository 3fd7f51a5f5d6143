"""The book of a phone that went on scoring while another phone had the game's book."""

from dataclasses import dataclass

from games.tableside.models import NOT_CHOSEN, NOT_YOUR_BOOK, Scorebook, Tap
from games.tableside.rules.book import Book, replay
from games.tableside.rules.events import TapKind
from games.tableside.rules.two_books import WORTH_ASKING


@dataclass(frozen=True)
class OtherBook:
    phone: str
    #: Its taps that have not counted.
    taps: list[Tap]
    book: Book


def other_book_of(scorebook: Scorebook) -> OtherBook | None:
    """The game as that phone showed it: the turns before its own, then its own taps. Of several, the first."""
    first = scorebook.taps.filter(awaits_choice=True, kind__in=WORTH_ASKING).first()
    if first is None or first.turn is None:
        return None
    earlier = [tap for tap in scorebook.counted_taps() if tap.turn is None or tap.turn < first.turn]
    own = scorebook.taps.filter(
        by=first.by_id, phone=first.phone, turn=first.turn, refusal__in=("", NOT_YOUR_BOOK, NOT_CHOSEN)
    )
    # The score is sent only after the coaches have chosen.
    book, _ = replay(scorebook.terms, (tap.event for tap in (*earlier, *own) if tap.kind != TapKind.SEND_SCORE))
    return OtherBook(first.phone, [first, *(tap for tap in own if tap.awaits_choice and tap != first)], book)
