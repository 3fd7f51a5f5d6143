import pytest

from games.models.games import Game
from games.models.settings import ScoreSettings
from games.rules.scores import Outcome, Place, Score, Stage
from games.services.reports import confirm_report, report_score, withdraw_report
from games.services.results import record_result, reopen_game
from games.services.schedule import reread
from games.tableside.models import now_ms
from league.models.people import Role
from tests.games.tableside.phones import Phone, reasons_in, tap, whole_game


def test_the_last_tap_files_that_coachs_report_for_the_opponent_to_confirm(club, game, akron):
    book = akron.send(*whole_game(tap("touchdown", "home"), tap("field-goal", "away")))
    (report,) = reread(game).current_reports
    assert (report.place, report.score, reread(game).status) == ("home", Score(7, 3), Game.Status.PENDING)
    assert (book["phase"], book["standing"]["awaits"], book["standing"]["report"]) == ("sent", "away", report.pk)
    assert confirm_report(by=club.coach("Bexley"), game=game, report_id=report.pk).score == Score(7, 3)


def test_sending_it_twice_files_one_report(game, akron):
    taps = whole_game(tap("safety", "away"))
    akron.send(*taps)
    assert (akron.send(*taps)["refused"], game.reports.count()) == ([], 1)


@pytest.mark.parametrize(("theirs", "status"), [(Score(7, 0), "confirmed"), (Score(7, 2), "disputed")])
def test_the_book_meets_a_plain_report_like_any_other_report(club, game, akron, theirs, status):
    report_score(by=club.coach("Bexley"), game=game, score=theirs)
    assert akron.send(*whole_game(tap("touchdown", "home")))["standing"]["status"] == status


@pytest.mark.parametrize(("seconds_played", "points"), [(25 * 60, 0), (25 * 60 + 1, 1)])
def test_a_tap_out_is_penalized_by_the_time_on_the_clock(club, game, akron, bexley, seconds_played, points):
    start = now_ms() - 3_000_000
    quit_at = start + seconds_played * 1000
    taps = [tap("touchdown", "home", at=start), tap("second-half", at=start), tap("quit", "away", at=quit_at)]
    report = akron.send(*taps, tap("send-score"))["standing"]["report"]
    score = confirm_report(by=club.coach("Bexley"), game=game, report_id=report).score
    assert score == Score(7, 0, Outcome.TAP_OUT, Place.AWAY, seconds_left=1800 - seconds_played)
    rows = bexley.api.get(club.url("api-standings")).json()["rows"]
    assert {row["team"]: row["points"] for row in rows}["Bexley"] == points


def test_a_quit_while_ahead_goes_to_the_committee(akron):
    book = akron.send(tap("touchdown", "home"), tap("quit", "home"), tap("send-score"))
    assert book["standing"]["status"] == Game.Status.REFERRED


def test_a_very_high_score_is_not_questioned(akron):
    book = akron.send(*whole_game(*(tap("touchdown", "home") for _ in range(15))))
    assert (book["refused"], book["standing"]["status"]) == ([], Game.Status.PENDING)


def test_a_committee_member_who_keeps_the_book_for_others_records_the_result(club, game):
    Phone(club.committee, game).send(*whole_game(tap("touchdown", "away")))
    assert (reread(game).score, reread(game).result.source) == (Score(0, 7), "committee")


def test_a_committee_member_in_their_own_game_only_reports(club, game):
    book = Phone(club.coach("Akron", Role.COMMITTEE), game).send(*whole_game(tap("touchdown", "home")))
    assert book["standing"]["status"] == Game.Status.PENDING


def test_a_score_that_the_league_refuses_leaves_the_book_open(club, game, akron):
    akron.send(tap("touchdown", "home"), tap("second-half"), tap("full-time"))
    record_result(by=club.committee, game=game, score=Score(0, 14))
    book = akron.send(tap("send-score"))
    assert (book["phase"], reread(game).score) == ("over", Score(0, 14))
    assert "already final: Bexley 14 at Akron 0" in reasons_in(book)[0]


def test_a_championship_game_cannot_be_sent_as_a_tie(game, akron):
    Game.objects.filter(pk=game.pk).update(stage=Stage.CHAMPIONSHIP)
    plays = [tap("overtime-play", side, result="no-gain") for side in ("home", "away")]
    book = akron.send(tap("second-half"), tap("full-time"), *plays, tap("send-score"))
    assert (book["period"], game.reports.count()) == ("Overtime 2", 0)


@pytest.mark.parametrize("trusted", [False, True])
@pytest.mark.parametrize("disputed", [False, True])
def test_a_withdrawn_score_can_be_corrected_in_the_book_and_sent_again(club, game, akron, trusted, disputed):
    club.set(ScoreSettings, trust_first_report=trusted)
    akron.send(*whole_game(tap("touchdown", "home")))
    report = game.reports.get()
    if disputed:
        report_score(by=club.coach("Bexley"), game=game, score=Score(7, 3))
    withdraw_report(by=club.coach("Akron"), game=game, report_id=report.pk)
    book = akron.look()
    assert book["phase"] == "over"
    undo = tap("undo", target=book["lines"][-1]["key"])
    book = akron.send(undo, tap("safety", "away"), tap("full-time"), tap("send-score"))
    assert (book["refused"], book["phase"]) == ([], "sent")
    assert game.reports.get(is_current=True, place="home").score == Score(7, 2)


def test_the_book_stays_sent_when_the_opponent_withdraws_their_report(club, game, akron):
    akron.send(*whole_game(tap("touchdown", "home")))
    report_score(by=club.coach("Bexley"), game=game, score=Score(7, 3))
    withdraw_report(by=club.coach("Bexley"), game=game, report_id=game.reports.get(place="away").pk)
    assert akron.look()["phase"] == "sent"


def test_a_result_that_is_taken_back_opens_the_book_again(club, game):
    phone = Phone(club.committee, game)
    phone.send(*whole_game(tap("touchdown", "away")))
    reopen_game(by=club.committee, game=reread(game), reason="Too soon")
    assert "taken back" in phone.look()["standing"]["text"]
    assert (phone.send(tap("send-score"))["refused"], reread(game).score) == ([], Score(0, 7))
