from uuid import uuid4

import pytest

from tests.equipment.inspecting import approved_board, enroll
from tests.equipment.rules.players import player
from tests.factories import api_for


@pytest.fixture
def coach(club):
    return api_for(club.coach("Akron"))


@pytest.fixture
def committee(club):
    return api_for(club.committee)


def test_a_roster_is_public_and_its_coachs_measurements_are_not(club, coach):
    url = club.url("api-players", "akron")
    added = coach.post(url, {"number": "00", "side": "offense", "weight_g": "3,98 g"})
    assert (added.status_code, added.data["kind"], added.data["weight_g"]) == (201, "regular", "3.98")
    for reader in (None, club.coach("Bexley")):
        (public,) = api_for(reader).get(url).data["results"]
        assert public["number"] == "00"
        assert "weight_g" not in public


def test_a_player_is_changed_in_part_and_a_stale_edit_is_caught(club, coach):
    url = club.url("api-player", "akron", enroll(club, [player(34)])[0].pk)
    changed = coach.patch(url, {"name": "Pat", "span_mm": None, "version": 1}).data
    assert (changed["name"], changed["span_mm"], changed["weight_g"], changed["version"]) == ("Pat", None, "3.9", 2)
    assert coach.patch(url, {"name": "Lee", "version": 1}).status_code == 409
    assert "weight_g" in coach.patch(url, {"weight_g": "heavy"}).data["fields"]
    assert coach.delete(f"{url}?consent=true").status_code == 204


def test_a_roster_is_filled_by_a_range_a_list_or_a_sheet_and_checked(club, coach):
    assert coach.post(club.url("api-roster-run", "akron"), {"numbers": "1-3", "side": "offense"}).data["added"] == 3
    url = club.url("api-roster-import", "akron")
    assert coach.post(url, {"players": [{"number": "4", "side": "defense", "kind": "stationary"}]}).data["added"] == 1
    sheet = {"sheet": "number,side,weight\n1,offense,4.06\n", "remove_others": True}
    outcome = coach.post(f"{url}?consent={coach.post(url, sheet).data['consent']}", sheet).data
    assert (outcome["changed"], outcome["removed"]) == (1, 3)
    check = coach.get(club.url("api-roster-check", "akron")).data
    assert (check["passed"], check["players"][0]["verdict"], check["counts"][0]["count"]) == (False, "fail", 1)
    assert "no roster in an earlier season" in coach.post(club.url("api-roster-copy", "akron")).data["detail"]


def test_a_team_is_inspected_through_the_api(club, coach, committee):
    (figure,) = enroll(club, [player(34)])
    url = club.url("api-inspection-entries", "akron")
    heavy = {"action": "measure", "player": figure.pk, "reading": "4.06", "key": str(uuid4())}
    for _ in range(2):
        assert committee.post(url, {"entries": [heavy]}).data["entries"][0]["failed"]
    fixed = {"action": "measure", "player": figure.pk, "reading": 3.97}
    assert committee.post(url, {"entries": [fixed, {"action": "gauge"}, {"action": "eye"}]}).status_code == 201
    inspection = coach.get(club.url("api-inspection", "akron")).data
    assert (inspection["status"], inspection["limits"]["weight_g"]) == ("passed", "4")
    assert [entry["reading"] for entry in coach.get(url).data["results"]] == ["4.06", "3.97", None, None]
    assert (
        committee.post(club.url("api-inspection-restart", "akron") + "?consent=true").data["status"] == "not-presented"
    )


def test_a_batch_with_a_typo_stores_nothing_until_it_is_agreed_to(club, committee):
    (figure,) = enroll(club, [player(34)])
    url = club.url("api-inspection-entries", "akron")
    answer = committee.post(
        url, {"entries": [{"action": "eye"}, {"action": "measure", "player": figure.pk, "reading": "398"}]}
    )
    assert (answer.status_code, committee.get(url).data["count"]) == (409, 0)


def test_equipment_checks_show_in_readiness(club, committee):
    url = club.url("api-kit-checks", "akron")
    posts = {"item": "posts", "readings": {"crossbar_in": "1 7/8"}, "fits_gauge": True, "looked_over": True}
    assert committee.post(url, posts).data["status"] == "passed"
    assert committee.post(url, {"item": "sticks", "brought": False}).data["status"] == "none-brought"
    akron = committee.get(club.url("api-readiness")).data["results"][0]
    assert akron["kit"] == {
        "ball": "not-presented",
        "posts": "passed",
        "sticks": "none-brought",
        "board": "not-presented",
    }
    assert committee.get(club.url("api-readiness"), {"gameday": "soon"}).status_code == 400


def test_a_board_is_recorded_approved_reported_and_cleared(club, coach, committee):
    details = {"name": "The Hive", "owner": club.team("Akron").coach_id, "width_in": "23 1/2"}
    board = coach.post(club.url("api-boards"), details).data
    assert (board["width_in"], board["playable"]) == ("23.5", False)
    committee.post(club.url("api-board-checks", board["id"]), {"fits_gauge": True, "looked_over": True})
    assert coach.post(club.url("api-board-reports", board["id"]), {"reason": "It sparks."}).status_code == 201
    assert coach.get(club.url("api-boards")).data["results"][0]["open_reports"] == 1
    cleared = committee.post(club.url("api-board-clear", board["id"]), {}).data
    assert (cleared["open_reports"], cleared["playable"]) == (0, True)
    assert coach.patch(club.url("api-board", board["id"]), {"width_in": "24"}).data["playable"] is False


def test_a_board_cannot_be_given_to_a_stranger(club, committee):
    answer = committee.patch(club.url("api-board", approved_board(club).pk), {"owner": 999_999})
    assert answer.data["fields"] == {"owner": ["This league has no such coach."]}


def test_a_limit_is_changed_or_turned_off(club, committee):
    url = club.url("api-equipment-settings")
    settings = committee.patch(url, {"weight_g": "3.2", "span_mm": None, "skipped_checks": ["paint"]}).data
    assert (settings["weight_g"], settings["span_mm"], settings["crossbar_in"]) == ("3.2", None, "1.875")
    assert committee.patch(url, {"skipped_checks": ["smell"]}).status_code == 400
