"""A score form stores what the person meant, or says why it has not."""

import datetime

import pytest

from games.models.results import Result
from games.models.settings import ScoreSettings
from games.rules.scores import Outcome, Place, Score
from games.services.editing import edit_game
from games.services.reports import report_score, withdraw_report
from games.services.schedule import remove_game, reread
from league.rules.refusals import Conflict
from tests.factories import OPENING_DAY, api_for, client_for, consenting
from tests.forms import form_with
from tests.standings.championship.cups import make_cup


def change_teams(club, game, home, away, **more):
    teams = {"home": club.team(home), "away": club.team(away)}
    by = consenting(club.committee)
    return edit_game(by=by, game=game, **teams, date=OPENING_DAY, exhibition=False, seen=None, **more)


def open_form(access, url, name="home_score"):
    """A function that sends the form as it is now, with some typing."""
    client = client_for(access)
    fields = form_with(name, client.get(url))
    return lambda **typed: client.post(url, fields | typed, follow=True)


def resend(page, name="home_score", **typed):
    return page.client.post(page.wsgi_request.get_full_path(), form_with(name, page) | typed, follow=True)


def test_each_team_keeps_its_score_and_its_tap_out_when_home_and_visitor_are_switched(club):
    game = club.game("Akron", "Bexley")
    send = open_form(club.coach("Akron"), club.url("report-score", game.pk))
    change_teams(club, game, "Bexley", "Akron")
    send(home_score=28, away_score=3, ending="tap-out/away", seconds_left="5:00")
    assert reread(game).current_reports[0].score == Score(3, 28, Outcome.TAP_OUT, Place.HOME, 300)


def test_the_committee_is_told_of_a_switch_and_each_team_keeps_its_score(club):
    game = club.game("Akron", "Bexley")
    send = open_form(club.committee, club.url("record-result", game.pk))
    change_teams(club, game, "Bexley", "Akron")
    told = send(home_score=28, away_score=3)
    assert "has changed since you opened it" in told.text
    assert "Recorded: Akron 28 at Bexley 3" in resend(told).text


def test_a_score_typed_against_one_opponent_is_not_stored_against_another_unseen(club):
    game = club.game("Akron", "Bexley")
    send = open_form(club.coach("Akron"), club.url("report-score", game.pk))
    change_teams(club, game, "Akron", "Canton")
    told = send(home_score=28, away_score=3)
    assert "this game is now Canton at Akron" in told.text
    assert not game.reports.exists()
    resend(told)
    assert reread(game).current_reports[0].score == Score(28, 3)


def test_a_switch_between_reading_the_form_and_storing_it_is_refused(club):
    game = club.game("Akron", "Bexley")
    change_teams(club, game, "Bexley", "Akron")
    with pytest.raises(Conflict, match="has just become Akron at Bexley"):
        report_score(by=club.coach("Akron"), game=game, score=Score(28, 3))


@pytest.mark.parametrize("outcome", [Outcome.VOID, Outcome.HOME_FORFEIT, Outcome.DOUBLE_FORFEIT])
def test_a_score_typed_over_an_ending_that_has_none_is_kept_and_questioned(club, outcome):
    game = club.play("Akron", None, "Bexley", None, outcome)
    told = open_form(club.committee, club.url("record-result", game.pk))(home_score=21, away_score=14, reason="Played")
    assert "that has no score" in told.text
    assert reread(game).score.outcome is outcome
    resend(told, ending="played/")
    assert reread(game).score == Score(21, 14)


def test_a_played_game_is_voided_without_clearing_its_score_first(club):
    game = club.play("Akron", 21, "Bexley", 14)
    open_form(club.committee, club.url("record-result", game.pk))(ending="void/", reason="Wrong board")
    assert reread(game).score == Score(outcome=Outcome.VOID)


@pytest.mark.parametrize(("typed", "seconds"), [("200", None), ("61", None), ("2:00", 120), ("2.00", 120), ("9", 540)])
def test_a_time_with_its_minutes_and_seconds_run_together_is_refused(club, typed, seconds):
    game = club.game()
    send = open_form(club.committee, club.url("record-result", game.pk))
    page = send(home_score=28, away_score=0, ending="tap-out/away", seconds_left=typed)
    assert getattr(reread(game).score, "seconds_left", None) == seconds
    assert ("Put a colon or a period" in page.text) == (seconds is None)


def test_a_note_added_to_an_unchanged_report_is_stored_and_the_report_can_still_be_confirmed(club):
    game = report_score(by=club.coach("Akron"), game=club.game(), score=Score(21, 14))
    open_form(club.coach("Akron"), club.url("report-score", game.pk))(note="The board stalled twice.")
    (report,) = reread(game).current_reports
    assert (report.pk, report.note) == (game.current_reports[0].pk, "The board stalled twice.")


def test_a_note_on_a_final_game_is_stored_and_leaves_the_result_alone(club):
    game = club.play("Akron", 21, "Bexley", 14)
    after = report_score(by=club.coach("Akron"), game=game, score=Score(21, 14), note="One more thing")
    assert (after.result, after.reports.get().note) == (game.result, "One more thing")


def test_a_note_is_cleared_by_emptying_its_box_but_not_by_a_request_without_one(club):
    game = report_score(by=club.coach("Akron"), game=club.game(), score=Score(21, 14), note="Rude")
    api_for(club.coach("Akron")).post(
        club.url("api-reports", game.pk), {"home_score": 21, "away_score": 14}, format="json"
    )
    assert game.reports.get().note == "Rude"
    open_form(club.coach("Akron"), club.url("report-score", game.pk))(note="")
    assert game.reports.get().note == ""


def test_a_reason_with_no_correction_is_not_called_recorded(club):
    game = club.play("Akron", 21, "Bexley", 14)
    page = open_form(club.committee, club.url("record-result", game.pk))(reason="Checked the slip")
    assert "That is already the result" in page.text
    assert "Checked the slip" in page.text


def test_a_void_that_is_sent_again_is_still_recorded(club):
    send = open_form(club.committee, club.url("record-result", club.play("Akron", 21, "Bexley", 14).pk))
    assert ["Recorded: Void" in send(ending="void/", reason="Wrong board").text for _ in range(2)] == [True, True]


def test_a_row_whose_game_was_removed_meanwhile_keeps_its_score_and_can_be_added_back(club):
    kept, removed, untouched = club.game(), club.game("Canton", "Dayton"), club.game("Dayton", "Akron")
    send = open_form(club.committee, club.url("enter-results", kept.gameday_id), "new0-home")
    for game in (removed, untouched):
        remove_game(by=club.committee, game=game)
    told = send(
        **{f"game{game.pk}-{side}_score": n for game in (kept, removed) for side, n in (("home", 7), ("away", 0))}
    )
    assert told.text.count("no longer on this gameday") == 1
    assert "Saved 2 games." in resend(told, "new0-home").text
    assert [(str(reread(game)), game.score) for game in club.season.games.order_by("pk")] == [
        ("Bexley at Akron", Score(7, 0)),
        ("Dayton at Canton", Score(7, 0)),
    ]


def test_a_trusted_first_report_is_not_called_final(club):
    club.set(ScoreSettings, trust_first_report=True)
    page = open_form(club.coach("Akron"), club.url("report-score", club.game().pk))(home_score=21, away_score=14)
    assert "It counts now, unless your opponent reports another score" in page.text


def test_an_exhibition_is_not_said_to_be_in_the_standings(club):
    game = report_score(by=club.coach("Bexley"), game=club.game(exhibition=True), score=Score(21, 14))
    page = open_form(club.coach("Akron"), club.url("report-score", game.pk))(home_score=21, away_score=14)
    assert "The score is final.<" in page.text


def test_changing_who_played_adds_a_version_in_the_committees_name(club):
    game = club.game()
    for team in ("Akron", "Bexley"):
        report_score(by=club.coach(team), game=game, score=Score(21, 14))
    game = change_teams(club, game, "Bexley", "Akron", reason="The slip was upside down.")
    assert [result.source for result in game.results.all()] == [Result.Source.AGREED, Result.Source.COMMITTEE]
    assert game.result.reason == "It read: Bexley 14 at Akron 21. The slip was upside down."


def test_confirming_a_report_on_enter_results_saves_the_rows_typed_there(club):
    pending = report_score(by=club.coach("Akron"), game=club.game(), score=Score(21, 14))
    typed = club.game("Canton", "Dayton")
    send = open_form(club.committee, club.url("enter-results", typed.gameday_id), "new0-home")
    row = {f"game{typed.pk}-home_score": 7, f"game{typed.pk}-away_score": 0}
    assert "Saved 1 game. Confirmed 1 report." in send(**row, confirm="on", game=f"{pending.pk}:{pending.version}").text
    assert [reread(game).score for game in (pending, typed)] == [Score(21, 14), Score(7, 0)]


ROW = {"new0-home": "akron", "new0-away": "bexley", "new0-home_score": 21, "new0-away_score": 14}


def test_a_date_goes_on_the_calendar_only_with_a_game_and_with_the_rounds_that_were_played(club):
    page = client_for(club.committee).post(club.url("choose-day"), {"date": "2023-09-16"}, follow=True)
    assert "nothing to save" in resend(page, "new0-home").text
    assert not club.season.gamedays.exists()
    assert "Saved 1 game." in resend(page, "new0-home", **ROW).text
    assert list(club.season.gamedays.values_list("date", "planned_rounds")) == [(datetime.date(2023, 9, 16), 1)]


@pytest.mark.parametrize("teams", [("Akron", "Bexley"), ("Bexley", "Akron")])
def test_a_row_fills_in_the_undated_game_between_its_teams(club, teams):
    game = club.game(*teams, on=None)
    open_form(club.committee, f"{club.url('choose-day')}?date={OPENING_DAY}", "new0-home")(**ROW)
    game = reread(game)
    assert (str(game), game.score, game.gameday.date) == ("Bexley at Akron", Score(21, 14), OPENING_DAY)
    assert club.season.games.count() == 1


def test_a_row_takes_over_neither_an_undated_exhibition_nor_a_reported_game(club):
    others = [club.game(on=None, exhibition=True), club.game(on=None)]
    report_score(by=club.coach("Bexley"), game=others[1], score=Score(3, 30))
    asked = open_form(club.committee, f"{club.url('choose-day')}?date={OPENING_DAY}", "new0-home")(**ROW)
    assert "has a report that is not settled: Bexley 30 at Akron 3" in asked.text
    resend(asked, "new0-home", consent=asked.context["question"].token)
    assert [reread(game).score for game in others] == [None, None]
    assert club.season.games.get(gameday__date=OPENING_DAY).stage == "regular"


def test_a_report_from_a_later_rounds_slip_is_questioned_and_can_be_withdrawn(club):
    club.game("Akron", "Bexley", round_number=1)
    later = club.game("Akron", "Canton", round_number=3)
    asked = open_form(club.coach("Akron"), club.url("report-score", later.pk))(home_score=21, away_score=14)
    assert "<span>Round 3</span>" in asked.text
    assert "This game is in round 3, but Bexley at Akron in round 1 has no score." in asked.text
    assert not later.reports.exists()
    sent = resend(asked, consent=asked.context["question"].token)
    assert "Withdraw my report" in sent.text
    for _ in range(2):
        page = sent.client.post(club.url("withdraw-report", later.pk, later.reports.get().pk), follow=True)
        assert "Your report is withdrawn" in page.text
    assert (reread(later).status, club.audit().count("score.withdrawn")) == ("scheduled", 1)


@pytest.mark.parametrize(("trusted", "left"), [(False, ("pending", None)), (True, ("confirmed", Score(7, 0)))])
def test_withdrawing_one_side_of_a_dispute_leaves_the_other_report(club, trusted, left):
    club.set(ScoreSettings, trust_first_report=trusted)
    game = report_score(by=club.coach("Bexley"), game=club.game(), score=Score(7, 0))
    own = report_score(by=club.coach("Akron"), game=game, score=Score(21, 14)).reports.last()
    assert api_for(club.coach("Akron")).post(club.url("api-report-withdrawal", game.pk, own.pk)).status_code == 200
    assert (reread(game).status, reread(game).score) == left


def test_a_replaced_report_or_one_that_became_final_is_not_withdrawn(club):
    akron, game = club.coach("Akron"), club.game()
    old, new = (report_score(by=akron, game=game, score=Score(points, 0)).reports.last() for points in (7, 14))
    with pytest.raises(Conflict, match="have since reported"):
        withdraw_report(by=akron, game=game, report_id=old.pk)
    report_score(by=club.coach("Bexley"), game=game, score=Score(14, 0))
    with pytest.raises(Conflict, match="already final"):
        withdraw_report(by=akron, game=game, report_id=new.pk)


def test_the_slip_of_a_dropped_game_leads_to_the_coachs_current_game(club):
    today = club.league.today()
    dropped, current = club.game(on=today), club.game("Akron", "Canton", on=today)
    slip = club.url("report-score", dropped.pk)
    remove_game(by=club.committee, game=dropped)
    for team, lands_on in (("Akron", club.url("game", current.pk)), ("Bexley", club.url("season"))):
        page = client_for(club.coach(team)).get(slip, follow=True)
        assert page.redirect_chain[-1][0] == lands_on
        assert "no longer on the schedule" in page.text


def test_confirming_a_playoff_game_speaks_of_the_bracket(db):
    cup = make_cup(("Akron", "Bexley"))
    cup.close(2)
    game = report_score(by=cup.coach("Bexley"), game=cup.between("AB"), score=Score(21, 14))
    confirm = cup.url("confirm-report", game.pk, game.reports.get().pk)
    assert "the bracket is up to date" in client_for(cup.coach("Akron")).post(confirm, follow=True).text
