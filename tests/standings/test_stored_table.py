"""Tests run in a transaction, so no job runs unless a test lets it: the usual case here is a lost job."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models.rounds import Bye
from games.models.settings import ScoreSettings
from games.rules.scores import Outcome, Score
from games.services.reports import report_score
from games.services.results import record_result
from league.models.leagues import SeasonRevision
from league.services.teams import withdraw_team
from standings.models.settings import StandingsSettings
from standings.models.tables import StoredTable
from standings.selectors.current import current_standings
from standings.selectors.standings import build_standings
from standings.services import tables
from standings.services.tables import refresh_standings
from standings.tasks import rebuild_table
from tests.factories import client_for, consenting


def points(standings):
    return {row["team"]: row["points"] for row in standings.rows if row["points"]}


def test_the_job_stores_the_table_after_each_change(club, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        club.play("Akron", 14, "Bexley", 7)
    assert StoredTable.objects.get().revision == club.revision
    with CaptureQueriesContext(connection) as queries:
        stored = current_standings(club.season)
    assert len(queries) == 1
    assert stored == build_standings(club.season, club.revision)
    assert points(stored) == {"Akron": 3, "Bexley": 1}


def test_a_lost_job_never_shows_a_stale_table(club):
    rebuild_table(club.season.pk)
    club.play("Akron", 14, "Bexley", 7)
    assert points(current_standings(club.season)) == {"Akron": 3, "Bexley": 1}
    assert StoredTable.objects.get().revision < club.revision
    client_for(None).get(club.url("standings"))
    assert StoredTable.objects.get().revision == club.revision


def test_a_job_delivered_twice_writes_once_and_one_for_a_deleted_season_does_nothing(club):
    rebuild_table(club.season.pk)
    with CaptureQueriesContext(connection) as queries:
        rebuild_table(club.season.pk)
        rebuild_table(club.season.pk + 1)
    assert all(query["sql"].startswith("SELECT") for query in queries)


def test_a_slow_rebuild_leaves_a_newer_table_alone(club, monkeypatch):
    read_stamp = tables.season_stamp

    def overtaken(season):
        stamp = read_stamp(season)
        monkeypatch.undo()
        club.play("Akron", 14, "Bexley", 7)
        rebuild_table(season.pk)
        return stamp

    monkeypatch.setattr(tables, "season_stamp", overtaken)
    rebuild_table(club.season.pk)
    assert StoredTable.objects.get().revision == club.revision
    assert points(current_standings(club.season)) == {"Akron": 3, "Bexley": 1}


def test_a_score_that_lands_during_a_rebuild_is_in_the_answer(club, monkeypatch):
    def interrupted(season, revision):
        standings = build_standings(season, revision)
        monkeypatch.undo()
        club.play("Akron", 14, "Bexley", 7)
        return standings

    monkeypatch.setattr(tables, "build_standings", interrupted)
    standings = refresh_standings(club.season)
    assert (standings.revision, points(standings)) == (club.revision, {"Akron": 3, "Bexley": 1})


@pytest.mark.parametrize("event", ["restore", "upgrade"])
def test_a_table_stored_before_a_restore_or_an_upgrade_is_not_trusted(club, settings, event):
    rebuild_table(club.season.pk)
    StoredTable.objects.update(body={"from": "another time"})
    if event == "restore":
        SeasonRevision.objects.update(mark="renewed")
    else:
        settings.RELEASE = "99.0"
    assert len(refresh_standings(club.season).rows) == len(StoredTable.objects.get().body["rows"]) == 4


def test_a_score_counts_only_once_it_is_confirmed_and_a_correction_flows_through(club):
    game = club.game()
    report_score(by=club.coach("Akron"), game=game, score=Score(14, 7))
    assert points(refresh_standings(club.season)) == {}
    report_score(by=club.coach("Bexley"), game=game, score=Score(7, 14))
    assert points(refresh_standings(club.season)) == {}
    record_result(by=club.committee, game=game, score=Score(14, 7), reason="Saw it")
    assert points(refresh_standings(club.season)) == {"Akron": 3, "Bexley": 1}
    record_result(by=club.committee, game=game, score=Score(7, 14), reason="Wrong way round")
    assert points(refresh_standings(club.season)) == {"Bexley": 3, "Akron": 1}


def test_the_time_left_at_a_tap_out_meets_the_seasons_cut_off(club):
    club.play("Akron", 28, "Bexley", 0, Outcome.TAP_OUT, seconds_left=200)
    assert points(refresh_standings(club.season)) == {"Akron": 3, "Bexley": 1}
    club.set(StandingsSettings, tap_out_seconds=200, tap_out_replaces_loss=True)
    assert points(refresh_standings(club.season)) == {"Akron": 3, "Bexley": -1}


def test_the_cap_follows_the_order_of_play_and_not_of_entry(club):
    club.set(ScoreSettings, game_cap=1)
    club.play("Akron", 14, "Bexley", 7, round_number=2)
    club.play("Akron", 7, "Canton", 14, round_number=1)
    assert points(current_standings(club.season)) == {"Canton": 3, "Akron": 1, "Bexley": 1}


def test_a_bye_earns_its_points_until_it_is_made_up(club):
    bye = Bye.objects.create(round=club.game(round_number=1).round, team=club.team("Canton"))
    club.set(StandingsSettings, bye_points=2)
    assert points(current_standings(club.season)) == {"Canton": 2}
    bye.made_up_by = club.play("Canton", 0, "Dayton", 7)
    bye.save()
    assert points(current_standings(club.season)) == {"Dayton": 3, "Canton": 1}


def test_a_guest_is_left_out_and_a_coach_who_withdrew_stays_without_a_seed(club):
    guest = club.enter("Visitor", is_guest=True)
    club.play("Akron", 14, "Bexley", 7)
    club.play("Canton", 35, "Visitor", 0)
    withdraw_team(by=consenting(club.committee), team=club.team("Akron"))
    standings = current_standings(club.season)
    assert standings.row_of(guest) is None
    assert [(row["team"], row["withdrawn"], row["seed"]) for row in standings.rows[:2]] == [
        ("Akron", True, None),
        ("Bexley", False, 1),
    ]
