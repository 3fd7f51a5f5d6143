import pytest

from tests.equipment.inspecting import enroll
from tests.equipment.rules.players import player
from tests.factories import client_for

JUNK = ["", "-1", "9" * 40, "1e999", "NaN", "1/0", "\x00", "²", "<b>'\"{}", "x" * 3000]
FORMS = {
    "roster-add": ({"number": "1", "side": "offense", "kind": "regular"}, ["number", "weight_g", "name", "seen"]),
    "roster-run": ({"side": "offense", "kind": "regular"}, ["numbers"]),
    "roster-import": ({"text": "number,weight\n1,4\n"}, ["text", "column_number", "column_side"]),
    "inspection-entry": ({"action": "measure", "reading": "3.9"}, ["players", "check", "reading", "key", "made_at"]),
    "inspection-kit": ({}, ["ball_length_mm", "faults", "waiver"]),
    "board-add": ({"name": "The Nest"}, ["name", "owner", "width_in"]),
}


@pytest.mark.parametrize("route", FORMS)
@pytest.mark.fuzzing
def test_no_text_in_any_box_breaks_a_page(club, route):
    (figure,) = enroll(club, [player(34)])
    arguments = {"board-add": (), "inspection-kit": ("akron", "ball")}.get(route, ("akron",))
    client, (usual, boxes) = client_for(club.committee), FORMS[route]
    for box in boxes:
        for text in JUNK:
            answer = client.post(club.url(route, *arguments), {"players": f"{figure.pk}:1", **usual, box: text})
            assert answer.status_code < 500, (box, text)
    assert client.get(club.url("inspection", "akron")).status_code == 200
