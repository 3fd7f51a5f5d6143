import pytest

from league.rules.refusals import Conflict
from league.services.leagues import finish_season
from standings.models.rulings import Adjustment
from standings.selectors.current import current_standings
from standings.services.adjustments import add_adjustment
from tests.factories import api_for, client_for, consenting, make_club

FORM = {"team": "akron", "direction": -1, "points": 2, "reason": "Late three times", "csrfmiddlewaretoken": "x"}


def akron_points(club):
    return current_standings(club.season).row_of(club.team("Akron"))["points"]


def test_an_adjustment_moves_the_table_and_everyone_can_read_why(club):
    client_for(club.committee).post(club.url("add-adjustment"), FORM)
    assert akron_points(club) == -2
    assert club.audit()[-1] == "adjustment.added"
    for route in ("standings", "adjustments", "api-adjustments"):
        assert "Late three times" in client_for(None).get(club.url(route)).text


def test_a_double_tap_adjusts_once(club):
    client = client_for(club.committee)
    client.post(club.url("add-adjustment"), FORM)
    client.post(club.url("add-adjustment"), FORM)
    assert akron_points(club) == -2


def test_an_adjustment_is_taken_back_with_a_reason(club):
    adjustment = add_adjustment(by=club.committee, team=club.team("Akron"), points=5, reason="Hosted")
    url = club.url("api-remove-adjustment", adjustment.pk)
    assert "reason" in api_for(club.committee).post(url, {}).json()["fields"]
    client_for(club.committee).post(club.url("remove-adjustment", adjustment.pk), {"reason": "Wrong team"})
    assert akron_points(club) == 0
    assert club.league.audit_entries.latest("pk").reason == "Wrong team"


@pytest.mark.parametrize(
    "fault",
    [{"points": 0}, {"points": 1.5}, {"points": 10**9}, {"reason": " "}, {"team": "visitor"}, {"team": "xenia"}],
)
def test_an_adjustment_needs_a_team_of_this_table_a_whole_number_and_a_reason(club, fault):
    club.enter("Visitor", is_guest=True)
    make_club(["Xenia"], slug="other")
    body = {"team": "akron", "points": 1, "reason": "Hosted"}
    assert (
        api_for(club.committee).post(club.url("api-adjustments"), body | fault).json()["fields"].keys() == fault.keys()
    )
    assert not Adjustment.objects.exists()


def test_the_api_adds_adjustments_and_lists_them_by_team(club):
    api, url = api_for(club.committee), club.url("api-adjustments")
    made = [api.post(url, {"team": team, "points": 1, "reason": "Hosted"}).json() for team in ("akron", "bexley")]
    assert api.get(f"{url}?team=bexley").json()["results"] == made[1:]


def test_a_committee_member_who_adjusts_their_own_team_is_marked(club):
    add_adjustment(by=club.coach("Akron", role="committee"), team=club.team("Akron"), points=1, reason="Hosted")
    assert "their own team" in club.league.audit_entries.latest("pk").summary


def test_a_finished_season_takes_no_adjustment(club):
    finish_season(by=consenting(club.commissioner), season=club.season)
    with pytest.raises(Conflict):
        add_adjustment(by=club.committee, team=club.team("Akron"), points=1, reason="Hosted")
