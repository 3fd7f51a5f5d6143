"""What holds for any rolls and any choices."""

from hypothesis import given, settings
from hypothesis import strategies as st

from games.dice.rules.commentary import comment_on, describe_state
from games.dice.rules.drive import Scrimmage, SpecialPlay, open_calls
from games.dice.rules.game import DicePhase, DiceState, Move, play, replay, roll
from games.dice.rules.solver import outcomes
from games.rules.scores import Place

NAMES = {Place.HOME: "Red", Place.AWAY: "Blue"}
#: A return, then four downs for each ten yards, then a try.
LONGEST_POSSESSION = 1 + 4 * 10 + 1


def assert_possible(situation):
    if isinstance(situation, Scrimmage):
        assert situation.ball in range(5, 100, 5)
        assert situation.down in (1, 2, 3, 4)
        assert situation.to_go in range(5, 10 * situation.down + 1, 5)
        assert situation.line_to_gain <= 100
        assert situation.down > 1 or situation.to_go == min(10, 100 - situation.ball)


def progress(situation):
    if isinstance(situation, Scrimmage):
        return (situation.line_to_gain, situation.down)
    return (0, 0) if situation is SpecialPlay.RETURN else (101, 0)


def test_every_roll_from_every_situation_is_possible_and_brings_the_possession_nearer_its_end():
    waiting, seen = [SpecialPlay.RETURN], set()
    while waiting:
        situation = waiting.pop()
        if situation in seen:
            continue
        seen.add(situation)
        assert_possible(situation)
        for call in open_calls(situation):
            for result, _ in outcomes(situation, call):
                assert result.ends_possession or progress(result.then) > progress(situation)
                waiting.append(result.then)
    assert {Scrimmage(5, 1, 10), Scrimmage(95, 4, 5), Scrimmage(20, 4, 40), SpecialPlay.TRY} <= seen


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.randoms(use_true_random=True))
def test_any_game_stays_possible_ends_after_four_quarters_and_replays(chance):
    state, plays = DiceState(), []
    while not state.over:
        made = play(state, roll(chance.choice(state.calls), chance))
        plays.append(made)
        state = made.after
        assert_possible(state.situation)
        assert state.possession - made.before.possession in (0, 1)
        scored = sorted((state.home - made.before.home, state.away - made.before.away))
        assert scored in ([0, 0], [0, 1], [0, 2], [0, 3], [0, 6])
        assert 1 not in (state.home, state.away)
        assert comment_on(made, NAMES).headline
        assert describe_state(state, NAMES)
        assert sum(each.result is not None for each in plays) <= 8 * LONGEST_POSSESSION
    assert (state.possession, state.quarter) == (8, 4)
    assert replay(each.move for each in plays) == plays


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(1, 6), st.integers(1, 6)), min_size=1, max_size=6))
def test_even_loaded_dice_cannot_keep_a_game_going(rolls):
    state = DiceState(DicePhase.PLAYING)
    for number in range(8 * LONGEST_POSSESSION):
        if not state.over:
            state = play(state, Move(state.calls[0], rolls[number % len(rolls)])).after
    assert state.over
