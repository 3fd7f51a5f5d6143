"""The book of a phone that went on scoring while another phone had the game's book, and the books not chosen."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.tableside.models import NOT_CHOSEN, NOT_YOUR_BOOK, Scorebook, Tap
from games.tableside.rules.book import Book, replay
from games.tableside.rules.events import TapKind
from games.tableside.rules.two_books import WORTH_ASKING, merge

#: The refusals of taps that are in some phone's book.
_IN_A_BOOK = ("", NOT_YOUR_BOOK, NOT_CHOSEN)


@dataclass(frozen=True)
class OtherBook:
    phone: str
    #: Its taps that await the choice.
    taps: list[Tap]
    book: Book


def other_book_of(scorebook: Scorebook) -> OtherBook | None:
    """The game as that phone showed it: the turns before its own, then its own taps. Of several, the first."""
    first = scorebook.taps.filter(awaits_choice=True, kind__in=WORTH_ASKING).first()
    if first is None or first.turn is None:
        return None
    own = scorebook.taps.filter(by=first.by_id, phone=first.phone, turn=first.turn, refusal__in=_IN_A_BOOK)
    book = _unsent_book(scorebook, (*_counted_before(scorebook, first.turn), *own))
    return OtherBook(first.phone, [first, *(tap for tap in own if tap.awaits_choice and tap != first)], book)


def set_aside_books(scorebook: Scorebook) -> dict[int, OtherBook]:
    """By id, oldest first."""
    return {
        each["id"]: OtherBook(each["phone"], [], _unsent_book(scorebook, _taps_with(scorebook, each["keys"])))
        for each in scorebook.set_aside
    }


def merged_book(scorebook: Scorebook, book: Book, other: Book) -> Book | None:
    undos = scorebook.taps.filter(kind=TapKind.UNDO, refusal__in=_IN_A_BOOK)
    return merge(book, other, set(undos.values_list("target", flat=True)))


def _counted_before(scorebook: Scorebook, turn: int) -> list[Tap]:
    """The taps that counted when that turn began, whatever has been chosen since."""
    then = next((each for each in scorebook.replaced if each["turn"] >= turn), None)
    taps = _taps_with(scorebook, then["keys"]) if then else scorebook.counted_taps()
    return [tap for tap in taps if tap.turn is None or tap.turn < turn]


def _taps_with(scorebook: Scorebook, keys: list[str]) -> list[Tap]:
    taps = {tap.key: tap for tap in scorebook.taps.filter(key__in=keys)}
    return [taps[key] for key in keys]


def _unsent_book(scorebook: Scorebook, taps: Iterable[Tap]) -> Book:
    """The score is sent only after the coaches have chosen."""
    book, _ = replay(scorebook.terms, (tap.event for tap in taps if tap.kind != TapKind.SEND_SCORE))
    return book
