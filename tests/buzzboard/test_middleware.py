import gzip
import logging
import time

import pytest
from django.db import OperationalError
from django.http import HttpResponse
from django.test import Client
from django.urls import include, path
from django.views.decorators.clickjacking import xframe_options_exempt

from buzzboard.middleware import sessions
from league.services.accounts import set_password
from tests.factories import client_for

pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]


def lose_the_database(request):
    raise OperationalError("server closed the connection unexpectedly")


urlpatterns = [
    path("embedded/", xframe_options_exempt(lambda request: HttpResponse())),
    path("address/", lambda request: HttpResponse(request.META["REMOTE_ADDR"])),
    path("outage/", lose_the_database),
    path("api/v1/outage/", lose_the_database),
    path("", include("buzzboard.urls")),
]


def test_a_page_may_load_nothing_inline_or_from_elsewhere_and_may_not_be_framed(client):
    policy = client.get("/sign-in/")["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_a_page_made_for_embedding_keeps_the_rest_of_the_policy(client):
    policy = client.get("/embedded/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors" not in policy


def test_nothing_that_a_signed_in_person_sees_may_be_kept_by_a_shared_cache(club, client):
    assert "private" in client_for(club.committee).get("/address/")["Cache-Control"]
    assert "private" in client.get("/address/", headers={"Authorization": "Bearer x"})["Cache-Control"]
    assert "Cache-Control" not in client.get("/address/")


def test_pages_are_sent_compressed(client):
    response = client.get("/sign-in/", headers={"Accept-Encoding": "gzip"})
    assert b"<!DOCTYPE html>" in gzip.decompress(response.content)


def test_a_monitor_may_ask_for_health_by_any_name(client):
    assert client.get("/healthz", headers={"Host": "web-1:8000"}).content == b"ok\n"
    assert client.get("/sign-in/", headers={"Host": "web-1:8000"}).status_code == 400


@pytest.mark.parametrize(
    ("address", "status"), [("/leagues/a%00/", 400), ("/sign-in/?next=%00", 400), ("/?" + "a" * 8000, 414)]
)
def test_an_address_that_no_database_could_look_up_is_refused(client, address, status):
    assert client.get(address).status_code == status


def test_a_body_past_its_limit_is_refused_unread_and_the_limit_is_named(client):
    page = client.post("/sign-in/", CONTENT_LENGTH=str(26 * 1024 * 1024))
    assert page.status_code == 413
    assert "more than 25 MB" in page.text
    api = client.post("/api/v1/leagues/", {"name": "a" * 1024 * 1024}, content_type="application/json")
    assert api.status_code == 413
    assert "more than 1 MB" in api.json()["detail"]


def test_a_body_of_unstated_length_is_refused_rather_than_taken_for_empty(client):
    assert client.generic("POST", "/api/v1/leagues/", headers={"Transfer-Encoding": "chunked"}).status_code == 411


def test_a_lost_database_is_an_outage_that_says_to_try_again(client):
    page, api = client.get("/outage/"), client.get("/api/v1/outage/")
    assert (page.status_code, api.status_code, api["Retry-After"]) == (503, 503, "5")
    assert "safe to send it again" in page.text
    assert "safe to send it again" in api.json()["detail"]


@pytest.mark.parametrize(("trusted", "address"), [(False, b"127.0.0.1"), (True, b"203.0.113.9")])
def test_a_forwarded_address_is_believed_only_when_the_proxy_is_trusted(settings, trusted, address):
    settings.TRUST_PROXY = trusted
    assert Client().get("/address/", headers={"X-Forwarded-For": "198.51.100.1, 203.0.113.9"}).content == address


def test_a_coach_who_keeps_visiting_stays_signed_in(club, client, monkeypatch):
    user = club.coach("Akron").user
    set_password(user=user, password="felt and brass")
    client.post("/sign-in/", {"username": user.username, "password": "felt and brass"})
    assert "sessionid" not in client.get("/account/").cookies
    later = time.time() + sessions.WEEK + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert client.get("/account/").cookies["sessionid"]["max-age"] == 365 * 24 * 60 * 60


def test_writes_are_logged_and_ordinary_reads_are_not(client, caplog):
    caplog.set_level(logging.INFO, "buzzboard.requests")
    client.get("/address/")
    client.post("/address/?private=1")
    assert [line.partition(" in ")[0] for line in caplog.messages] == ["POST /address/ 200"]
