import pytest

from games.rules.scores import Outcome, Score
from games.tableside.rules import wording
from games.tableside.rules.events import NotAllowed, PlayResult
from games.tableside.rules.state import Phase
from games.tableside.rules.summary import scoring_summary
from tests.games.tableside.playing import AWAY, END_REGULATION, HOME, NAMES, ScoredGame


def overtime(*plays, needs_winner=False):
    """Tied at 7 after two halves. A play is yards or the name of a result; home goes first in each round."""
    game = ScoredGame(("touchdown", HOME), ("touchdown", AWAY), *END_REGULATION, needs_winner=needs_winner)
    for number, play in enumerate(plays):
        details = {"result": PlayResult.YARDS, "yards": play} if isinstance(play, int) else {"result": PlayResult(play)}
        game.tap("overtime-play", AWAY if number % 2 else HOME, **details)
    return game


def test_only_a_tied_game_goes_to_overtime():
    assert overtime().state.phase is Phase.OVERTIME
    assert ScoredGame(("safety", HOME), *END_REGULATION).state.result == Score(2, 0)


@pytest.mark.parametrize(
    ("plays", "home", "away"),
    [
        (("field-goal", 49), 10, 7),
        (("field-goal", "touchdown"), 10, 14),
        (("touchdown", "touchdown-two-good"), 14, 15),
        (("touchdown", "touchdown-two-failed"), 14, 13),
        (("returned", 3), 7, 14),
        (("returned-two-good", "returned-two-failed"), 13, 15),
        ((-20, "safety"), 9, 7),
    ],
)
def test_more_points_win_and_join_the_score(plays, home, away):
    assert overtime(*plays).state.result == Score(home, away, Outcome.OVERTIME)


@pytest.mark.parametrize(("plays", "home", "away"), [((12, 11), 13, 7), ((-3, 1), 7, 13), ((1, "no-gain"), 13, 7)])
def test_with_no_points_the_longer_gain_wins_by_exactly_six(plays, home, away):
    assert overtime(*plays).state.result == Score(home, away, Outcome.OVERTIME_YARDS)


@pytest.mark.parametrize(
    ("plays", "each"),
    [((5, 5), 7), ((0, -4), 7), ((-1, -9), 7), (("touchdown", "touchdown"), 14), (("field-goal", "field-goal"), 10)],
)
def test_with_equal_plays_or_no_gain_it_is_a_tie(plays, each):
    assert overtime(*plays).state.result == Score(each, each, Outcome.OVERTIME)


def test_a_championship_game_repeats_the_round_until_someone_wins():
    game = overtime("field-goal", "field-goal", 0, 0, needs_winner=True)
    assert (game.state.phase, wording.period(game.state)) == (Phase.OVERTIME, "Overtime 3")
    won = overtime("field-goal", "field-goal", 0, 0, 2, 9, needs_winner=True)
    assert won.state.result == Score(10, 16, Outcome.OVERTIME_YARDS)


def test_each_side_has_one_play():
    with pytest.raises(NotAllowed, match="has had its play"):
        overtime(4).tap("overtime-play", HOME, result=PlayResult.TOUCHDOWN)


@pytest.mark.parametrize("yards", [50, -50])
def test_fifty_yards_from_midfield_is_a_score_and_not_a_gain(yards):
    with pytest.raises(NotAllowed, match="49 yards at most"):
        overtime(yards)


def test_the_ordinary_score_buttons_do_not_work_in_overtime():
    with pytest.raises(NotAllowed, match="in overtime"):
        overtime().tap("touchdown", HOME)


def test_the_summary_shows_where_the_six_points_came_from():
    game = overtime(12, -1)
    assert [(line.period, line.side, line.text, line.home, line.away) for line in scoring_summary(game.book)] == [
        ("1st half", HOME, "Touchdown", 7, 0),
        ("1st half", AWAY, "Touchdown", 7, 7),
        ("Overtime", HOME, "Gain of 12 yards", 7, 7),
        ("Overtime", AWAY, "Loss of 1 yard", 7, 7),
        ("Overtime", HOME, "More yards: 6 points", 13, 7),
    ]
    assert wording.headline(game.state, NAMES) == "Akron won 13–7 in overtime: more yards, which adds 6 points."
