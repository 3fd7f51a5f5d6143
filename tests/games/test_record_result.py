import datetime

import pytest
from django.db import IntegrityError, transaction

from games.models.games import Game
from games.models.settings import ScoreSettings
from games.pairing.services.canceling import cancel_gameday
from games.rules.scores import Outcome, Place, Score
from games.selectors.games import games_of
from games.services.editing import edit_game
from games.services.reports import report_score
from games.services.results import record_result, reopen_game
from games.services.schedule import remove_game, reread
from league.models.people import Role
from league.rules.refusals import Conflict, NeedsConsent, Refusal
from league.services.teams import withdraw_team
from standings.selectors.current import current_standings
from standings.services.tables import refresh_standings
from tests.factories import OPENING_DAY, api_for, client_for, consenting


def leader(club):
    return current_standings(club.season).rows[0]["team"]


def test_a_correction_needs_a_reason_keeps_the_old_version_and_reaches_the_standings(club):
    game = club.play("Akron", 21, "Bexley", 14)
    with pytest.raises(Refusal, match="Say why"):
        record_result(by=club.committee, game=game, score=Score(14, 21))
    record_result(by=club.committee, game=game, score=Score(14, 21), reason="The slip was upside down.")
    assert [result.score for result in game.results.all()] == [Score(21, 14), Score(14, 21)]
    assert leader(club) == "Bexley"
    entry = club.league.audit_entries.first()
    assert (entry.who, entry.action, entry.reason) == ("The committee", "result.corrected", "The slip was upside down.")
    assert entry.changes == {"result": ["Bexley 14 at Akron 21", "Bexley 21 at Akron 14"]}


def test_a_double_tap_stores_one_result(club):
    game = club.game()
    for _ in range(2):
        record_result(by=club.committee, game=game, score=Score(7, 0), seen=game.version)
    assert game.results.count() == 1


def test_a_stale_page_is_caught_and_can_then_be_sent_again(club):
    game = club.game()
    report_score(by=club.coach("Akron"), game=game, score=Score(21, 14))
    client, url = client_for(club.committee), club.url("record-result", game.pk)
    page = client.post(url, {"home_score": 3, "away_score": 0, "seen": game.version})
    assert "has changed since you opened it" in page.text
    assert "Akron reported: Bexley 14 at Akron 21" in page.text
    assert reread(game).score is None
    client.post(url, {"home_score": 3, "away_score": 0, "seen": page.context["form"]["seen"].value()})
    assert reread(game).score == Score(3, 0)


def test_a_ruling_on_ones_own_game_is_marked_in_public(club):
    game = record_result(by=club.coach("Akron", Role.COMMITTEE), game=club.game(), score=Score(7, 0))
    other = record_result(by=club.coach("Akron"), game=club.game("Canton", "Dayton"), score=Score(7, 0))
    assert "Own game" in client_for(None).get(club.url("game", game.pk)).text
    assert "Own game" not in client_for(None).get(club.url("game", other.pk)).text


def test_the_reason_for_an_excuse_stays_with_the_committee(club):
    game = record_result(by=club.committee, game=club.game(), score=Score(21, 0, Outcome.EXCUSED), reason="Migraine")
    for url in (club.url("game", game.pk), club.url("api-games"), club.url("api-result-versions", game.pk)):
        assert "Migraine" in client_for(club.committee).get(url).text
        assert "Migraine" not in client_for(club.coach("Akron")).get(url).text
        assert "Migraine" not in client_for(None).get(url).text


def test_the_committee_rules_on_a_quit_while_ahead_instead_of_recording_it(club):
    with pytest.raises(Refusal, match="Only a trailing coach"):
        record_result(by=club.committee, game=club.game(), score=Score(21, 0, Outcome.TAP_OUT, Place.HOME, 600))


def test_a_result_taken_back_leaves_the_standings_and_stays_on_record(club):
    game = reopen_game(by=club.committee, game=club.play("Akron", 21, "Bexley", 14), reason="Wrong game")
    assert (game.status, game.results.count()) == ("scheduled", 1)
    assert {row["points"] for row in current_standings(club.season).rows} == {0}
    with pytest.raises(Conflict, match="void instead"):
        remove_game(by=club.committee, game=game)


def test_a_game_entered_with_the_wrong_team_and_day_can_be_fixed(club):
    game, later = club.play("Akron", 21, "Bexley", 14, round_number=1), OPENING_DAY + datetime.timedelta(days=7)
    teams = {"home": club.team("Bexley"), "away": club.team("Akron")}
    game = edit_game(
        by=consenting(club.committee),
        game=game,
        **teams,
        date=later,
        exhibition=False,
        seen=game.version,
        reason="Misread",
    )
    assert (leader(club), game.gameday.date, game.round) == ("Bexley", later, None)


def test_a_team_plays_neither_itself_nor_twice_in_a_round(club):
    game = club.game("Akron", "Bexley", round_number=1)
    with pytest.raises(Refusal, match="cannot play itself"):
        club.game("Akron", "Akron")
    with pytest.raises(Refusal, match="already has a game in round 1"):
        club.game("Canton", "Akron", round_number=1)
    with pytest.raises(IntegrityError), transaction.atomic():
        game.sides.update(team=club.team("Canton"))


def test_a_game_against_a_guest_is_an_exhibition(club):
    club.enter("Visitors", is_guest=True)
    assert club.game("Akron", "Visitors").stage == "exhibition"


def test_the_committee_is_asked_about_each_open_game_of_a_team_that_withdraws(club):
    played, forfeited, dropped, reported, left = club.play("Akron", 7, "Bexley", 0), *(club.game() for _ in range(4))
    report_score(by=club.coach("Bexley"), game=reported, score=Score(3, 10))
    withdraw_team(by=club.committee, team=club.team("Akron"))
    client, url = client_for(club.committee), club.url("loose-ends", "akron")
    assert url in client.get(club.url("season")).text
    assert client.get(url).context["form"].games == [forfeited, dropped, reported, left]
    client.post(
        url, {f"game-{forfeited.pk}": "forfeit", f"game-{dropped.pk}": "remove", f"game-{reported.pk}": "confirm"}
    )
    assert {game.pk: game.score for game in Game.objects.all()} == {
        played.pk: Score(7, 0),
        forfeited.pk: Score(outcome=Outcome.HOME_FORFEIT),
        reported.pk: Score(3, 10),
        left.pk: None,
    }


def test_games_are_added_recorded_filtered_and_paged_through_the_api(club):
    api, games = api_for(club.committee), club.url("api-games")
    body = {"home": "akron", "away": "bexley", "date": "2023-09-09", "round": 1}
    game = api.post(games, body, headers={"Idempotency-Key": "one"}).json()
    assert api.post(games, body, headers={"Idempotency-Key": "one"}).json() == {"detail": "That was already saved."}
    club.game("Canton", "Dayton")
    result = club.url("api-result", game["id"])
    assert api.put(result, {"home_score": 7, "away_score": 0, "version": game["version"] + 1}).status_code == 409
    assert (
        api.put(result, {"home_score": 7, "away_score": 0, "version": game["version"]}).json()["status"] == "confirmed"
    )
    public = api_for(None)
    assert [row["home"] for row in public.get(games, {"team": "dayton"}).json()["results"]] == ["canton"]
    assert [row["home"] for row in public.get(games, {"status": "confirmed"}).json()["results"]] == ["akron"]
    page = public.get(games, {"page_size": 1}).json()
    assert (page["count"], len(page["results"])) == (2, 1)


def test_swapping_the_teams_of_a_played_game_is_a_correction_with_a_reason_and_a_question(club):
    game = club.play("Akron", 21, "Bexley", 14)
    swap = {
        "game": game,
        "home": game.away,
        "away": game.home,
        "date": OPENING_DAY,
        "exhibition": False,
        "seen": None,
    }
    by = club.coach("Bexley", Role.COMMITTEE)
    with pytest.raises(Refusal, match="say why"):
        edit_game(by=by, **swap)
    with pytest.raises(NeedsConsent, match="Akron 14 at Bexley 21"):
        edit_game(by=by, **swap, reason="Teams were reversed")
    edit_game(by=consenting(by), **swap, reason="Teams were reversed")
    entry = club.league.audit_entries.first()
    assert (leader(club), entry.summary, entry.reason) == (
        "Bexley",
        "Changed Bexley at Akron, their own game",
        "Teams were reversed",
    )


def test_the_committee_makes_a_trusted_report_final_by_recording_the_same_score(club):
    club.set(ScoreSettings, trust_first_report=True)
    game = report_score(by=club.coach("Akron"), game=club.game(), score=Score(7, 0))
    record_result(by=club.committee, game=game, score=Score(7, 0))
    with pytest.raises(Conflict, match="already final"):
        report_score(by=club.coach("Bexley"), game=game, score=Score(0, 7))


def test_a_stale_edit_says_how_the_game_stands_and_can_then_be_sent_again(club):
    game, client = club.game(), client_for(club.committee)
    typed = {"home": "akron", "away": "bexley", "date": "2023-09-16", "seen": game.version}
    record_result(by=club.commissioner, game=game, score=Score(7, 0))
    page = client.post(club.url("edit-game", game.pk), typed)
    assert "It is now: Bexley 0 at Akron 7" in page.text
    client.post(club.url("edit-game", game.pk), {**typed, "seen": page.context["form"]["seen"].value()})
    assert reread(game).gameday.date == datetime.date(2023, 9, 16)


def test_a_stale_list_of_loose_ends_can_be_sent_again_and_offers_only_what_can_be_done(club):
    game, client = club.game(), client_for(club.committee)
    withdraw_team(by=club.committee, team=club.team("Akron"))
    typed = {f"game-{game.pk}": "forfeit", f"seen-{game.pk}": game.version}
    record_result(by=club.commissioner, game=game, score=Score(7, 0))
    reopen_game(by=club.commissioner, game=game, reason="Wrong game")
    page = client.post(club.url("loose-ends", "akron"), typed)
    assert "has changed since" in page.text
    assert "Take it off the schedule" not in page.text
    typed[f"seen-{game.pk}"] = page.context["form"][f"seen-{game.pk}"].value()
    client.post(club.url("loose-ends", "akron"), typed)
    assert reread(game).score.outcome is Outcome.HOME_FORFEIT


def test_a_new_game_is_counted_as_open_in_the_standings_right_away(club):
    refresh_standings(club.season)
    club.game()
    assert current_standings(club.season).open_games == 1


def test_no_game_is_added_to_a_canceled_gameday(club):
    gameday = club.game().gameday
    cancel_gameday(by=consenting(club.committee), gameday=gameday)
    with pytest.raises(Conflict, match="is canceled"):
        club.game("Canton", "Dayton", on=gameday)


def test_a_game_against_a_team_that_became_a_guest_is_shown_as_an_exhibition(club):
    game = club.play("Akron", 7, "Bexley", 0)
    club.season.teams.filter(name="Bexley").update(is_guest=True)
    assert "Exhibition" in client_for(None).get(club.url("game", game.pk)).text


def test_a_game_in_no_round_is_played_after_the_days_rounds_so_it_is_the_one_past_the_cap(club):
    club.set(ScoreSettings, game_cap=1)
    extra = club.play("Akron", 0, "Canton", 7)
    paired = club.play("Akron", 7, "Bexley", 0, round_number=1)
    assert list(games_of(club.season)) == [paired, extra]
    assert current_standings(club.season).row_of(club.team("Akron"))["wins"] == 1
