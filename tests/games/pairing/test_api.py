import pytest

from tests.factories import api_for
from tests.games.pairing.mornings import morning

pytestmark = pytest.mark.django_db


def test_a_gameday_is_run_through_the_api_alone():
    day = morning(4, here=0, rounds=2)
    api, public = api_for(day.club.committee), api_for(None)
    one, two = day.board("One"), day.board("Two")
    for team in ("akron", "bexley", "canton", "dayton"):
        assert api.patch(day.url("api-team-attendance", team), {"is_here": True}).json()["is_here"]
    walk_in = api.post(day.url("api-walk-ins"), {"coach_name": "Zed", "is_guest": True})
    assert (walk_in.status_code, walk_in.json()["team"]) == (201, "zed")

    draft = api.post(day.url("api-draft"), {"paired_by": "location", "seed": 5}).json()
    first = draft["rounds"][0]
    assert [bye["team"] for bye in first["byes"]] == ["zed"]
    assert [(round(game["miles"]), game["board_name"]) for game in first["games"]] == [(7, "One"), (7, "Two")]
    assert public.get(day.url("api-schedule")).json() == {"rounds": [], "extra_games": []}

    swap = {"action": "swap", "round": 1, "team": "bexley", "other": "canton"}
    edited = api.post(day.url("api-draft-edits"), swap).json()
    assert all(game["is_pinned"] for game in edited["rounds"][0]["games"])
    assert api.post(day.url("api-publish-draft"), {"version": draft["version"]}).status_code == 409
    assert api.post(day.url("api-publish-draft"), {"version": edited["version"]}).status_code == 200
    assert api.get(day.url("api-draft")).status_code == 404

    api.put(day.url("api-start-round", 1), {"started": True})
    moved = api.post(day.club.url("api-board-take-out", one.pk), {"reason": "Smoke"}).json()["moved"]
    assert [(game["board"], game["wave"]) for game in moved] == [(two.pk, 2)] * 2
    first = public.get(day.url("api-schedule")).json()["rounds"][0]
    assert (first["started"], first["seed"], first["is_amended"], first["byes"]) == (True, 5, True, ["zed"])
    assert sorted(sorted([game["home"], game["away"]]) for game in first["games"]) == [
        ["akron", "canton"],
        ["bexley", "dayton"],
    ]


def test_a_make_up_game_and_a_cancellation_go_through_the_api():
    day = morning(2)
    api = api_for(day.club.committee)
    made = api.post(day.club.url("api-make-up-games"), {"home": "bexley", "away": "akron", "date": "2030-01-08"})
    assert (made.status_code, made.json()["home"]) == (201, "bexley")
    board = day.board("One")
    assert api.put(day.club.url("api-game-board", made.json()["id"]), {"board": board.pk}).json()["board"] == board.pk
    assert api.post(day.url("api-cancel-gameday"), {"reason": "Snow"}).json()["is_cancelled"]
    assert not api.post(day.url("api-reinstate-gameday")).json()["is_cancelled"]


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("api-draft", {"paired_by": "vibes"}, "paired_by"),
        ("api-draft", {"paired_by": "draw", "seed": 10**30}, "seed"),
        ("api-draft-edits", {"action": "pin", "round": 1, "team": "nobody"}, "team"),
        ("api-extra-games", {"team": "akron", "other": "akron"}, "other"),
        ("api-extra-games", {"team": "akron", "other": "bexley", "round": 2}, "round"),
        ("api-walk-ins", {"is_guest": True}, "coach"),
        ("api-walk-ins", {"coach": 999_999, "is_guest": True}, "coach"),
    ],
)
def test_a_bad_request_names_its_field(route, body, field):
    day = morning(2)
    response = api_for(day.club.committee).post(day.url(route), body)
    assert (response.status_code, list(response.json()["fields"])) == (400, [field])
