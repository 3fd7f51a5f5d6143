import pytest

from games.rules.checks import agreed, checked, unlikely_score_warnings
from games.rules.scores import Outcome, Place, Score, Stage
from games.rules.wording import describe_score
from league.rules.refusals import Refusal


@pytest.mark.parametrize(
    ("score", "field", "words"),
    [
        (Score(-3, 7), "home_score", "negative"),
        (Score(7, 1), "away_score", "1 point"),
        (Score(7, None), "away_score", "both scores"),
        (Score(1000, 7), "home_score", "over 999"),
        (Score(21, 14, Outcome.OVERTIME_YARDS), "outcome", "must be 6, not 7"),
        (Score(14, 14, Outcome.OVERTIME_YARDS), "outcome", "must be 6, not 0"),
        (Score(21, 0, Outcome.TAP_OUT), "seconds_left", "time that was left"),
        (Score(21, 0, Outcome.TAP_OUT, seconds_left=-1), "seconds_left", "from 0:00"),
        (Score(7, 7, Outcome.TAP_OUT, seconds_left=60), "stopped_by", "who quit"),
        (Score(outcome=Outcome.NO_SHOW), "stopped_by", "did not show up"),
    ],
)
def test_what_cannot_happen_is_refused_with_its_cause(score, field, words):
    with pytest.raises(Refusal, match=words) as refused:
        checked(score)
    assert refused.value.field == field


@pytest.mark.parametrize(
    "score", [Score(0, 0), Score(2, 4), Score(14, 20, Outcome.OVERTIME_YARDS), Score(7, 7, Outcome.OVERTIME)]
)
def test_every_other_score_stands(score):
    assert checked(score) == score


def test_a_championship_game_has_a_winner():
    with pytest.raises(Refusal, match="cannot end in a tie"):
        checked(Score(7, 7), Stage.CHAMPIONSHIP)


def test_the_coach_who_taps_out_is_the_one_who_trails():
    assert checked(Score(0, 21, Outcome.TAP_OUT, seconds_left=600)).stopped_by is Place.HOME


@pytest.mark.parametrize("home", [14, 21])
def test_a_quit_while_tied_or_ahead_is_no_tap_out(home):
    assert checked(Score(home, 14, Outcome.TAP_OUT, Place.HOME, 600)).outcome is Outcome.QUIT


def test_details_that_an_outcome_has_no_use_for_are_dropped():
    assert checked(Score(7, 0, Outcome.AWAY_FORFEIT, Place.AWAY, 30)) == Score(outcome=Outcome.AWAY_FORFEIT)
    assert checked(Score(7, 0, Outcome.PLAYED, Place.AWAY, 30)) == Score(7, 0)


def test_only_a_total_over_99_is_doubted():
    assert unlikely_score_warnings(Score(99, 0)) == []
    assert unlikely_score_warnings(Score(0, 100)) == ["100 points is far more than a team usually scores."]


def test_reports_agree_when_only_one_mentions_overtime():
    in_overtime = Score(20, 14, Outcome.OVERTIME_YARDS)
    assert agreed(Score(20, 14), in_overtime) == agreed(in_overtime, Score(20, 14)) == in_overtime


def test_reports_do_not_agree_when_only_one_mentions_a_tap_out():
    assert agreed(Score(21, 0), Score(21, 0, Outcome.TAP_OUT, Place.AWAY, 400)) is None


def test_a_score_is_put_into_words():
    tap_out = Score(21, 0, Outcome.TAP_OUT, Place.AWAY, 305)
    assert describe_score(tap_out, "Akron", "Bexley") == "Bexley 0 at Akron 21 (Bexley tapped out with 5:05 left)"
    assert describe_score(Score(outcome=Outcome.HOME_FORFEIT), "Akron", "Bexley") == "Akron forfeited"
