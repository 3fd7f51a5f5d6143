import pytest

from buzzboard.files.selectors.coaches import team_as_row
from buzzboard.files.services.undo import undo_import
from league.rules.refusals import NeedsConsent
from league.services.coaches import edit_coach
from tests.buzzboard.files.sheets import OPENING, load, teams
from tests.factories import consenting

SHEET = 'Team,Coach,Town,E-mail,Phone\nElyria,Eve Eden,"Elyria, Ohio",eve@example.org,555-0101\n'


def state(club):
    return [team_as_row(team) for team in club.season.teams.all()], club.league.coaches.count()


def test_a_sheet_enters_each_team_with_its_coach_and_town(club):
    load(club, SHEET, "coaches", by=club.committee)
    coach = club.team("Elyria").coach
    assert (coach.name, coach.town, coach.email, coach.phone) == (
        "Eve Eden",
        "Elyria, OH",
        "eve@example.org",
        "555-0101",
    )
    assert "coaches.imported" in club.audit()
    assert load(club, SHEET, "coaches").batch is None


def test_a_team_that_came_from_results_gets_its_coach_and_undo_takes_that_back(club):
    load(club, OPENING)
    before = state(club)
    batch = load(club, SHEET + "Findlay,Fay Ford,,,\n", "coaches").batch
    assert (batch.added, batch.changed, club.team("Elyria").coach.name) == (1, 1, "Eve Eden")
    assert "example.org" not in str(batch.edits)
    undo_import(by=club.committee, batch=batch)
    assert state(club) == before


def test_undoing_results_keeps_a_team_whose_coach_has_been_filled_in_since(club):
    batch = load(club, OPENING).batch
    load(club, SHEET, "coaches")
    undo_import(by=consenting(club.committee), batch=batch)
    assert (club.team("Elyria").coach.phone, club.season.games.count()) == ("555-0101", 0)


def test_a_coach_who_was_entered_under_their_own_name_gets_their_teams_name(club):
    load(club, "coach,opponent,score\nEve Eden,Akron,7-0")
    load(club, SHEET, "coaches")
    assert "Eve Eden" not in teams(club)
    assert club.team("Elyria").sides.count() == 1


def test_a_sheet_overwrites_no_contact_details_and_no_coach(club):
    load(club, SHEET, "coaches")
    done = load(club, SHEET.replace("eve@", "old@") + "Akron,Somebody Else,,,\n", "coaches")
    assert done.batch is None
    assert "a different email address on file" in str(done.preview.warnings[0])
    assert "Akron is coached by Coach Akron" in str(done.preview.skipped[0])


def test_an_ambiguous_town_or_a_bad_address_is_named_and_left_out(club):
    done = load(club, "coach,town,email\nEve Eden,Springfield,not an address", "coaches")
    assert [(line.row, "was left out" in line.message) for line in done.preview.warnings] == [(2, True), (2, True)]
    assert (club.team("Eve Eden").coach.location, club.team("Eve Eden").coach.email) == ("", "")


def test_undo_keeps_a_coach_whose_details_were_changed_since(club):
    batch = load(club, SHEET, "coaches").batch
    edit_coach(by=club.committee, coach=club.team("Elyria").coach, name="Eve Eden", location="", email="", phone="1")
    with pytest.raises(NeedsConsent, match="will stay: Elyria"):
        undo_import(by=club.committee, batch=batch)
    undo_import(by=consenting(club.committee), batch=batch)
    assert club.team("Elyria").coach.phone == "1"
