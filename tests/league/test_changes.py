"""The one way to write."""

from dataclasses import replace

import pytest
from django.core.exceptions import PermissionDenied

from games.rules.scores import Score
from games.services.results import record_result
from league.rules.names import tidy
from league.rules.refusals import Conflict, NeedsConsent, Refusal
from league.services.changes import change_league, change_season
from league.services.leagues import create_season, edit_league, finish_season, reopen_season
from tests.factories import client_for, make_club


def test_a_change_that_records_nothing_bumps_nothing(club):
    before = club.revision
    with change_season(club.season, by=club.committee):
        pass
    assert club.revision == before


def test_a_refusal_halfway_leaves_no_trace(club):
    before = club.revision, club.audit()

    def half_done():
        with change_season(club.season, by=club.committee):
            club.play("Akron", 7, "Bexley", 0)
            raise Refusal("No.")

    with pytest.raises(Refusal):
        half_done()
    assert (club.revision, club.audit()) == before
    assert not club.season.games.exists()


def test_a_role_in_one_league_gives_no_rights_in_another(club):
    with pytest.raises(PermissionDenied), change_season(club.season, by=make_club([], slug="north").commissioner):
        pass


def test_a_job_that_cannot_be_queued_does_not_turn_a_stored_score_into_an_error(
    club, monkeypatch, django_capture_on_commit_callbacks
):
    heard = []

    def broken(season_id):
        heard.append(season_id)
        raise RuntimeError

    game = club.game()
    monkeypatch.setattr("standings.tasks.queue_rebuild", broken)
    with django_capture_on_commit_callbacks(execute=True):
        game = record_result(by=club.committee, game=game, score=Score(7, 0))
    assert (game.status, heard) == ("confirmed", [club.season.pk])


def test_renaming_a_league_reaches_every_seasons_cached_page(club):
    seasons = [club.season, create_season(by=club.commissioner, name="2024")]
    finish_season(by=club.commissioner, season=club.season)
    visitor = client_for(None)
    assert all("Ohio League" in visitor.get(season.url("standings")).text for season in seasons)
    edit_league(by=club.commissioner, name="Buckeye League", time_zone="America/Chicago", about="")
    assert all("Buckeye League" in visitor.get(season.url("standings")).text for season in seasons)


def test_a_finished_season_is_read_only_until_reopened(club):
    finish_season(by=club.commissioner, season=club.season)
    with pytest.raises(Conflict, match="is finished"):
        club.play("Akron", 7, "Bexley", 0)
    reopen_season(by=club.commissioner, season=club.season)
    assert club.play("Akron", 7, "Bexley", 0).status == "confirmed"


def test_the_audit_log_is_searched_by_any_of_its_words(club):
    club.play("Akron", 7, "Bexley", 0)
    club.play("Canton", 3, "Dayton", 0)
    page = client_for(club.committee).get(club.league.url("audit"), {"q": "confirmed canton"})
    assert [entry.summary for entry in page.context["page"]] == ["Confirmed Dayton at Canton"]


def test_an_action_whose_changes_each_ask_goes_through_once_both_are_answered(club):
    def action(consent):
        by = replace(club.committee, consent=consent)
        with change_league(by=by) as outer, change_season(club.season, by=by) as inner:
            outer.ask("The league will change.")
            inner.ask("The season will change.")

    with pytest.raises(NeedsConsent, match="The season") as first:
        action("")
    with pytest.raises(NeedsConsent, match="The league") as second:
        action(first.value.token)
    action(second.value.token)


def test_tidying_a_name_composes_its_accents_but_never_makes_it_too_long_for_its_column():
    assert tidy(" Rene\u0301e ") == "Ren\u00e9e"
    assert len(tidy("\u0958" * 80)) == 80
