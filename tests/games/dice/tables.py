"""Games set up for tests, through the real services."""

from random import Random

from games.dice.rules.drive import Call
from games.dice.selectors.players import DicePlayer, new_key
from games.dice.services.games import make_move, start_game


class Loaded(Random):
    """Dice that show these faces in turn, and fail the test if they are rolled once more."""

    def __init__(self, *faces):
        super().__init__()
        self.faces = list(faces)

    def choice(self, _):
        return self.faces.pop(0)


def guest(address="203.0.113.7"):
    return DicePlayer(key=new_key(), address=address)


def move(player, game, call, *dice):
    return make_move(by=player, game=game, number=game.next_move, call=Call(call), dice=dice)


def kicked_off(player, **options):
    """A game with real dice on one device, in which the home side has first and ten at its own 20."""
    game = start_game(by=player, opponent="one-device", own_dice=True, **options)
    for step in [("toss", 6, 6), ("toss", 1, 2), ("receive",), ("return", 3, 4)]:
        game = move(player, game, *step)
    return game


def finished(player, *, scorer=None):
    """Every possession ends in a turnover, but that `scorer` has one touchdown."""
    game = kicked_off(player)
    while not game.over:
        call = game.state.calls[0]
        scores = game.state.turn == scorer and game.state.quarter == 1
        game = move(player, game, call, *((6, 6) if scores else (1, 2)))
    return game
