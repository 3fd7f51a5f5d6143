import pytest

from games.dice.rules.drive import Call, Scrimmage, SpecialPlay
from games.dice.rules.game import DicePhase, DiceState, Move, play, replay, state_after
from games.rules.scores import Place
from league.rules.refusals import Refusal

HOME, AWAY = Place.HOME, Place.AWAY


def at(situation, *, possession=1, turn=HOME, home=0, away=0):
    return DiceState(DicePhase.PLAYING, turn, possession, situation, home, away)


def after(state, call, *dice):
    return play(state, Move(call, dice)).after


def tossed(*rolls):
    return state_after(replay(Move(Call.TOSS, dice) for dice in rolls))


def test_the_higher_opening_roll_chooses():
    assert tossed((3, 4), (1, 5)) == DiceState(DicePhase.KICK_OR_RECEIVE, HOME)
    assert tossed((3, 4), (4, 4)) == DiceState(DicePhase.KICK_OR_RECEIVE, AWAY)


def test_equal_opening_rolls_are_rolled_again():
    assert tossed((3, 4), (1, 6)) == DiceState()
    assert tossed((3, 4), (1, 6), (1, 1), (1, 2)) == DiceState(DicePhase.KICK_OR_RECEIVE, AWAY)


def test_the_choice_is_to_kick_or_to_receive():
    choosing = DiceState(DicePhase.KICK_OR_RECEIVE, AWAY)
    assert after(choosing, Call.RECEIVE) == at(SpecialPlay.RETURN, turn=AWAY)
    assert after(choosing, Call.KICK_OFF) == at(SpecialPlay.RETURN, turn=HOME)


def test_there_are_four_quarters_of_one_possession_for_each_side():
    state, seen = at(Scrimmage(20, 1, 10)), []
    while not state.over:
        seen.append((state.quarter, state.turn))
        state = after(state, Call.GO, 1, 2)
    assert seen == [(quarter, side) for quarter in (1, 2, 3, 4) for side in (HOME, AWAY)]


@pytest.mark.parametrize("call", [Call.ONE_POINT, Call.TWO_POINTS])
def test_both_tries_use_two_dice(call):
    with pytest.raises(Refusal, match="two dice"):
        after(at(SpecialPlay.TRY), call, 6)


@pytest.mark.parametrize(("dice", "ball"), [((2, 2), 45), ((3, 3), 50), ((3, 6), 35), ((5, 6), 30)])
def test_a_penalty_uses_a_down(dice, ball):
    assert after(at(Scrimmage(40, 2, 20)), Call.GO, *dice).situation == Scrimmage(ball, 3, 60 - ball)


def test_ten_yards_over_several_downs_earn_a_first_down():
    assert after(at(Scrimmage(25, 4, 5)), Call.GO, 3, 5) == at(Scrimmage(30, 1, 10))


def test_inside_the_ten_it_is_goal_to_go():
    assert after(at(Scrimmage(70, 1, 10)), Call.GO, 2, 6).situation == Scrimmage(95, 1, 5)


@pytest.mark.parametrize("dice", [(3, 5), (2, 2), (4, 4)])
def test_a_gain_that_reaches_the_goal_line_is_a_touchdown(dice):
    assert after(at(Scrimmage(95, 4, 5)), Call.GO, *dice) == at(SpecialPlay.TRY, home=6)


@pytest.mark.parametrize("down", [1, 2, 3])
def test_a_kick_may_be_tried_on_any_down_but_a_punt_only_on_the_fourth(down):
    state = at(Scrimmage(85, down, 10))
    assert after(state, Call.KICK, 3, 3).home == 3
    with pytest.raises(Refusal, match="Choose from: go, kick"):
        after(state, Call.PUNT, 3)


@pytest.mark.parametrize(("ball", "dice"), [(80, (3, 3)), (70, (4, 4))])
def test_a_kick_that_only_reaches_the_goal_line_is_short(ball, dice):
    assert after(at(Scrimmage(ball, 4, 5)), Call.KICK, *dice).home == 0
    assert after(at(Scrimmage(ball + 5, 4, 5)), Call.KICK, *dice).home == 3


@pytest.mark.parametrize(
    ("situation", "call", "dice"),
    [
        (Scrimmage(90, 1, 10), Call.KICK, (6, 6)),
        (SpecialPlay.TRY, Call.ONE_POINT, (2, 2)),
        (SpecialPlay.TRY, Call.ONE_POINT, (1, 2)),
        (SpecialPlay.TRY, Call.TWO_POINTS, (5, 5)),
        (SpecialPlay.TRY, Call.TWO_POINTS, (4, 5)),
    ],
)
def test_a_kick_return_follows_every_score(situation, call, dice):
    state = after(at(situation), call, *dice)
    assert (state.turn, state.possession, state.calls) == (AWAY, 2, (Call.RETURN,))


def test_a_missed_kick_hands_the_ball_over_at_the_line_of_scrimmage():
    assert after(at(Scrimmage(95, 2, 5)), Call.KICK, 1, 4) == at(Scrimmage(5, 1, 10), possession=2, turn=AWAY)


@pytest.mark.parametrize(("dice", "their_ball"), [((3, 5), 55), ((1, 6), 60), ((5, 6), 70)])
def test_a_failed_fourth_down_hands_the_ball_over_where_the_play_ended(dice, their_ball):
    assert after(at(Scrimmage(40, 4, 10)), Call.GO, *dice) == at(Scrimmage(their_ball, 1, 10), possession=2, turn=AWAY)


@pytest.mark.parametrize(
    ("ball", "call", "dice", "their_ball"),
    [
        (55, Call.PUNT, (4,), 5),
        (60, Call.PUNT, (4,), 20),
        (60, Call.PUNT, (6,), 20),
        (85, Call.GO, (1, 2), 5),
        (85, Call.GO, (2, 3), 20),
        (85, Call.GO, (2, 5), 20),
    ],
)
def test_a_punt_or_turnover_that_reaches_the_end_zone_comes_out_to_the_20(ball, call, dice, their_ball):
    assert after(at(Scrimmage(ball, 4, 10)), call, *dice).situation == Scrimmage(their_ball, 1, 10)


@pytest.mark.parametrize("down", [1, 4])
@pytest.mark.parametrize(("ball", "dice"), [(5, (1, 4)), (10, (5, 6)), (5, (5, 6))])
def test_a_loss_that_reaches_ones_own_goal_line_is_a_safety_and_the_scorer_returns_the_kick(ball, dice, down):
    state = after(at(Scrimmage(ball, down, 10)), Call.GO, *dice)
    assert state == at(SpecialPlay.RETURN, possession=2, turn=AWAY, away=2)


def test_a_loss_that_stops_short_of_the_goal_line_is_no_safety():
    assert after(at(Scrimmage(10, 1, 10)), Call.GO, 1, 4) == at(Scrimmage(5, 2, 15))


def test_a_return_touchdown_is_that_sides_possession():
    scored = after(at(SpecialPlay.RETURN, possession=2, turn=AWAY), Call.RETURN, 6, 6)
    assert after(scored, Call.ONE_POINT, 3, 3) == at(SpecialPlay.RETURN, possession=3, turn=HOME, away=7)


def test_possession_simply_alternates_across_the_half():
    state = after(at(Scrimmage(30, 4, 10), possession=4, turn=AWAY), Call.PUNT, 3)
    assert state == at(Scrimmage(40, 1, 10), possession=5, turn=HOME)


def test_the_game_ends_with_the_eighth_possession_and_its_try():
    scored = after(at(Scrimmage(50, 1, 10), possession=8, turn=AWAY, home=7), Call.GO, 6, 6)
    assert (scored.over, scored.winner) == (False, None)
    ended = after(scored, Call.TWO_POINTS, 4, 6)
    assert (ended.over, ended.winner, ended.calls) == (True, AWAY, ())
    with pytest.raises(Refusal, match="over"):
        after(ended, Call.RETURN, 6, 6)


def test_equal_scores_end_in_a_tie():
    ended = after(at(Scrimmage(90, 4, 10), possession=8, away=3), Call.KICK, 3, 3)
    assert (ended.over, ended.home, ended.away, ended.winner) == (True, 3, 3, None)


@pytest.mark.parametrize("dice", [(0, 3), (3, 7), (-1, 1)])
def test_a_die_shows_one_to_six(dice):
    with pytest.raises(Refusal, match="1 to 6"):
        after(DiceState(), Call.TOSS, *dice)
