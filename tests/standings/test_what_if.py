import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.rules.scores import Score
from games.services.results import record_result
from tests.factories import api_for, client_for


def ask(club, **query):
    return client_for(None).get(club.url("what-if"), query).text


def order(text):
    return re.findall(r'<tbody id="team-(\w+)"', text)


def test_anyone_can_pick_results_and_imagine_games_and_nothing_is_stored(club):
    game = club.game("Akron", "Bexley")
    with CaptureQueriesContext(connection) as queries:
        text = ask(club, **{f"game{game.pk}": "away"}, team1="dayton", opponent1="canton", score1="14 - 21")
    assert order(text) == ["dayton", "bexley", "canton", "akron"]
    assert "Tied with Bexley at 3 points. Wins the tiebreaker on points scored, 21 to 7." in text
    assert "<li>Bexley 7 at Akron 0</li><li>Canton 14 at Dayton 21</li>" in text
    assert all(query["sql"].startswith("SELECT") for query in queries)


def test_the_link_to_share_gives_the_same_table(club):
    text = ask(club, team1="", team2="dayton", result2="tie", opponent2="canton", score2="")
    link = html.unescape(re.search(r'id="link" value="([^"]+)"', text)[1])
    assert link.endswith("?team2=dayton&result2=tie&opponent2=canton")
    assert order(client_for(None).get(link).text) == order(text) == ["canton", "dayton", "akron", "bexley"]


def test_a_pick_in_an_old_link_never_replaces_a_real_result(club):
    game = club.game("Akron", "Bexley")
    record_result(by=club.committee, game=game, score=Score(35, 0))
    text = ask(club, **{f"game{game.pk}": "away"}, team1="canton", opponent1="dayton")
    assert order(text)[0] == "akron"
    assert "has since been played" in text


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ({"opponent1": "akron"}, "Choose two different teams."),
        ({"opponent1": ""}, "Choose two different teams."),
        ({"opponent1": "nobody"}, "that the season does not have"),
        ({"score1": "lots"}, "Enter a score such as 21-14"),
        ({"score1": "7-7"}, "7–7 is a tie"),
        ({"score1": "7-0", "result1": "tie"}, "7–0 is not a tie"),
    ],
)
def test_a_game_that_cannot_be_is_named_and_no_table_is_shown(club, query, problem):
    text = ask(club, **{"team1": "akron", "opponent1": "bexley"} | query)
    assert problem in text
    assert order(text) == []


def test_the_api_imagines_with_movement_from_the_real_table(club):
    played, waiting = club.play("Akron", 14, "Bexley", 7), club.game("Bexley", "Canton")
    pick = {"game": waiting.pk, "home_score": 21, "away_score": 0}
    extra = {"home": "bexley", "away": "dayton", "home_score": 7, "away_score": 7}
    api, url = api_for(None), club.url("api-what-if")
    top = api.post(url, {"picks": [pick], "games": [extra]}).json()["rows"][0]
    assert (top["team"], top["points"], top["movement"]) == ("Bexley", 6, 1)
    assert api.post(url, {"picks": [pick | {"game": played.pk}]}).status_code == 400
    assert api.post(url, {"games": [extra | {"away": "bexley"}]}).status_code == 400
    assert api.post(url, {"games": [extra] * 21}).status_code == 400
