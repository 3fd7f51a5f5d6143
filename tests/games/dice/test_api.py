import pytest
from rest_framework.test import APIClient

from games.dice.selectors.players import DicePlayer
from games.rules.scores import Place
from tests.factories import api_for
from tests.games.dice.tables import finished

GAMES = "/api/v1/dice/games/"
LAST_CHANCE = {"possession": 8, "lead": -2, "ball": 75, "down": 4, "to_go": 5}
IMPOSSIBLE = {
    "possession": [0, 9],
    "lead": [1000, "two", ""],
    "down": [5],
    "ball": [0, 100, 73],
    "to_go": [0, 7, "nan"],
}


@pytest.fixture
def api():
    return APIClient()


def odds(api, **changes):
    return api.get("/api/v1/dice/odds/", LAST_CHANCE | changes)


def post(api, game, action, key, **body):
    return api.post(f"{GAMES}{game['code']}/{action}/", body, headers={"X-Dice-Key": key})


def test_the_odds_of_each_choice_need_no_account_and_no_database(api):
    assert odds(api).json() == {"go": 0.377798, "punt": 0.0, "kick": 0.416667}


@pytest.mark.parametrize(
    ("changes", "choices"),
    [({"ball": 60}, ["go", "punt"]), ({"down": 3}, ["go", "kick"]), ({"ball": 60, "down": 1}, ["go"])],
)
def test_a_choice_that_is_not_open_is_left_out(api, changes, choices):
    assert list(odds(api, **changes).json()) == choices


def test_a_line_to_gain_beyond_the_goal_line_means_goal_to_go(api):
    assert odds(api, ball=95, to_go=10).json() == odds(api, ball=95, to_go=5).json()


def test_a_lead_that_cannot_be_caught_is_certain(api):
    assert set(odds(api, possession=1, lead=999).json().values()) == {1}
    assert set(odds(api, possession=1, lead=-999).json().values()) == {0}


@pytest.mark.parametrize(
    ("field", "value"),
    [(field, value) for field, values in IMPOSSIBLE.items() for value in values],
)
def test_a_position_that_cannot_happen_is_refused_by_name(api, field, value):
    response = odds(api, **{field: value})
    assert (response.status_code, list(response.json()["fields"])) == (400, [field])


def test_one_point_or_two(api):
    response = api.get("/api/v1/dice/odds/try/", {"possession": 8, "lead": -1})
    assert response.json() == {"one_point": 0.458333, "two_points": 0.166667}


def test_a_guest_plays_the_computer_to_the_end(api, db):
    game = api.post(GAMES, {"name": "Ada"}).json()
    key = game["key"]
    while not game["over"]:
        assert (game["turn"], game["your_sides"]) == ("home", ["home"])
        game = post(api, game, "moves", key, move=game["next_move"], call=game["calls"][0]).json()
    assert (game["possession"], game["turn"], game["scrimmage"], game["calls"]) == (8, None, None, [])
    assert (game["plays"][-1]["home_score"], game["plays"][-1]["away_score"]) == (
        game["home_score"],
        game["away_score"],
    )
    watched = api.get(f"{GAMES}{game['code']}/").json()
    assert watched == game | {"your_sides": []}
    assert "key" not in watched


def test_two_guests_play_with_their_own_dice_and_keys(api, db):
    game = api.post(GAMES, {"opponent": "two-devices", "own_dice": True}).json()
    home, away = game["key"], post(api, game, "join", "", name="Ben").json()["key"]
    assert post(api, game, "join", "").status_code == 409
    assert post(api, game, "moves", "a guess", move=1, call="toss", dice=[6, 6]).status_code == 403
    assert post(api, game, "moves", away, move=1, call="toss", dice=[6, 6]).status_code == 409
    assert list(post(api, game, "moves", home, move=1, call="toss").json()["fields"]) == ["dice"]
    assert post(api, game, "moves", home, move=1, call="toss", dice=[1, 2]).status_code == 200
    assert post(api, game, "moves", home, move=1, call="toss", dice=[6, 6]).status_code == 409
    post(api, game, "moves", away, move=2, call="toss", dice=[6, 6])
    assert api.get(f"{GAMES}{game['code']}/odds/").json() == {"receive": 0.472737, "kick_off": 0.527263}
    post(api, game, "moves", away, move=3, call="receive")
    game = post(api, game, "moves", away, move=4, call="return", dice=[1, 1]).json()
    assert (game["scrimmage"], game["standing"]) == (
        {"ball": 50, "down": 1, "to_go": 10},
        "Ben: 1st and 10 at midfield",
    )


def test_an_account_has_its_list_and_record_and_can_keep_a_guests_game(api, club):
    coach = club.coach("Akron")
    mine = api_for(coach)
    won = finished(DicePlayer(coach.user), scorer=Place.HOME)
    assert mine.post(GAMES, {}).json()["key"] is None
    game = api.post(GAMES, {}).json()
    assert game["cleared_at"]
    assert post(mine, game, "keep", game["key"]).json()["cleared_at"] is None
    listed = [each["code"] for each in mine.get(GAMES).json()["results"]]
    assert (len(listed), listed[0], listed[-1]) == (3, game["code"], won.code)
    record = mine.get("/api/v1/dice/record/").json()
    assert record["overall"] == record["one_device"] == {"wins": 1, "losses": 0, "ties": 0}
    assert api_for(club.coach("Bexley")).get(GAMES).json()["results"] == []
