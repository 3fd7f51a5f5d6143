import datetime

import pytest

from buzzboard.pages.services.seasons import end_season, start_season
from games.models.settings import ScoreSettings
from league.models.dues import DuesSettings
from league.rules.refusals import NeedsConsent, Refusal
from league.services.teams import withdraw_team
from tests.factories import api_for, client_for, consenting


def test_a_new_season_copies_the_teams_that_stayed_and_every_setting_but_the_due_date(club):
    club.enter("Visitors", is_guest=True)
    withdraw_team(by=club.committee, team=club.team("Dayton"))
    club.set(ScoreSettings, game_cap=10)
    club.set(DuesSettings, amount=35, due_on=datetime.date(2023, 9, 1))
    club.play("Akron", 7, "Bexley", 0)
    form = {"name": "2024", "starts_on": "2024-09-07", "teams_from": "on", "settings_from": "on"}
    client_for(club.commissioner).post(club.league.url("new-season"), form)
    season = club.league.seasons.get(slug="2024")
    old = [club.team(name) for name in ("Akron", "Bexley", "Canton")]
    assert [(t.name, t.coach, t.colour) for t in season.teams.all()] == [(t.name, t.coach, t.colour) for t in old]
    assert (ScoreSettings.of(season).game_cap, DuesSettings.of(season).amount, DuesSettings.of(season).due_on) == (
        10,
        35,
        None,
    )
    assert not season.games.exists()


def test_a_season_can_start_from_nothing_but_not_under_a_used_name(club):
    club.set(ScoreSettings, game_cap=10)
    season = start_season(by=club.commissioner, name="2024")
    assert (season.teams.count(), ScoreSettings.of(season).game_cap) == (0, None)
    with pytest.raises(Refusal, match="already a season called"):
        start_season(by=club.commissioner, name="2024")


def test_finishing_asks_about_games_with_no_result(club):
    club.game()
    with pytest.raises(NeedsConsent, match="1 game has no confirmed result"):
        end_season(by=club.commissioner, season=club.season)
    end_season(by=consenting(club.commissioner), season=club.season)
    assert club.league.seasons.get().is_finished


def test_a_league_and_its_seasons_are_run_through_the_api(club):
    api = api_for(club.commissioner)
    assert api.post("/api/v1/leagues/", {"name": "North", "time_zone": "Mars"}).json()["fields"].keys() == {"time_zone"}
    assert api.post("/api/v1/leagues/", {"name": "North", "slug": "ohio"}).json()["fields"].keys() == {"slug"}
    assert api.post("/api/v1/leagues/", {"name": "North"}).json()["slug"] == "north"
    assert (
        api.post(club.league.url("api-seasons"), {"name": "Fall 2024", "teams_from": "2023"}).json()["slug"]
        == "fall-2024"
    )
    assert api.get("/api/v1/leagues/ohio/seasons/fall-2024/teams/").json()["count"] == 4
    assert api.put(club.url("api-finish")).json()["finished_at"]
    assert api.patch(club.url("api-season"), {"name": "Old"}).status_code == 409


def test_the_question_before_finishing_a_season_does_not_say_that_it_is_finished(club):
    club.game()
    browser, url = client_for(club.commissioner), club.url("finish-season")
    page = browser.post(url)
    assert "1 game has no confirmed result" in page.text
    assert "is finished" not in page.text
    assert "is finished" in browser.post(url, {"consent": page.context["question"].token}, follow=True).text
