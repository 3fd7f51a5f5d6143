"""Invitations, sign-in links and the first run."""

import datetime
from io import StringIO

import pytest
from django.core.exceptions import PermissionDenied
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from league.models.links import AccessLink
from league.models.people import Membership, Role, User
from league.selectors.access import access_of
from league.services.accounts import create_user
from league.services.changes import update
from league.services.links import first_run_link, invite, sign_in_link_for_member
from league.services.roles import remove_member
from tests.factories import client_for, consenting, make_club

FOUNDER = {"name": "Hal Ftime", "username": "hal", "password": "tiny figures"}


def who(client):
    return User.objects.filter(pk=client.session.get("_auth_user_id")).first()


def invitation(club, team="Akron"):
    return invite(by=club.committee, role=Role.COACH, coach=club.team(team).coach)


def link_for(access, *, by):
    return sign_in_link_for_member(by=by, member=Membership.objects.get(user=access.user, league=by.league))


def test_the_first_run_link_makes_one_commissioner_who_takes_charge_of_a_loaded_league(club, client):
    first, second = first_run_link(), first_run_link()
    client.post(first, FOUNDER)
    assert access_of(who(client), club.league).is_commissioner
    assert first_run_link() is None
    assert "already been set up" in Client().post(second, FOUNDER | {"username": "other"}).text


def test_a_weak_first_password_does_not_use_up_the_link(db, client):
    link = first_run_link()
    assert "too common" in client.post(link, FOUNDER | {"password": "password"}).text
    assert client.post(link, FOUNDER).url == "/new-league/"


def test_an_invitation_survives_a_preview_and_signs_in_once_with_no_password(club, client):
    link = invitation(club)
    assert Client().get(link).status_code == Client().head(link).status_code == 200
    client.post(link)
    assert access_of(who(client), club.league).coach_id == club.team("Akron").coach_id
    assert not who(client).has_usable_password()
    assert client.session.get_expiry_age() > 300 * 24 * 3600
    assert Client().post(link).status_code == 404
    assert client.get(link).url == "/"


def test_a_link_expires_and_only_its_hash_is_stored(club, client):
    link = invitation(club)
    assert link.split("/")[-2] not in str(AccessLink.objects.values().get())
    AccessLink.objects.update(expires_at=timezone.now() - datetime.timedelta(seconds=1))
    assert client.post(link).status_code == 404


def test_a_new_invitation_replaces_the_old_one(club, client):
    old, new = invitation(club), invitation(club)
    assert (client.get(old).status_code, client.get(new).status_code) == (404, 200)


def test_an_invitation_joins_the_account_that_is_signed_in_unless_they_say_otherwise(club):
    elsewhere = make_club(["Toledo"], slug="north").coach("Toledo")
    client = client_for(elsewhere)
    client.post(invitation(club))
    assert who(client) == elsewhere.user
    assert elsewhere.user.memberships.count() == 2
    client = client_for(club.commissioner)
    client.post(invitation(club, "Bexley"), {"separately": "1"})
    assert who(client).name == "Coach Bexley"


def test_an_invitation_to_someones_address_never_opens_their_account(club, client):
    victim = create_user(name="Someone Else", email="else@example.org", password="a long secret")
    client.post(invite(by=club.commissioner, role=Role.COMMITTEE, name=victim.name, email=victim.email))
    assert who(client) not in (victim, None)


def test_only_the_commissioner_invites_to_the_committee(club):
    with pytest.raises(PermissionDenied):
        invite(by=club.committee, role=Role.COMMITTEE, name="A Friend")


def test_an_invitation_stops_working_when_its_maker_loses_the_role(club, client):
    link = invitation(club)
    remove_member(by=consenting(club.commissioner), member=club.committee.user.memberships.get())
    assert (client.post(link).status_code, who(client)) == (403, None)


def test_a_sign_in_link_lets_a_coach_choose_a_new_password_without_the_old(club, client):
    coach = club.coach("Akron")
    coach.user.set_password("long forgotten")
    coach.user.save()
    lost_phone = client_for(coach)
    assert lost_phone.post("/account/password/", {"password": "a new secret"}).context["form"].errors.keys() == {
        "current"
    }
    client.post(
        client.post(link_for(coach, by=club.committee), {"new_password": "1"}).url, {"password": "a new secret"}
    )
    assert Client().post("/sign-in/", {"username": coach.user.username.upper(), "password": "a new secret"}).url == "/"
    assert lost_phone.get("/account/").status_code == 302


def test_no_league_can_take_over_an_account_that_also_belongs_to_another(club, client):
    coach = club.coach("Akron")
    made_before = link_for(coach, by=club.commissioner)
    Membership.objects.create(league=make_club([], slug="north").league, user=coach.user, role=Role.COACH)
    with pytest.raises(PermissionDenied, match="used outside this league"):
        link_for(coach, by=club.commissioner)
    assert (client.post(made_before).status_code, who(client)) == (403, None)


def test_nobody_makes_a_link_for_their_equal_their_superior_or_whoever_runs_the_site(club):
    operator = club.coach("Akron")
    update(operator.user, {"is_superuser": True})
    for target in (club.commissioner, club.member(Role.COMMITTEE), operator):
        with pytest.raises(PermissionDenied):
            link_for(target, by=club.committee)


def test_links_for_other_people_use_the_public_address_or_say_that_they_work_only_on_this_computer(club, settings):
    client, url = client_for(club.committee), club.league.url("invite-coach", club.team("Akron").coach_id)
    assert "this computer only" in client.post(url, headers={"host": "127.0.0.1:8000"}).text
    settings.PUBLIC_URL = "https://league.example.org"
    page = client.post(url, headers={"host": "127.0.0.1:8000"})
    assert page.context["link"].startswith("https://league.example.org/link/")
    assert "this computer only" not in page.text


def test_with_an_email_server_links_are_emailed_too(
    club, client, settings, mailoutbox, django_capture_on_commit_callbacks
):
    settings.PUBLIC_URL = "https://league.example.org"
    update(club.team("Akron").coach, {"email": "akron@example.org"})
    with django_capture_on_commit_callbacks(execute=True):
        link = invitation(club)
    with django_capture_on_commit_callbacks(execute=True):
        Client().post(link)
        for address in ("AKRON@example.org", "akron@example.org", "nobody@example.org"):
            assert client.post("/sign-in/forgotten/", {"email": address}).url == "/sign-in/"
    assert [mail.subject for mail in mailoutbox] == ["Join Ohio League", "Sign in to Buzzboard"]
    assert f"https://league.example.org{link}" in mailoutbox[0].body


def test_a_command_on_the_server_can_always_make_a_link(club, client):
    def run(*arguments):
        call_command("sign_in_link", *arguments, stdout=(out := StringIO()), stderr=StringIO())
        return out.getvalue().strip()

    client.post(run(club.commissioner.user.username))
    assert who(client) == club.commissioner.user
    client.post(run("coach akron", "--invite-to", "ohio"), {"separately": "1"})
    assert who(client).name == "Coach Akron"
    with pytest.raises(CommandError, match="No account is called nobody"):
        run("nobody")


def test_reloading_the_page_of_a_new_invitation_leaves_the_link_that_was_sent_working(club, client):
    desk, url = client_for(club.committee), club.league.url("invite-coach", club.team("Akron").coach_id)
    link = desk.post(url, {"csrfmiddlewaretoken": "as drawn"}).context["link"]
    assert "shown only once" in desk.post(url, {"csrfmiddlewaretoken": "as drawn"}, follow=True).text
    client.post(link)
    assert who(client).name == "Coach Akron"


def test_a_way_in_that_one_league_kept_does_not_follow_the_account_into_another(club):
    coach, kept, own = club.coach("Akron"), Client(), Client()
    kept.post(link_for(coach, by=club.commissioner))
    kept.post("/account/password/", {"password": "a second key"})
    kept.post("/account/tokens/", {"name": "spare"})
    own.post(link_for(coach, by=club.commissioner))
    north = make_club(slug="north")
    path = invitation(north)
    assert "signs out your other devices" in own.get(path).text
    own.post(path)
    assert [each.get("/account/").status_code for each in (own, kept)] == [200, 302]
    user = who(own)
    assert (user.memberships.count(), user.has_usable_password(), user.api_tokens.count()) == (2, False, 0)


def test_an_account_that_no_committee_has_opened_joins_another_league_as_it_is(club):
    coach = club.coach("Akron")
    first, second = client_for(coach), client_for(coach)
    first.post(invitation(make_club(slug="north")))
    assert (second.get("/account/").status_code, coach.user.memberships.count()) == (200, 2)
