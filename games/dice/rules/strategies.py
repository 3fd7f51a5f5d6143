"""Ways to choose a call, and how one of them fares against another."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from random import Random

from games.dice.rules.chart import POSSESSIONS
from games.dice.rules.drive import Call, CallResult, Situation, SpecialPlay
from games.dice.rules.game import DicePhase, DiceState, Play, play, roll
from games.dice.rules.solver import best_of, final_value, outcomes, solution
from games.rules.scores import Place

Strategy = Callable[[DiceState], Call]


def perfect(state: DiceState) -> Call:
    """The computer's strategy. With only one call open, it skips the solver."""
    return state.calls[0] if len(state.calls) == 1 else best_of(solution().odds_in(state))


def always_punt(state: DiceState) -> Call:
    """A baseline: receives, runs three downs, punts on the fourth, and kicks for one after a touchdown."""
    return Call.PUNT if Call.PUNT in state.calls else state.calls[0]


def play_on(state: DiceState, players: Mapping[Place, Strategy], chance: Random) -> Iterator[Play]:
    """Plays until the game ends, or the turn comes to a side that is not among `players`."""
    while not state.over and state.turn in players:
        made = play(state, roll(players[state.turn](state), chance))
        state = made.after
        yield made


def receivers_chance(receiver: Strategy, kicker: Strategy) -> float:
    """The exact chance, a tie counting half, that the side which receives first beats the other."""

    @cache
    def chance(possession: int, lead: int, situation: Situation) -> float:
        if possession > POSSESSIONS:
            return final_value(lead)
        state = DiceState(DicePhase.PLAYING, Place.HOME, possession, situation, home=max(lead, 0), away=max(-lead, 0))
        call = (receiver if possession % 2 else kicker)(state)
        return sum(share * after(possession, lead, result) for result, share in outcomes(situation, call))

    def after(possession: int, lead: int, result: CallResult) -> float:
        lead += result.points
        if result.ends_possession:
            return 1 - chance(possession + 1, -lead, result.then)
        return chance(possession, lead, result.then)

    return chance(1, 0, SpecialPlay.RETURN)
