import pytest
from django.urls import reverse

from league.models.leagues import League
from league.models.people import User
from tests.factories import api_for, client_for


@pytest.fixture
def operator(client, db):
    user = User.objects.create_superuser("operator")
    client.force_login(user, backend="league.authentication.NameOrEmailBackend")
    return client


def test_the_admin_holds_users_and_leagues_only(operator):
    [app] = operator.get(reverse("admin:index")).context["app_list"]
    assert [model["object_name"] for model in app["models"]] == ["League", "User"]


def test_closing_an_account_ends_its_sessions_and_tokens_right_away(operator, club):
    member = club.committee
    browser, program = client_for(member), api_for(member)
    page = reverse("admin:league_user_change", args=[member.user.pk])
    assert operator.get(page).status_code == 200
    assert operator.post(page, {"name": member.user.name}).status_code == 302
    assert browser.get("/account/").status_code == 302
    assert program.get(club.url("api-games")).status_code == 401


def test_deleting_a_league_takes_all_of_it_and_leaves_the_others(demo, operator, club):
    operator.post(reverse("admin:league_league_delete", args=[demo.league.pk]), {"post": "yes"})
    assert list(League.objects.all()) == [club.league]
