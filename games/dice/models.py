"""Games of Football Dice. They belong to no league."""

import secrets
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.dice.rules.drive import Call
from games.dice.rules.game import DiceState, Move, Play, replay, state_after
from games.rules.scores import Place
from league.models.people import User
from league.rules.names import name_key

LONGEST_PLAYER_NAME = 20
COLORS = {Place.HOME: "Red", Place.AWAY: "Blue"}
#: How long a game that no account holds is kept after its last move.
GUEST_GAME_LIFE = timedelta(days=30)


def new_code() -> str:
    return secrets.token_hex(8)


def forget_player(collector: Any, field: Any, seats: Any, using: str) -> None:
    """When an account is deleted, the name typed for its seats goes too. Its opponents keep their games."""
    models.SET_NULL(collector, field, seats, using)
    collector.add_field_update(field.model._meta.get_field("name"), "", seats)


class Opponent(models.TextChoices):
    COMPUTER = "computer", "The computer"
    ONE_DEVICE = "one-device", "A friend on this device"
    TWO_DEVICES = "two-devices", "A friend on another device"


class DiceGame(models.Model):
    #: The game's address. Whoever knows it can watch, and take a seat that is open.
    code = models.CharField(max_length=16, unique=True, default=new_code)
    opponent = models.CharField(max_length=16, choices=Opponent)
    own_dice = models.BooleanField(default=False)
    #: The game itself: `[call, [die, ...]]` for each move, in order.
    moves = models.JSONField(default=list)
    #: The score that the moves add up to, kept so that a list of games need not replay them.
    home_score = models.PositiveSmallIntegerField(default=0)
    away_score = models.PositiveSmallIntegerField(default=0)
    over = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)
    moved_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ("-moved_at", "-pk")

    def __str__(self) -> str:
        return " vs. ".join(self.names.values())

    def get_absolute_url(self) -> str:
        return reverse("dice-game", args=[self.code])

    @cached_property
    def plays(self) -> list[Play]:
        return replay(Move(Call(call), tuple(dice)) for call, dice in self.moves)

    @property
    def state(self) -> DiceState:
        return state_after(self.plays)

    @property
    def next_move(self) -> int:
        return len(self.moves) + 1

    @property
    def names(self) -> dict[Place, str]:
        names = {place: str(self.seat(place)) for place in Place}
        if name_key(names[Place.HOME]) == name_key(names[Place.AWAY]):
            return {place: f"{name} ({COLORS[place].lower()})" for place, name in names.items()}
        return names

    @property
    def seat_is_open(self) -> bool:
        return self.opponent == Opponent.TWO_DEVICES and not self.seat(Place.AWAY).taken

    @property
    def cleared_at(self) -> datetime | None:
        """None while an account holds a seat."""
        return None if any(seat.user_id for seat in self.seats.all()) else self.moved_at + GUEST_GAME_LIFE

    def seat(self, place: Place) -> "Seat":
        return next(seat for seat in self.seats.all() if seat.place == place)


class Seat(models.Model):
    """One side of a game. An account holds it, or else whoever has the key; no one holds the computer's."""

    game = models.ForeignKey(DiceGame, models.CASCADE, related_name="seats")
    place = models.CharField(max_length=4, choices=[(place.value, color) for place, color in COLORS.items()])
    taken = models.BooleanField(default=False)
    #: As typed. Left empty, it is the account's first name, or the side's color.
    name = models.CharField(max_length=LONGEST_PLAYER_NAME, blank=True)
    user = models.ForeignKey(User, forget_player, null=True, related_name="dice_seats")
    key_hash = models.CharField(max_length=64, blank=True, db_index=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["game", "place"], name="dice_seat_once"),
            models.UniqueConstraint(fields=["game", "user"], name="nobody_plays_dice_against_themselves"),
        )

    def __str__(self) -> str:
        first_name = self.user.name.partition(" ")[0][:LONGEST_PLAYER_NAME] if self.user else ""
        return self.name or first_name or COLORS[Place(self.place)]
