"""Who is asking, and which sides of a game are theirs."""

import secrets
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied

from games.dice.models import DiceGame, Opponent, Seat
from games.rules.scores import Place
from league.models.people import User
from league.rules.secrets import hash_secret


def new_key() -> str:
    return secrets.token_hex(24)


@dataclass(frozen=True)
class DicePlayer:
    user: User | None = None
    #: A guest's secret: a browser keeps it in a cookie, and an API client sends it in a header.
    key: str = ""
    address: str = ""

    @property
    def key_hash(self) -> str:
        return hash_secret(self.key)

    def holds(self, seat: Seat) -> bool:
        if seat.user_id:
            return self.user is not None and seat.user_id == self.user.pk
        return bool(self.key) and seat.key_hash == self.key_hash

    def seat_in(self, game: DiceGame) -> Seat | None:
        """The account's seat comes before one that this browser holds as a guest."""
        seats = [seat for seat in game.seats.all() if self.holds(seat)]
        return max(seats, key=lambda seat: seat.user_id is not None, default=None)

    def require_seat(self, game: DiceGame) -> Seat:
        seat = self.seat_in(game)
        if seat is None:
            raise PermissionDenied("You have no seat in this game, so you can only watch it.")
        return seat

    def sides_in(self, game: DiceGame) -> frozenset[Place]:
        """The sides that this player moves: both, on one device."""
        seat = self.seat_in(game)
        if seat is None:
            return frozenset()
        return frozenset(Place if game.opponent == Opponent.ONE_DEVICE else [Place(seat.place)])
