"""Starting a game, taking a seat and making a move."""

from random import Random, SystemRandom

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from games.dice.models import DiceGame, Opponent, Seat
from games.dice.rules.chart import Dice
from games.dice.rules.drive import Call
from games.dice.rules.game import DicePhase, Move, Play, play, roll
from games.dice.rules.strategies import perfect, play_on
from games.dice.selectors.games import expired, find_game
from games.dice.selectors.players import DicePlayer
from games.rules.scores import Place
from league.rules.names import tidy
from league.rules.refusals import Conflict, Refusal
from league.services.rate_limits import HOUR, RateLimit, network_of

#: It has no seed and no state, so no roll can be foreseen.
SERVER_DICE: Random = SystemRandom()
#: Only equal opening rolls can go on forever, and only with dice that are typed in.
MOST_EQUAL_OPENINGS = 50
#: Anyone may start a game, so this keeps the database from filling. It is enough for a hall behind one address.
GAMES_AN_HOUR = 60


class StaleMove(Conflict):
    """A double tap, a resent form or a page that the back button brought up."""


def start_game(
    *, by: DicePlayer, opponent: str, name: str = "", opponent_name: str = "", own_dice: bool = False
) -> DiceGame:
    """Whoever starts a game plays the home side."""
    DiceGame.objects.filter(expired()).only("pk").delete()  # so that no scheduler is needed
    with transaction.atomic():
        _count_a_start(by)
        game = DiceGame.objects.create(opponent=opponent, own_dice=own_dice)
        _assign_seat(Seat(game=game, place=Place.HOME, name=tidy(name)), by)
        away_name = "Computer" if opponent == Opponent.COMPUTER else tidy(opponent_name)
        game.seats.create(place=Place.AWAY, name=away_name)
    return find_game(game.code)


@transaction.atomic
def join_game(*, by: DicePlayer, game: DiceGame, name: str = "") -> DiceGame:
    game = find_game(game.code, lock=True)
    if held := by.seat_in(game):
        if held.place == Place.HOME:
            raise Conflict("You already play in this game. Send the link to your opponent.")
        return game
    if not game.seat_is_open:
        raise Conflict("Both seats are taken, but you can watch.")
    seat = game.seat(Place.AWAY)
    seat.name = tidy(name) or seat.name
    _assign_seat(seat, by)
    return game


@transaction.atomic
def keep_game(*, by: DicePlayer, game: DiceGame) -> DiceGame:
    """Moves a seat that was taken as a guest to the account that has since signed in."""
    game = find_game(game.code, lock=True)
    seat = by.require_seat(game)
    if by.user is None:
        raise PermissionDenied("Sign in to keep a game.")
    _assign_seat(seat, by)
    return game


@transaction.atomic
def make_move(
    *, by: DicePlayer, game: DiceGame, number: int, call: Call, dice: Dice = (), chance: Random | None = None
) -> DiceGame:
    """Makes move `number`, and then the computer's whole turn if that is next."""
    game = find_game(game.code, lock=True)
    _check_turn(by, game, number)
    if dice and not game.own_dice:
        raise Refusal("The server rolls the dice in this game.", field="dice")
    chance = chance or SERVER_DICE
    made = play(game.state, Move(call, dice) if game.own_dice else roll(call, chance))
    computer = {Place.AWAY: perfect} if game.opponent == Opponent.COMPUTER else {}
    _store(game, [made, *play_on(made.after, computer, chance)])
    return game


def _assign_seat(seat: Seat, player: DicePlayer) -> None:
    seat.taken, seat.user = True, player.user
    seat.key_hash = "" if player.user else player.key_hash
    seat.save()


def _check_turn(player: DicePlayer, game: DiceGame, number: int) -> None:
    player.require_seat(game)
    if number != game.next_move:
        raise StaleMove(f"Nothing was rolled: that was for move {number}, and the game is at move {game.next_move}.")
    if game.over:
        raise Conflict("The game is over.")
    if game.state.turn not in player.sides_in(game):
        raise Conflict(f"It is {game.names[game.state.turn]}’s turn.")
    if game.state.phase is DicePhase.TOSS and len(game.moves) >= 2 * MOST_EQUAL_OPENINGS:
        raise Conflict(f"The opening rolls were equal {MOST_EQUAL_OPENINGS} times. Start a new game.")


def _store(game: DiceGame, plays: list[Play]) -> None:
    game.plays += plays
    game.moves += [[each.move.call.value, list(each.move.dice)] for each in plays]
    game.home_score, game.away_score, game.over = game.state.home, game.state.away, game.state.over
    game.moved_at = timezone.now()
    game.save()


def _count_a_start(player: DicePlayer) -> None:
    who, has, or_else = (
        (player.user.pk, "You have", "")
        if player.user
        else (network_of(player.address), "Your network has", ", or sign in")
    )
    message = f"{has} started {GAMES_AN_HOUR} games within an hour. Try again in {{wait}}{or_else}."
    RateLimit("dice games", who, GAMES_AN_HOUR, HOUR).use_or_refuse(message)
