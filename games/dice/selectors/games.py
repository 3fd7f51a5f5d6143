"""Finding games, and a player's record."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.http import Http404
from django.utils import timezone

from games.dice.models import GUEST_GAME_LIFE, DiceGame, Opponent, Seat
from games.dice.selectors.players import DicePlayer
from games.rules.scores import Place, Score
from league.models.people import User


@dataclass(frozen=True)
class DiceRecord:
    wins: int
    losses: int
    ties: int


def expired() -> Q:
    held = Exists(Seat.objects.filter(game=OuterRef("pk"), user__isnull=False))
    return Q(~held, moved_at__lt=timezone.now() - GUEST_GAME_LIFE)


def live_games() -> QuerySet[DiceGame]:
    """A game is gone from the moment it expires, whether or not its row has been deleted yet."""
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    return DiceGame.objects.exclude(expired()).prefetch_related(seats)


def find_game(code: str, *, lock: bool = False) -> DiceGame:
    games = live_games().select_for_update() if lock else live_games()
    if game := games.filter(code=code).first():
        return game
    raise Http404(f"There is no such game. Games without an account are cleared after {GUEST_GAME_LIFE.days} days.")


def games_of(player: DicePlayer) -> QuerySet[DiceGame]:
    """The last one played comes first."""
    held = Q(key_hash=player.key_hash)
    if player.user:
        held |= Q(user=player.user)
    return live_games().filter(pk__in=Seat.objects.filter(held).values("game"))


def result_for(place: str, home_score: int, away_score: int) -> str:
    winner = Score(home_score, away_score).leader
    return "tied" if winner is None else "won" if winner is Place(place) else "lost"


def records_of(user: User) -> dict[Opponent, DiceRecord]:
    finished = user.dice_seats.filter(game__over=True)
    rows = finished.values_list("game__opponent", "place", "game__home_score", "game__away_score")
    results = Counter((opponent, result_for(place, home, away)) for opponent, place, home, away in rows)
    return {kind: DiceRecord(results[kind, "won"], results[kind, "lost"], results[kind, "tied"]) for kind in Opponent}


def overall(records: dict[Opponent, DiceRecord]) -> DiceRecord:
    each = records.values()
    return DiceRecord(sum(one.wins for one in each), sum(one.losses for one in each), sum(one.ties for one in each))
