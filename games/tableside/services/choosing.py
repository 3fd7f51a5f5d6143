"""Settles which book counts when two phones kept the same game."""

from games.models.games import Game
from games.rules.scores import Score
from games.selectors.games import format_score, is_open_to_reports
from games.services.rounds import note_play_began
from games.tableside.models import NOT_CHOSEN, Scorebook, Tap
from games.tableside.rules.book import Book
from games.tableside.rules.two_books import BookChoice, merge
from games.tableside.selectors.books import replay_book
from games.tableside.selectors.other_books import other_book_of
from games.tableside.services.keeping import lock_scorebook, set_keeper
from games.tableside.services.taps import HAS_RESULT, store_totals
from league.rules.refusals import Conflict
from league.rules.stamps import Seen, has_changed
from league.selectors.access import Access
from league.services.changes import change_season

_DONE = {
    BookChoice.KEEP: "Kept the book",
    BookChoice.USE_OTHER: "Used the other book",
    BookChoice.MERGE: "Merged the books",
}


def choose_book(*, by: Access, game: Game, phone: str, choice: BookChoice, seen: Seen = None) -> None:
    """`seen` is the version at which the books were compared. A phone that changes the book keeps it from then on."""
    with (
        change_season(game.season, by=by, or_coaches=game.coach_ids, affects_standings=False) as change,
        lock_scorebook(game, by=by) as scorebook,
    ):
        game, other = scorebook.game, other_book_of(scorebook)
        if other is None:
            raise Conflict("The book has already been chosen. Check the score.")
        if has_changed(seen, scorebook.version):
            raise Conflict("A book has changed since you looked. Compare them again.")
        book = replay_book(scorebook)
        chosen = {BookChoice.KEEP: book, BookChoice.USE_OTHER: other.book, BookChoice.MERGE: merge(book, other.book)}[
            choice
        ]
        if chosen is None:
            raise Conflict("These books do not fit together. Use one, then tap what it lacks.")
        scorebook.taps.filter(pk__in=[tap.pk for tap in other.taps]).update(awaits_choice=False)
        scorebook.version += 1
        if choice is not BookChoice.KEEP:
            if not is_open_to_reports(game):
                raise Conflict(HAS_RESULT)
            _count_only(scorebook, chosen)
            set_keeper(scorebook, by, phone)
            scorebook.turn += 1
            note_play_began(game)
        was, others, now = (format_score(game, Score(b.state.home, b.state.away)) for b in (book, other.book, chosen))
        changes = {"score": (was, now), "other book": (others, None)}
        change.record("scorebook.chosen", f"{_DONE[choice]} of {game}", changes=changes)


def _count_only(scorebook: Scorebook, book: Book) -> None:
    ranks = {entry.event.key: rank for rank, entry in enumerate(book.entries)}
    scorebook.counted_taps().update(refusal=NOT_CHOSEN, rank=None)
    taps = list(scorebook.taps.filter(key__in=ranks))
    for tap in taps:
        tap.refusal, tap.rank = "", ranks[tap.key]
    Tap.objects.bulk_update(taps, ["refusal", "rank"])
    store_totals(scorebook, book)
