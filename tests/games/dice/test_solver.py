from collections import deque
from functools import cache
from itertools import product
from math import sqrt
from pathlib import Path
from random import Random

import pytest

from games.dice.rules.drive import Call, Scrimmage, SpecialPlay
from games.dice.rules.game import DicePhase, DiceState, Move, play
from games.dice.rules.solver import solution
from games.dice.rules.strategies import always_punt, perfect, play_on, receivers_chance
from games.rules.scores import Place

MANUAL = Path(__file__).parents[3] / "docs" / "dice.md"


def home_has(situation, possession, lead):
    return DiceState(DicePhase.PLAYING, Place.HOME, possession, situation, home=max(lead, 0), away=max(-lead, 0))


def worth_to_home(state):
    return {Place.HOME: 1, None: 0.5, Place.AWAY: 0}[state.winner]


def test_the_side_that_receives_first_wins_47_27_in_a_hundred():
    assert round(solution().chance(1, 0, SpecialPlay.RETURN), 4) == 0.4727


def test_the_computer_kicks_off_when_it_has_the_choice():
    assert perfect(DiceState(DicePhase.KICK_OR_RECEIVE)) is Call.KICK_OFF


def test_two_behind_on_the_last_fourth_down_the_kick_is_best():
    odds = solution().odds(8, -2, Scrimmage(75, 4, 5))
    assert {call: round(chance, 4) for call, chance in odds.items()} == {"go": 0.3778, "punt": 0.0, "kick": 0.4167}
    assert perfect(home_has(Scrimmage(75, 4, 5), 8, -2)) is Call.KICK


@pytest.mark.parametrize(
    ("lead", "one", "two", "best"),
    [
        (-2, 0, 3 / 36, Call.TWO_POINTS),
        (-1, 16.5 / 36, 6 / 36, Call.ONE_POINT),
        (0, 34.5 / 36, 21 / 36, Call.ONE_POINT),
    ],
)
def test_the_last_try_has_the_odds_that_a_pencil_gives(lead, one, two, best):
    assert solution().odds(8, lead, SpecialPlay.TRY) == pytest.approx({Call.ONE_POINT: one, Call.TWO_POINTS: two})
    assert perfect(home_has(SpecialPlay.TRY, 8, lead)) is best


@pytest.mark.parametrize("possession", range(1, 9))
def test_a_larger_lead_never_hurts_and_a_great_one_settles_the_game(possession):
    chances = [solution().chance(possession, lead, Scrimmage(5, 1, 10)) for lead in range(-60, 61)]
    assert chances == pytest.approx(sorted(chances))
    assert (chances[0], chances[-1]) == pytest.approx((0, 1))


def test_the_solver_agrees_with_trying_every_roll_of_the_real_game():
    @cache
    def chance(state):
        if state.over:
            return worth_to_home(state)
        choose = max if state.turn is Place.HOME else min
        return choose(if_called(state, call) for call in state.calls)

    def if_called(state, call):
        rolls = list(product(range(1, 7), repeat=call.dice))
        return sum(chance(play(state, Move(call, dice)).after) for dice in rolls) / len(rolls)

    # First and 25 is not stored, and 8 and 10 behind are the edges of what can still be caught.
    for position in [(Scrimmage(60, 1, 25), 8, -8), (Scrimmage(5, 3, 20), 8, 2), (Scrimmage(95, 4, 5), 7, -10)]:
        state = home_has(*position)
        expected = {call: if_called(state, call) for call in state.calls}
        assert solution().odds_in(state) == pytest.approx(expected, abs=1e-12)


@pytest.mark.fuzzing
def test_the_solver_agrees_with_a_seeded_simulation():
    games, chance, players = 6000, Random(7), dict.fromkeys(Place, cache(perfect))
    endings = (deque(play_on(DiceState(DicePhase.PLAYING), players, chance), maxlen=1)[0].after for _ in range(games))
    share = sum(map(worth_to_home, endings)) / games
    standard_error = 0.5 / sqrt(games)
    assert share == pytest.approx(solution().chance(1, 0, SpecialPlay.RETURN), abs=3 * standard_error)


def test_the_computer_beats_a_player_who_always_punts_by_the_margin_in_the_manual():
    receiving, kicking = receivers_chance(perfect, always_punt), 1 - receivers_chance(always_punt, perfect)
    assert (round(receiving, 4), round(kicking, 4)) == (0.5024, 0.5481)
    overall = (receiving + kicking) / 2
    manual = MANUAL.read_text(encoding="utf-8")
    for figure in (f"{receiving:.2%}", f"{kicking:.2%}", f"{overall:.2%}", f"{100 * (2 * overall - 1):.2f} percentage"):
        assert figure in manual
