import pytest
from django.core.exceptions import PermissionDenied

from games.models.settings import ScoreSettings
from games.rules.scores import Outcome, Place, Score
from games.services.reports import NO_REPORT, confirm_report, report_score
from games.services.schedule import reread
from league.rules.refusals import Conflict, NeedsConsent, Refusal
from league.services.changes import update
from standings.selectors.current import current_standings
from tests.factories import api_for, client_for, consenting


@pytest.fixture
def game(club):
    return club.game("Akron", "Bexley")


@pytest.fixture
def report(club, game):
    return lambda team, score, **options: report_score(by=club.coach(team), game=game, score=score, **options)


def points(club, team="Akron"):
    return current_standings(club.season).row_of(club.team(team))["points"]


def test_one_report_is_pending_and_does_not_count(club, report):
    revision = club.revision
    assert report("Akron", Score(21, 14)).status == "pending"
    assert (points(club), club.revision) == (0, revision)


def test_two_matching_reports_confirm_each_other(club, report):
    report("Akron", Score(21, 14))
    game = report("Bexley", Score(21, 14))
    assert (game.status, game.result.source, points(club)) == ("confirmed", "agreed", 3)


def test_the_opponent_confirms_with_one_tap_or_with_two(club, game, report):
    theirs = report("Akron", Score(21, 14)).current_reports[0]
    for _ in range(2):
        confirm_report(by=club.coach("Bexley"), game=game, report_id=theirs.pk)
    assert [result.score for result in game.results.all()] == [Score(21, 14)]


def test_a_coach_cannot_confirm_their_own_report(club, game, report):
    own = report("Akron", Score(21, 14)).current_reports[0]
    with pytest.raises(Conflict):
        confirm_report(by=club.coach("Akron"), game=game, report_id=own.pk)


def test_confirming_a_report_that_has_since_changed_is_caught(club, game, report):
    seen = report("Akron", Score(21, 14)).current_reports[0]
    report("Akron", Score(28, 14))
    with pytest.raises(Conflict, match="has changed since you saw it"):
        confirm_report(by=club.coach("Bexley"), game=game, report_id=seen.pk)


def test_another_score_makes_a_dispute_until_a_coach_gives_way(club, report):
    report("Akron", Score(21, 14))
    assert (report("Bexley", Score(14, 21)).status, points(club)) == ("disputed", 0)
    assert (report("Akron", Score(14, 21)).status, points(club)) == ("confirmed", 1)


def test_a_resent_report_is_stored_once(club, game, report):
    for _ in range(2):
        report("Akron", Score(21, 14), seen=NO_REPORT)
    assert game.reports.count() == club.audit().count("score.reported") == 1


def test_an_old_form_cannot_undo_a_newer_report(report):
    report("Akron", Score(21, 14), seen=NO_REPORT)
    report("Akron", Score(28, 14))
    with pytest.raises(Conflict, match="since reported Bexley 14 at Akron 28"):
        report("Akron", Score(21, 14), seen=NO_REPORT)


def test_a_final_score_is_out_of_the_coaches_hands(report):
    report("Akron", Score(21, 14))
    report("Bexley", Score(21, 14))
    with pytest.raises(Conflict, match="already final"):
        report("Bexley", Score(14, 21))


def test_a_trusted_report_counts_until_the_opponent_disputes_it(club, report):
    club.set(ScoreSettings, trust_first_report=True)
    assert (report("Akron", Score(21, 14)).result.source, points(club)) == ("trusted", 3)
    assert (report("Bexley", Score(14, 21)).status, points(club)) == ("disputed", 0)


@pytest.mark.parametrize(
    "claim", [Score(outcome=Outcome.NO_SHOW, stopped_by=Place.AWAY), Score(7, 14, Outcome.TAP_OUT, Place.AWAY, 900)]
)
def test_a_no_show_or_a_quit_while_ahead_goes_to_the_committee_whatever_the_coaches_say(club, report, claim):
    club.set(ScoreSettings, trust_first_report=True)
    assert report("Akron", claim).status == report("Bexley", claim).status == "referred"


@pytest.mark.parametrize("outcome", [Outcome.EXCUSED, Outcome.AWAY_FORFEIT, Outcome.DOUBLE_FORFEIT, Outcome.VOID])
def test_only_the_committee_excuses_forfeits_or_voids(report, outcome):
    with pytest.raises(Refusal, match="Only the committee"):
        report("Akron", Score(21, 0, outcome))


def test_only_the_two_coaches_report(club, game):
    for who in (club.coach("Canton"), club.committee):
        with pytest.raises(PermissionDenied):
            report_score(by=who, game=game, score=Score(7, 0))


def test_a_score_over_99_is_asked_about(club, game, report):
    with pytest.raises(NeedsConsent, match="140 points"):
        report("Akron", Score(140, 7))
    assert not game.reports.exists()
    assert report_score(by=consenting(club.coach("Akron")), game=game, score=Score(140, 7)).status == "pending"


@pytest.mark.parametrize("wants_mail", [True, False])
def test_the_opponent_is_emailed_unless_they_turned_it_off(
    club, report, mailoutbox, django_capture_on_commit_callbacks, wants_mail
):
    update(club.coach("Bexley").user, {"email": "bexley@example.org", "wants_mail": wants_mail})
    with django_capture_on_commit_callbacks(execute=True):
        report("Akron", Score(21, 14))
    sent = [(mail.to, mail.subject) for mail in mailoutbox]
    assert sent == [(["bexley@example.org"], "Confirm this score: Bexley 14 at Akron 21")] * wants_mail


def test_the_form_keeps_what_was_typed_and_names_the_fault(club, game):
    page = client_for(club.coach("Akron")).post(
        club.url("report-score", game.pk), {"home_score": "27", "away_score": "1"}
    )
    assert 'value="27"' in page.text
    assert "A team cannot finish with 1 point" in page.text


@pytest.mark.parametrize(("typed", "seconds"), [("7:30", 450), ("7.30", 450), ("7", 420), (" 0:05 ", 5)])
def test_the_time_left_is_read_as_a_phone_types_it(club, game, typed, seconds):
    form = {"home_score": 21, "away_score": 0, "ending": "tap-out/away", "seconds_left": typed}
    client_for(club.coach("Akron")).post(club.url("report-score", game.pk), form)
    assert game.reports.get().seconds_left == seconds


def test_consent_to_one_unlikely_score_is_not_consent_to_another(club, game):
    client, url = client_for(club.coach("Akron")), club.url("report-score", game.pk)
    token = client.post(url, {"home_score": 140, "away_score": 7}).context["question"].token
    assert "210 points" in client.post(url, {"home_score": 210, "away_score": 7, "consent": token}).text
    client.post(url, {"home_score": 140, "away_score": 7, "consent": token})
    assert game.reports.get().home_score == 140


def test_a_report_and_its_confirmation_go_through_the_api(club, game):
    akron, bexley = api_for(club.coach("Akron")), api_for(club.coach("Bexley"))
    reports = club.url("api-reports", game.pk)
    assert akron.post(reports, {"home_score": 1, "away_score": 0}).json()["fields"].keys() == {"home_score"}
    assert akron.post(reports, {"home_score": 21, "away_score": 14}).json()["pending"]["home_score"] == 21
    answer = bexley.post(club.url("api-confirmation", game.pk, bexley.get(reports).json()[0]["id"])).json()
    assert (answer["status"], answer["result"]["away_score"], answer["pending"]) == ("confirmed", 14, None)
    assert reread(game).score == Score(21, 14)
