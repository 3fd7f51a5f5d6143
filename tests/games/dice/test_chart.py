"""Every roll on the board, against figures written out here a second time."""

from itertools import product

import pytest

from games.dice.rules.chart import CHART, chart_entry
from games.dice.rules.drive import Call, CallResult, DriveEvent, Scrimmage, SpecialPlay, open_calls, resolve

ROLLS = list(product(range(1, 7), repeat=2))
TOUCHDOWN = CallResult(DriveEvent.TOUCHDOWN, SpecialPlay.TRY, points=6)


def next_down(ball, to_go):
    return CallResult(DriveEvent.NEXT_DOWN, Scrimmage(ball, 2, to_go))


def first_down(ball):
    return CallResult(DriveEvent.FIRST_DOWN, Scrimmage(ball, 1, 10))


def lost_at(their_ball):
    return CallResult(DriveEvent.TURNOVER, Scrimmage(their_ball, 1, 10), ends_possession=True)


FROM_FIRST_AND_TEN_AT_THE_30 = {
    (1, 1): ("Touchdown pass", TOUCHDOWN),
    (1, 2): ("Turnover", lost_at(60)),
    (1, 3): ("Reverse", first_down(40)),
    (1, 4): ("Sack", next_down(25, 15)),
    (1, 5): ("Quarterback draw", first_down(40)),
    (1, 6): ("Incomplete", next_down(30, 10)),
    (2, 2): ("Offside", next_down(35, 5)),
    (2, 3): ("Fumble lost", lost_at(55)),
    (2, 4): ("Outside run", first_down(40)),
    (2, 5): ("Turnover", lost_at(50)),
    (2, 6): ("Screen pass", first_down(55)),
    (3, 3): ("Interference", first_down(40)),
    (3, 4): ("Incomplete", next_down(30, 10)),
    (3, 5): ("Inside rush", next_down(35, 5)),
    (3, 6): ("False start", next_down(25, 15)),
    (4, 4): ("Flea flicker", first_down(80)),
    (4, 5): ("Tackled", next_down(25, 15)),
    (4, 6): ("Inside rush", next_down(35, 5)),
    (5, 5): ("Short pass", first_down(40)),
    (5, 6): ("Holding", next_down(20, 20)),
    (6, 6): ("Touchdown run", TOUCHDOWN),
}


def test_the_chart_has_21_entries():
    assert len(CHART) == len(FROM_FIRST_AND_TEN_AT_THE_30) == 21


@pytest.mark.parametrize("dice", ROLLS, ids=str)
def test_each_roll_gives_its_play_in_either_order(dice):
    name, result = FROM_FIRST_AND_TEN_AT_THE_30[min(dice), max(dice)]
    assert chart_entry(dice).name == name
    assert resolve(Scrimmage(30, 1, 10), Call.GO, dice) == result


def test_a_return_of_12_scores_of_2_reaches_the_50_and_any_other_the_20():
    for dice in ROLLS:
        expected = CallResult(DriveEvent.RETURNED, Scrimmage(50 if dice == (1, 1) else 20, 1, 10))
        assert resolve(SpecialPlay.RETURN, Call.RETURN, dice) == (TOUCHDOWN if dice == (6, 6) else expected)


@pytest.mark.parametrize(("die", "their_ball"), [(1, 70), (2, 60), (3, 50), (4, 40), (5, 30), (6, 20)])
def test_a_punt_carries_ten_yards_a_pip(die, their_ball):
    result = resolve(Scrimmage(20, 4, 10), Call.PUNT, (die,))
    assert result == CallResult(DriveEvent.PUNTED, Scrimmage(their_ball, 1, 10), ends_possession=True)


@pytest.mark.parametrize(("ball", "least"), [(65, 10), (70, 10), (75, 8), (80, 8), (85, 6), (90, 6), (95, 6)])
def test_a_field_goal_scores_three_when_it_gets_past_the_goal_line(ball, least):
    good = CallResult(DriveEvent.GOOD, SpecialPlay.RETURN, ends_possession=True, points=3)
    missed = CallResult(DriveEvent.NO_GOOD, Scrimmage(100 - ball, 1, 10), ends_possession=True)
    for dice in ROLLS:
        assert resolve(Scrimmage(ball, 4, 5), Call.KICK, dice) == (good if sum(dice) >= least else missed)


@pytest.mark.parametrize("ball", range(5, 65, 5))
def test_a_kick_that_cannot_score_is_not_open(ball):
    assert open_calls(Scrimmage(ball, 4, 10)) == (Call.GO, Call.PUNT)


@pytest.mark.parametrize(("call", "least", "points"), [(Call.ONE_POINT, 4, 1), (Call.TWO_POINTS, 10, 2)])
def test_a_try_needs_four_for_one_point_and_ten_for_two(call, least, points):
    for dice in ROLLS:
        assert resolve(SpecialPlay.TRY, call, dice).points == (points if sum(dice) >= least else 0)
