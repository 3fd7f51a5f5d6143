import pytest
from rest_framework.test import APIClient

from league.models.links import ApiToken
from league.models.people import Role
from league.rules.refusals import Conflict
from league.selectors.access import access_of
from league.services.coaches import add_coach, remove_coach
from league.services.roles import change_role, claim_coach, hand_over, release_coach, remove_member
from tests.factories import api_for, client_for, consenting


def membership(access):
    return access.user.memberships.get()


def test_the_commissioners_role_is_handed_over(club):
    old, new = club.commissioner, club.coach("Akron")
    hand_over(by=consenting(old), to=membership(new))
    assert (membership(old).role, membership(new).role) == ("committee", "commissioner")


def test_a_league_always_keeps_a_commissioner(club):
    by = consenting(club.commissioner)
    with pytest.raises(Conflict, match="needs a commissioner"):
        change_role(by=by, member=membership(by), role=Role.COACH)
    with pytest.raises(Conflict, match="needs a commissioner"):
        remove_member(by=by, member=membership(by))


def test_removing_a_role_takes_effect_right_away_on_pages_and_in_the_api(club):
    client, api = client_for(club.committee), api_for(club.committee)
    assert client.get(club.url("dues")).status_code == api.get(club.url("api-dues")).status_code == 200
    remove_member(by=consenting(club.commissioner), member=membership(club.committee))
    assert client.get(club.url("dues")).status_code == api.get(club.url("api-dues")).status_code == 403


def test_a_button_with_consequences_shows_them_before_it_acts(club):
    client, url = client_for(club.commissioner), club.league.url("remove-member", membership(club.committee).pk)
    page = client.post(url)
    assert "will see only what the public sees" in page.text
    assert club.committee.user.memberships.exists()
    client.post(url, {"consent": page.context["question"].token})
    assert not club.committee.user.memberships.exists()


def test_a_committee_member_says_which_coach_they_are(club):
    coach = club.team("Akron").coach
    claim_coach(by=club.committee, coach=coach)
    assert access_of(club.committee.user, club.league).coach_id == coach.pk
    with pytest.raises(Conflict, match="already joined"):
        claim_coach(by=club.commissioner, coach=coach)


def test_a_token_is_shown_once_stored_hashed_and_can_be_revoked(club):
    client = client_for(club.committee)
    secret = client.post("/account/tokens/", {"name": "Scoreboard"}).context["secret"]
    assert secret not in client.get("/account/tokens/").text + str(ApiToken.objects.values().get())
    api = APIClient(headers={"Authorization": f"Bearer {secret}"})
    assert api.get(club.url("api-dues")).status_code == 200
    client.post(f"/account/tokens/{ApiToken.objects.get().pk}/revoke/")
    assert api.get(club.url("api-dues")).status_code == 401


def test_a_username_is_taken_in_any_case(club):
    form = {"name": "Hal", "username": club.commissioner.user.username.upper()}
    assert "is taken" in client_for(club.committee).post("/account/", form).text


def test_a_commissioner_who_claimed_the_wrong_coach_can_choose_again(club):
    wrong, right = club.team("Akron").coach, club.team("Bexley").coach
    claim_coach(by=club.commissioner, coach=wrong)
    with pytest.raises(Conflict, match="You do not report"):
        release_coach(by=club.committee, coach=wrong)
    release_coach(by=club.commissioner, coach=wrong)
    claim_coach(by=club.commissioner, coach=right)
    assert club.commissioner.user.memberships.get().coach == right


def test_removing_a_coach_asks_first_and_never_strands_an_account(club):
    coach = add_coach(by=club.committee, name="Ty Po")
    with pytest.raises(Conflict, match="with their contact details"):
        remove_coach(by=club.committee, coach=club.league.coaches.get(pk=coach.pk))
    club.member(Role.COACH, coach)
    with pytest.raises(Conflict, match="has signed in"):
        remove_coach(by=consenting(club.committee), coach=coach)
