import pytest
from django.apps import apps

from buzzboard.pages.services.erasing import erase_coach
from buzzboard.pages.services.merging import merge_coaches
from games.models.imports import ImportBatch, Upload
from games.rules.scores import Outcome, Score
from games.services.results import record_result
from league.models.dues import Arrangement
from league.models.people import Membership, Role, User
from league.rules.refusals import Conflict
from league.services.coaches import add_coach, edit_coach
from league.services.dues import arrange
from league.services.links import invite
from league.services.roles import remove_member
from league.services.teams import add_team_with_coach
from standings.championship.services.closing import close_regular_season
from standings.selectors.current import current_standings
from standings.services.adjustments import add_adjustment
from tests.factories import OPENING_DAY, consenting, make_club


def tables_holding(text):
    return [model.__name__ for model in apps.get_models() if text in str(list(model._base_manager.values()))]


def figures(season):
    return [(row["slug"], row["rank"], row["points"]) for row in current_standings(season).rows]


def test_no_table_keeps_an_erased_coachs_details_and_every_result_stays(demo, django_capture_on_commit_callbacks):
    team, first_name = demo.teams[0], demo.teams[0].coach.name
    edit_coach(
        by=demo.coach, coach=team.coach, name="Dee Newname", location="45385", email="dee@example.org", phone="555-0142"
    )
    arrange(by=demo.committee, team=team, kind=Arrangement.Kind.WAIVER, reason="Out of work")
    game = demo.season.games.filter(sides__team=team, result=None).first()
    record_result(by=demo.committee, game=game, score=Score(0, 7, Outcome.EXCUSED), reason="Migraine")
    before = figures(demo.season), figures(demo.last_season)
    details = [first_name, "Dee Newname", "Xenia", "dee@example.org", "555-0142", "Out of work", "Migraine"]
    assert all(tables_holding(detail) for detail in details)

    with django_capture_on_commit_callbacks(execute=True):
        erase_coach(by=demo.coach, coach=team.coach)
    assert {detail: tables for detail in details if (tables := tables_holding(detail))} == {}
    assert (figures(demo.season), figures(demo.last_season)) == before
    assert not User.objects.filter(username="coach").exists()


def test_a_team_known_by_its_coachs_name_loses_it_and_other_names_are_left_alone(club):
    team = add_team_with_coach(by=club.committee, season=club.season, name="Day", coach_name="Day")
    erase_coach(by=consenting(club.commissioner), coach=team.coach)
    team.refresh_from_db()
    assert (team.name, team.slug) == (f"Former coach {team.coach_id}", f"former-coach-{team.coach_id}")
    assert club.league.audit_entries.filter(summary="Added Dayton, coached by Coach Dayton").exists()


def test_an_account_that_also_belongs_to_another_league_stays_there(club):
    user = club.coach("Akron").user
    Membership.objects.create(league=make_club([], slug="north").league, user=user, role=Role.COACH)
    erase_coach(by=consenting(club.commissioner), coach=club.team("Akron").coach)
    assert [member.league.slug for member in user.memberships.all()] == ["north"]


def test_a_commissioner_gives_up_the_role_before_being_erased(club):
    by = consenting(club.coach("Akron", Role.COMMISSIONER))
    with pytest.raises(Conflict, match="Give that role to someone else"):
        erase_coach(by=by, coach=club.team("Akron").coach)


def test_earlier_names_a_former_account_imports_and_the_committees_notes_are_reached_too(club, client):
    by = consenting(club.commissioner)
    team = add_team_with_coach(by=by, season=club.season, name="Ty Tend", coach_name="Ty Tend")
    coach = team.coach
    client.post(invite(by=by, role=Role.COMMITTEE, coach=coach, email="ty@example.org"))
    remove_member(by=by, member=Membership.objects.get(coach=coach))
    merge_coaches(by=by, keep=coach, duplicate=add_coach(by=by, name="Tye Tennd"))
    edit_coach(by=by, coach=coach, name="Tyler Tend", location="", email="", phone="")
    for points, other in enumerate(club.season.teams.exclude(pk=team.pk), 1):
        add_adjustment(by=by, team=other, points=points, reason="Lent a board to Ty Tend")
    add_adjustment(by=by, team=team, points=9, reason="Hosted")
    close_regular_season(by=by, season=club.season, qualifiers=4, date=OPENING_DAY, cannot_come=[team])
    edit = {"team": team.pk, "before": {"coach": "T. Tend"}, "digest": ""}
    ImportBatch.objects.create(season=club.season, name="Ty Tend.csv", names={"Tend, Ty": team.pk}, edits=[edit])
    Upload.objects.create(season=club.season, kind="coaches", name="Tend.csv", content=b"Ty Tend")
    assert {"SeedNote", "User", "Adjustment", "ImportBatch"} <= set(tables_holding("Tend"))

    erase_coach(by=by, coach=coach)
    assert [tables_holding(detail) for detail in ("Tend", "Tennd", "ty@example.org")] == [[], [], []]


def test_an_account_that_stays_no_longer_signs_what_it_did_in_this_league(club):
    by = club.coach("Akron", Role.COMMITTEE)
    Membership.objects.create(league=make_club([], slug="north").league, user=by.user, role=Role.COACH)
    game = record_result(by=by, game=club.game("Canton", "Dayton"), score=Score(7, 0))
    erase_coach(by=consenting(club.commissioner), coach=club.team("Akron").coach)
    assert game.results.get().by is None
