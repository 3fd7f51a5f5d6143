"""Leaving a league, handing over the site, and getting back in."""

import re
from copy import deepcopy

import pytest
from django.db.models import F
from django.test import Client

from league.models.links import AccessLink
from league.models.people import Membership, Role, User
from league.rules.refusals import NeedsConsent
from league.selectors.links import TIME_TO_REPEAT
from league.services.accounts import set_password, sign_out_devices
from league.services.changes import update
from league.services.coaches import edit_coach
from league.services.links import invite
from league.services.roles import change_role, hand_over, hand_over_site, remove_member
from tests.factories import api_for, client_for, consenting, make_club
from tests.league.test_links import invitation, link_for, who
from tests.league.test_roles_and_tokens import membership

ADDRESS = "akron@example.org"


@pytest.fixture
def founder(club):
    update(club.commissioner.user, {"is_superuser": True, "is_staff": True})
    return club.commissioner


@pytest.fixture
def recover(settings, mailoutbox, django_capture_on_commit_callbacks):
    """Asks for a link by email, and gives the paths that were sent."""
    settings.PUBLIC_URL = "https://league.example.org"

    def ask(address=ADDRESS):
        mailoutbox.clear()
        with django_capture_on_commit_callbacks(execute=True):
            Client().post("/sign-in/forgotten/", {"email": address})
        assert all(mail.to == [address.lower()] for mail in mailoutbox)
        return [re.search(r"/link/\S+", mail.body)[0] for mail in mailoutbox]

    return ask


def agree(browser, url):
    return browser.post(url, {"consent": browser.post(url).context["question"].token}, follow=True)


def set_address(club, address):
    coach = club.team("Akron").coach
    edit_coach(by=club.committee, coach=coach, name=coach.name, location="", email=address, phone="")


def lose_the_reply(link):
    """A browser whose tap reached the server, and which heard nothing back."""
    browser = Client()
    browser.get(link)
    cookies = deepcopy(browser.cookies)
    assert browser.post(link).status_code == 302
    browser.cookies = cookies
    return browser


def test_removing_whoever_runs_the_site_says_what_they_keep(club, founder):
    url = club.league.url("remove-member", membership(founder).pk)
    page = client_for(club.member(Role.COMMISSIONER)).post(url).text
    assert "will still run this site" in page
    assert "only what the public sees" not in page


def test_a_founder_hands_over_the_league_and_the_site_and_then_sees_only_what_the_public_sees(club, founder):
    old, new, heir = client_for(founder), client_for(club.committee), membership(club.committee)
    url = club.league.url("hand-over-site", heir.pk)
    assert url in old.get(club.league.url("member-role", heir.pk)).text
    assert "You will still run this site" in old.post(club.league.url("hand-over", heir.pk)).text
    assert url in agree(old, club.league.url("hand-over", heir.pk)).text
    assert "now runs this site" in agree(old, url).text
    assert [each.get("/admin/").status_code for each in (old, new)] == [302, 200]
    assert "only what the public sees" in new.post(club.league.url("remove-member", membership(founder).pk)).text
    assert club.audit()[-1] == "site.handed-over"


def test_a_second_tap_on_handing_over_the_site_is_not_an_error(club, founder):
    old, url = client_for(founder), club.league.url("hand-over-site", membership(club.committee).pk)
    fields = {"csrfmiddlewaretoken": "the same form", "consent": old.post(url).context["question"].token}
    assert [old.post(url, fields).status_code for _ in range(2)] == [302, 302]


def test_only_whoever_runs_the_site_hands_it_over(club, founder):
    other = club.member(Role.COMMISSIONER)
    url = club.league.url("api-hand-over-site", membership(club.committee).pk) + "?consent=true"
    assert [api_for(each).post(url).status_code for each in (other, founder, founder)] == [403, 204, 403]
    assert User.objects.get(is_superuser=True, is_staff=True) == club.committee.user


def test_handing_the_site_to_an_account_that_someone_else_may_hold_says_so(club, founder, client):
    client.post(invitation(club))
    with pytest.raises(NeedsConsent, match="someone else could have opened"):
        hand_over_site(by=founder, to=who(client).memberships.get())


def test_a_removed_members_invitations_no_longer_look_alive(club, client):
    link, boss = invitation(club), client_for(club.commissioner)
    url = club.league.url("remove-member", membership(club.committee).pk)
    assert "Coach Akron will need a new invitation" in boss.post(url).text
    page = agree(boss, url).text
    assert "Invited" not in page
    assert "Invitations not used yet" not in page
    assert api_for(club.commissioner).get(club.league.url("api-invitations")).json()["count"] == 0
    assert "no longer works" in client.get(link).text


def test_a_former_commissioners_invitations_to_coaches_work_and_those_to_the_committee_do_not(club, client):
    by = club.commissioner
    links = (
        invite(by=by, role=Role.COACH, coach=club.team("Akron").coach),
        invite(by=by, role=Role.COMMITTEE, name="Jo"),
    )
    with pytest.raises(NeedsConsent, match=r"\. Jo will need a new invitation"):
        hand_over(by=by, to=membership(club.committee))
    hand_over(by=consenting(by), to=membership(club.committee))
    assert [client.get(link).status_code for link in links] == [200, 403]


def test_a_device_that_a_removed_member_signed_in_as_a_coach_can_be_signed_out_for_good(club, client):
    coach, boss = club.coach("Akron"), client_for(club.commissioner)
    client.post(link_for(coach, by=club.committee))
    Client().post(invitation(club, "Bexley"))
    client.post("/account/password/", {"password": "a second key"})
    client.post("/account/", {"name": "Coach Akron", "username": "akron", "email": "kept@example.org"})
    spare, program = client.post("/account/another-device/").context["link"], api_for(coach)
    with pytest.raises(NeedsConsent, match="signed in Coach Akron and Coach Bexley"):
        remove_member(by=club.commissioner, member=membership(club.committee))
    url = club.league.url("sign-out-member", membership(coach).pk)
    assert url in boss.get(club.league.url("people")).text
    assert "is signed out on every device" in agree(boss, url).text
    assert client.get("/account/").status_code == 302
    assert (Client().post(spare).status_code, program.get(club.url("api-games")).status_code) == (404, 401)
    coach.user.refresh_from_db()
    assert (coach.user.has_usable_password(), coach.user.email, club.audit()[-1]) == (False, "", "member.signed-out")


def test_the_committee_signs_out_only_those_for_whom_it_could_make_a_link(club):
    shared, api = club.coach("Bexley"), api_for(club.committee)
    members = [membership(each) for each in (club.coach("Akron"), shared, club.commissioner, club.committee)]
    Membership.objects.create(league=make_club([], slug="north").league, user=shared.user, role=Role.COACH)
    urls = [club.league.url("api-member-devices", member.pk) for member in members]
    assert [api.delete(f"{url}?consent=true").status_code for url in urls] == [204, 403, 403, 400]


def test_recovery_emails_the_address_in_a_coachs_details_once(club, client, recover):
    coach = club.coach("Akron")
    set_address(club, ADDRESS)
    (link,) = recover(ADDRESS.upper())
    assert recover() == []
    client.post(link)
    assert who(client) == coach.user


def test_the_address_in_a_coachs_details_opens_no_account_that_the_committee_could_not(club, client, recover):
    member = membership(club.coach("Akron"))
    set_address(club, ADDRESS)
    (link,) = recover()
    change_role(by=club.commissioner, member=member, role=Role.COMMITTEE)
    assert client.post(link).status_code == 403
    AccessLink.objects.all().delete()
    assert recover() == []
    change_role(by=club.commissioner, member=member, role=Role.COACH)
    Membership.objects.create(league=make_club([], slug="north").league, user=member.user, role=Role.COACH)
    assert recover() == []


def test_correcting_a_coachs_address_cancels_the_link_that_went_to_the_old_one(club, client, recover):
    club.coach("Akron")
    set_address(club, ADDRESS)
    (link,) = recover()
    set_address(club, "right@example.org")
    assert client.post(link).status_code == 404


@pytest.mark.parametrize("kind", ["invitation", "sign-in"])
def test_a_link_whose_reply_was_lost_can_be_sent_again_by_that_browser_alone(club, kind):
    link = invitation(club) if kind == "invitation" else link_for(club.coach("Akron"), by=club.committee)
    browser, other = lose_the_reply(link), Client()
    other.get("/sign-in/")
    assert (other.post(link).status_code, Client().post(link).status_code) == (404, 404)
    assert "Sign in as Coach Akron" in browser.get(link).text
    browser.post(link)
    assert who(browser) == User.objects.get(name="Coach Akron")
    browser.post("/sign-out/")
    assert browser.post(link).status_code == 404


@pytest.mark.parametrize("ending", ["time", "password", "signing out"])
def test_the_chance_to_send_a_link_again_ends(club, ending):
    link = invitation(club)
    browser, coach = lose_the_reply(link), club.coach("Akron")
    if ending == "time":
        AccessLink.objects.update(used_at=F("used_at") - TIME_TO_REPEAT)
    elif ending == "password":
        set_password(user=coach.user, password="a new secret")
    else:
        sign_out_devices(by=consenting(club.committee), member=membership(coach))
    assert browser.post(link).status_code == 404
