import datetime

import pytest

from league.services.leagues import create_season
from league.services.teams import add_team
from standings.championship.models import Championship, Seed
from standings.selectors.history import ranks_by_day
from standings.views.chart import rank_chart
from tests.factories import OPENING_DAY, Club, api_for, client_for, make_club

NEXT_WEEK = OPENING_DAY + datetime.timedelta(7)


def next_season(club, year):
    """Akron's and Bexley's coaches come back under new team names, and play once."""
    starts_on = OPENING_DAY.replace(year=year)
    later = Club(club.league, create_season(by=club.commissioner, name=str(year), starts_on=starts_on))
    for old, new in (("Akron", "Amps"), ("Bexley", "Buzzers")):
        add_team(by=club.commissioner, season=later.season, name=new, coach=club.team(old).coach)
    later.play("Amps", 10, "Buzzers", 42, on=starts_on)
    return later


@pytest.fixture
def played(club):
    club.play("Akron", 21, "Bexley", 7)
    club.play("Akron", 14, "Bexley", 14, on=NEXT_WEEK)
    club.play("Canton", 28, "Akron", 0, on=NEXT_WEEK)
    championship = Championship.objects.create(season=club.season)
    for place, name in enumerate(["Akron", "Canton"], 1):
        Seed.objects.create(championship=championship, team=club.team(name), number=place, place=place)
    return club


def get(url):
    return api_for(None).get(url).json()


def test_the_history_gives_each_teams_rank_after_each_gameday(played):
    history = get(played.url("api-rank-history"))
    assert history["days"] == [str(OPENING_DAY), str(NEXT_WEEK)]
    assert {row["team"]: row["ranks"] for row in history["rows"]} == {
        "Akron": [1, 1],
        "Bexley": [2, 2],
        "Canton": [3, 3],
        "Dayton": [3, 4],
    }


def test_in_the_chart_teams_that_share_a_rank_do_not_hide_each_other(played):
    first_points = [line.points[0] for line in rank_chart(ranks_by_day(played.season)).lines]
    assert [point.rank for point in first_points] == [1, 2, 3, 3]
    assert len({point.y for point in first_points}) == 4


def test_the_grid_gives_each_teams_record_against_each_other(played):
    akron = get(played.url("api-head-to-head"))["rows"][0]
    assert akron["against"] == {
        "bexley": {"wins": 1, "losses": 0, "ties": 1},
        "canton": {"wins": 0, "losses": 1, "ties": 0},
    }
    assert '<td class="ahead">1–0–1</td>' in client_for(None).get(played.url("head-to-head")).text


def test_season_records_keep_to_their_season_and_league_records_to_their_league(played):
    next_season(played, 2024)
    make_club(slug="other").play("Akron", 98, "Bexley", 0)

    def most_points(url):
        record = get(url)["records"][0]
        return record["figure"], record["holders"][0]["team"]["name"], record["holders"][0]["opponent"]["name"]

    assert most_points(played.url("api-season-records")) == (28, "Canton", "Akron")
    assert most_points(played.league.url("api-records")) == (42, "Buzzers", "Amps")


def test_the_record_book_lists_past_champions_and_every_coach(played):
    book = get(played.league.url("api-records"))
    assert [(each["champion"]["name"], each["runner_up"]["name"]) for each in book["champions"]] == [
        ("Akron", "Canton")
    ]
    assert [(each["coach"], each["titles"]) for each in book["coaches"][:2]] == [
        ("Coach Akron", 1),
        ("Coach Canton", 0),
    ]
    assert "Runner-up: Canton" in client_for(None).get(played.league.url("records")).text


def test_a_coachs_record_follows_them_across_seasons_and_team_names(played):
    next_season(played, 2024)
    career = get(played.league.url("api-coach-record", played.team("Akron").coach_id))
    assert career["totals"]["record"] == {"wins": 1, "losses": 2, "ties": 1}
    assert [(each["team"]["name"], each["rank"], each["championship_place"]) for each in career["seasons"]] == [
        ("Amps", 2, None),
        ("Akron", 1, 1),
    ]
    rival = career["rivals"][0]
    assert (rival["coach"], rival["points_for"], rival["points_against"]) == ("Coach Bexley", 45, 63)
    assert (rival["record"], rival["latest"]["date"]) == ({"wins": 1, "losses": 1, "ties": 1}, "2024-09-09")


def test_a_coach_of_another_league_is_not_found(played):
    stranger = make_club(slug="other").team("Akron").coach_id
    assert client_for(None).get(played.league.url("coach-record", stranger)).status_code == 404


def test_the_record_book_takes_no_more_queries_as_seasons_pass(played, queries):
    urls = [played.league.url("records"), played.league.url("coach-record", played.team("Akron").coach_id)]
    before = [queries(client_for(None), url) for url in urls]
    next_season(played, 2024)
    assert [queries(client_for(None), url) for url in urls] == before
