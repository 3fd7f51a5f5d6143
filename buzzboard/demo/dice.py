"""The demo's games of Football Dice."""

from random import Random

from buzzboard.demo.context import Demo
from games.dice.models import DiceGame, Opponent
from games.dice.rules.chart import POSSESSIONS
from games.dice.rules.strategies import always_punt
from games.dice.selectors.players import DicePlayer
from games.dice.services.games import join_game, make_move, start_game


def add_to(demo: Demo) -> None:
    coach, committee, commissioner = (DicePlayer(each.user) for each in (demo.coach, demo.committee, demo.commissioner))
    # A separate generator, so that these games stay the same when the rest of the demo changes.
    chance = Random(7)
    for player in (coach, coach, commissioner):
        _play(start_game(by=player, opponent=Opponent.COMPUTER), [player], chance)
    between_friends = join_game(by=committee, game=start_game(by=coach, opponent=Opponent.TWO_DEVICES))
    _play(between_friends, [coach, committee], chance)
    _play(start_game(by=coach, opponent=Opponent.COMPUTER), [coach], chance, possessions=4)


def _play(game: DiceGame, players: list[DicePlayer], chance: Random, possessions: int = POSSESSIONS) -> None:
    while not game.over and game.state.possession <= possessions:
        mover = next(player for player in players if game.state.turn in player.sides_in(game))
        game = make_move(by=mover, game=game, number=game.next_move, call=always_punt(game.state), chance=chance)
