from datetime import date

import pytest

from games.rules.scores import Outcome, Stage
from standings.rules.ledger import LedgerBye, PointsAdjustment
from tests.standings.rules.ledgers import A, B, C, D, game, rows


def test_a_win_earns_three_a_tie_two_and_a_loss_one():
    table = rows(game(A, B, 14, 7), game(C, D, 7, 7))
    assert [table[team].tally.points for team in (A, B, C, D)] == [3, 1, 2, 2]


@pytest.mark.parametrize(
    ("outcome", "seconds_left", "settings", "penalty", "points"),
    [
        (Outcome.TAP_OUT, 300, {}, -1, 0),
        (Outcome.TAP_OUT, 299, {}, 0, 1),
        (Outcome.TAP_OUT, None, {}, -1, 0),
        (Outcome.TAP_OUT, 0, {"tap_out_seconds": 0}, -1, 0),
        (Outcome.TAP_OUT, 600, {"tap_out_replaces_loss": True}, -1, -1),
        (Outcome.TAP_OUT, 10, {"tap_out_replaces_loss": True}, 0, 1),
        (Outcome.TAP_OUT, 600, {"tap_out_penalty": -3}, -3, -2),
        (Outcome.EXCUSED, 600, {}, 0, 1),
    ],
)
def test_a_coach_who_quits_loses_at_the_score_and_pays_only_for_a_tap_out(
    outcome, seconds_left, settings, penalty, points
):
    table = rows(game(A, B, 7, 28, outcome, seconds_left), **settings)
    quitter = table[A].tally
    assert (quitter.losses, quitter.points_for, quitter.penalty, quitter.points) == (1, 7, penalty, points)
    assert (table[B].tally.points, table[B].tally.penalty) == (3, 0)


def test_nobody_scores_in_a_forfeit_even_if_a_score_was_written_down():
    table = rows(game(A, B, 21, 0, Outcome.HOME_FORFEIT))
    assert (table[B].tally.wins, table[B].tally.points, table[B].tally.points_against) == (1, 3, 0)
    assert (table[A].tally.losses, table[A].tally.points, table[A].tally.points_for) == (1, 0, 0)


def test_a_season_sets_its_own_points():
    games = [game(A, B, 7, 0), game(A, B, 7, 7), game(A, B, outcome=Outcome.AWAY_FORFEIT)]
    games.append(game(A, B, outcome=Outcome.DOUBLE_FORFEIT))
    points = {"win_points": 50, "tie_points": 20, "loss_points": 10, "forfeit_win_points": 4}
    table = rows(*games, **points, forfeit_loss_points=-1, double_forfeit_points=-2)
    assert (table[A].tally.points, table[B].tally.points) == (72, 27)


def test_a_bye_is_no_game_and_no_opponent_whatever_it_earns():
    assert rows(byes=[LedgerBye(A)])[A].tally.points == 0
    tally = rows(game(B, C, 7, 0), byes=[LedgerBye(A), LedgerBye(A)], bye_points=2)[A].tally
    assert (tally.points, tally.played, tally.strength_of_schedule) == (4, 0, 0)


def test_under_a_cap_a_bye_is_made_up_by_playing_the_full_number_of_games():
    table = rows(
        game(A, B, 7, 0), game(A, C, 7, 0), byes=[LedgerBye(A), LedgerBye(B), LedgerBye(B)], bye_points=2, game_cap=2
    )
    assert (table[A].tally.points, table[B].tally.points) == (6, 1 + 2)


def test_adjustments_add_up_and_are_no_game():
    tally = rows(adjustments=[PointsAdjustment(A, 5, "Hosted"), PointsAdjustment(A, -7, "Late")])[A].tally
    assert (tally.points, tally.adjustment, tally.played) == (-2, -2, 0)


def test_a_guest_is_not_in_the_table_and_a_game_against_one_counts_for_nothing():
    table = rows(game(A, D, 35, 0), guests=[D], game_cap=1)
    assert D not in table
    assert (table[A].tally.played, table[A].tally.points_for) == (0, 0)


def test_the_cap_keeps_each_coachs_first_games_by_day_and_round():
    first, second = date(2024, 9, 7), date(2024, 9, 14)
    games = [game(A, B, 7, 0, day=second, round=1), game(A, C, 7, 0, day=first, round=2)]
    table = rows(*games, game(A, D, 0, 7, day=first, round=1), game_cap=1)
    assert (table[A].tally.wins, table[A].tally.losses, table[A].tally.beyond_cap) == (0, 1, 2)


def test_a_game_beyond_the_cap_still_counts_for_an_opponent_who_is_under_it():
    table = rows(game(A, B, 7, 0), game(A, C, 14, 21), game_cap=1)
    assert (table[A].tally.points, table[A].tally.points_for) == (3, 7)
    assert (table[C].tally.points, table[C].tally.points_for, table[C].tally.strength_of_schedule) == (3, 21, 1)


def test_games_that_do_not_count_use_up_none_of_the_cap():
    games = [game(A, B, 0, 7, Outcome.VOID), game(A, B, 0, 7, stage=Stage.EXHIBITION), game(A, B), game(A, B, 7, 0)]
    assert rows(*games, game_cap=1)[A].tally.wins == 1


def test_form_is_the_last_five_results_from_the_oldest():
    scores = [(7, 0), (7, 0), (0, 7), (7, 7), (7, 0), (0, 7)]
    assert rows(*(game(A, B, *score) for score in scores))[A].tally.form() == list("WLTWL")
