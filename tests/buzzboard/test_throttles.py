import time

import pytest
from django.test import Client

from buzzboard.settings.site import THROTTLES_PER_MINUTE
from league.services.accounts import create_user
from league.services.links import sign_in_link
from tests.factories import api_for

pytestmark = pytest.mark.django_db
PASSWORD = "felt and brass"


@pytest.fixture(autouse=True)
def limits(settings):
    settings.THROTTLES_PER_MINUTE = dict.fromkeys(THROTTLES_PER_MINUTE, 12)


@pytest.fixture
def pat():
    return create_user(name="Pat", username="pat", password=PASSWORD)


def sign_in(name, password=PASSWORD, address="127.0.0.1"):
    return Client(REMOTE_ADDR=address).post("/sign-in/", {"username": name, "password": password})


def test_wrong_passwords_lock_out_one_name_and_not_the_hall(pat):
    create_user(name="Lee", username="lee", password=PASSWORD)
    for spelling in ["pat", "PAT"] * 5:
        sign_in(spelling, "wrong")
    locked = sign_in("pat")
    assert locked.status_code == 429
    assert "Wait 15 minutes" in locked.text
    assert sign_in("lee").status_code == 302
    assert sign_in("pat", address="127.0.0.2").status_code == 302


def test_a_coach_who_is_locked_out_can_still_use_a_link(pat, client):
    for _ in range(10):
        sign_in("pat", "wrong")
    client.post(sign_in_link(pat))
    assert client.get("/account/").status_code == 200


def test_a_good_password_clears_the_count(pat):
    for _ in range(9):
        sign_in("Pat", "wrong")
    assert sign_in("Pat").status_code == 302
    assert sign_in("Pat", "wrong").status_code == 200


def test_trying_many_names_is_stopped_for_a_minute(pat, monkeypatch):
    assert [sign_in(f"name{number}").status_code for number in range(13)] == [200] * 12 + [429]
    later = time.monotonic() + 61
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert sign_in("pat").status_code == 302


def test_a_whole_hall_can_sign_in_at_once(pat):
    assert {sign_in("pat").status_code for _ in range(15)} == {302}
    assert {Client().post(sign_in_link(pat)).status_code for _ in range(15)} == {302}


def test_guessing_at_links_is_stopped(client):
    statuses = [client.get(f"/link/guess{number}/").status_code for number in range(13)]
    assert 429 not in statuses[:12]
    assert statuses[12] == 429


def test_asking_for_resets_over_and_over_is_stopped(client, settings):
    settings.PUBLIC_URL = "https://league.example.org"
    asked = [client.post("/sign-in/forgotten/", {"email": "pat@example.org"}) for _ in range(13)]
    assert [response.status_code for response in asked] == [302] * 12 + [429]
    assert 0 < int(asked[-1]["Retry-After"]) <= 60


def test_one_persons_api_writes_are_limited_and_stop_neither_reads_nor_anyone_else(club):
    busy, address = api_for(club.commissioner), club.url("api-games")
    assert [busy.post(address, {}).status_code for _ in range(13)] == [400] * 12 + [429]
    assert busy.get(address).status_code == 200
    assert api_for(club.committee).post(address, {}).status_code == 400
