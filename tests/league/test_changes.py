"""The one way to write."""

import pytest
from django.core.exceptions import PermissionDenied

from league.rules.refusals import Conflict, Refusal
from league.services.changes import change_season
from league.services.leagues import create_season, edit_league, finish_season, reopen_season
from league.signals import table_changed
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


def test_a_role_in_one_league_is_nothing_in_another(club):
    with pytest.raises(PermissionDenied), change_season(club.season, by=make_club([], slug="north").commissioner):
        pass


def test_a_failing_receiver_does_not_turn_a_stored_score_into_an_error(club, django_capture_on_commit_callbacks):
    heard = []

    def broken(revision, **details):
        heard.append(revision)
        raise RuntimeError

    table_changed.connect(broken)
    try:
        with django_capture_on_commit_callbacks(execute=True):
            game = club.play("Akron", 7, "Bexley", 0)
    finally:
        table_changed.disconnect(broken)
    assert (game.status, heard) == ("confirmed", [club.revision])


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
    assert [entry.summary for entry in page.context["page"]] == ["Confirmed Canton v Dayton"]
