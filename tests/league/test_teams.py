import pytest

from league.models.people import Coach
from league.rules.colors import text_color_on
from league.rules.refusals import Conflict, NeedsConsent, Refusal
from league.services.coaches import add_coach, edit_coach
from league.services.teams import add_team_with_coach, edit_team, reinstate_team, remove_team, withdraw_team
from standings.selectors.current import current_standings
from tests.factories import api_for, client_for, consenting

COLORS = {"colour": "#112233", "trim_colour": "#ffffff"}


def test_a_team_and_its_new_coach_are_entered_from_one_form(club):
    form = {"name": "Mansfield  Motors", "coach_name": "Ty Tend", "location": "44902", **COLORS}
    client_for(club.committee).post(club.url("add-team"), form)
    team = club.team("Mansfield Motors")
    assert (team.slug, team.coach.name, team.coach.town) == ("mansfield-motors", "Ty Tend", "Mansfield, OH")


def test_names_that_differ_in_case_or_spacing_are_one_and_leave_no_coach_behind(club):
    with pytest.raises(Refusal, match="already a team called Akron"):
        add_team_with_coach(by=club.committee, season=club.season, name=" aK ron", coach_name="Ty Tend")
    assert not Coach.objects.filter(name="Ty Tend").exists()


def test_a_name_with_no_latin_letters_still_gets_an_address(club):
    assert [club.enter(name).slug for name in ("東京", "大阪")] == ["team", "team-2"]


def test_a_renamed_team_keeps_its_address_and_the_standings_follow(club):
    edit_team(by=club.coach("Akron"), team=club.team("Akron"), name="Akron Amps", **COLORS)
    assert {row["slug"]: row["team"] for row in current_standings(club.season).rows}["akron"] == "Akron Amps"


def test_a_coach_cannot_make_their_team_a_guest(club):
    answer = api_for(club.coach("Akron")).patch(club.url("api-team", "akron"), {"is_guest": True})
    assert answer.json()["fields"].keys() == {"is_guest"}


def test_a_withdrawn_team_keeps_its_games_and_loses_its_seed_until_reinstated(club):
    club.play("Akron", 7, "Bexley", 0)
    team = club.team("Akron")
    withdraw_team(by=club.committee, team=team)
    row = current_standings(club.season).row_of(team)
    assert (row["points"], row["seed"]) == (3, None)
    reinstate_team(by=club.committee, team=team)
    assert current_standings(club.season).row_of(team)["seed"] == 1


def test_only_a_team_with_no_games_can_be_removed(club):
    club.game("Akron", "Bexley")
    with pytest.raises(Conflict, match="Withdraw it instead"):
        remove_team(by=consenting(club.committee), team=club.team("Akron"))
    remove_team(by=consenting(club.committee), team=club.team("Canton"))
    assert [row["team"] for row in current_standings(club.season).rows] == ["Akron", "Bexley", "Dayton"]


def test_an_ambiguous_or_unknown_town_is_asked_about(club):
    with pytest.raises(Refusal, match="more than one"):
        add_coach(by=club.committee, name="Ty Tend", location="Springfield")
    with pytest.raises(NeedsConsent, match="equally far from everyone"):
        add_coach(by=club.committee, name="Ty Tend", location="Zzyzxburgh")
    coach = add_coach(by=consenting(club.committee), name="Ty Tend", location="Zzyzxburgh")
    assert (coach.town, coach.latitude) == ("Zzyzxburgh", None)


def test_contact_details_are_neither_public_nor_in_the_audit_log(club):
    coach, private = club.team("Akron").coach, {"email": "ty@example.org", "phone": "555-0142", "location": "44902"}
    edit_coach(by=club.committee, coach=coach, name="Ty Tend", **private)
    urls = [club.url("teams"), club.url("team", "akron"), club.url("api-teams"), club.url("api-team", "akron")]
    seen = "".join(client_for(None).get(url).text for url in urls) + str(list(club.league.audit_entries.values()))
    assert "Mansfield, OH" in seen
    assert [value for value in private.values() if value in seen] == []


def test_a_team_is_entered_through_the_api(club):
    api, url = api_for(club.committee), club.url("api-teams")
    assert api.post(url, {"name": "Elyria", "coach": 10**30}).status_code == 400
    assert api.post(url, {"name": "Elyria", "coach_name": "Ty Tend", "colour": "red"}).json()["fields"].keys() == {
        "colour"
    }
    assert api.post(url, {"name": "Elyria", "coach_name": "Ty Tend", "is_guest": True}).status_code == 201
    assert [team["slug"] for team in api.get(url, {"is_guest": "true"}).json()["results"]] == ["elyria"]


def test_a_crests_letters_can_be_read_on_any_color():
    assert [text_color_on(color) for color in ("#ffc72c", "#0b3d91")] == ["#000000", "#ffffff"]
