from decimal import Decimal

import pytest

from buzzboard.pages.services.merging import REFERENCES, merge_coaches
from buzzboard.pages.services.seasons import start_season
from league.models.people import Coach, Membership
from league.rules.refusals import Conflict, NeedsConsent
from league.selectors.dues import account_of
from league.services.changes import update
from league.services.dues import record_payment
from league.services.leagues import finish_season
from league.services.teams import add_team_with_coach, withdraw_team
from standings.selectors.current import current_standings
from tests.factories import client_for, consenting


def merge(club, keep, duplicate):
    merge_coaches(by=consenting(club.commissioner), keep=keep, duplicate=duplicate)


def test_a_coach_entered_twice_becomes_one_with_all_their_games_payments_and_their_account(club):
    twin, keep = club.enter("Akrn"), club.team("Akron")
    club.play("Akron", 7, "Bexley", 0)
    club.play("Canton", 0, "Akrn", 14)
    record_payment(by=club.committee, team=twin, amount=Decimal(50))
    user = club.coach("Akrn").user
    update(twin.coach, {"phone": "555-0142"})
    with pytest.raises(NeedsConsent, match="the games of Akrn will count for Akron"):
        merge_coaches(by=club.commissioner, keep=keep.coach, duplicate=Coach.objects.get(pk=twin.coach_id))
    merge(club, Coach.objects.get(pk=keep.coach_id), twin.coach)
    rows = current_standings(club.season).rows
    assert (len(rows), rows[0]["team"], rows[0]["wins"]) == (4, "Akron", 2)
    assert account_of(keep).status == "paid"
    assert Membership.objects.get(user=user).coach.phone == "555-0142"


def test_entries_in_different_seasons_are_joined_even_if_one_is_finished(club):
    finish_season(by=club.commissioner, season=club.season)
    season = start_season(by=club.commissioner, name="2024")
    keep = add_team_with_coach(by=club.committee, season=season, name="Akron", coach_name="Ty Tend").coach
    merge(club, keep, club.team("Akron").coach)
    assert keep.teams.count() == 2
    assert current_standings(club.season).row_of(club.team("Akron"))["coach"] == "Ty Tend"


def test_two_who_met_or_played_in_one_round_are_not_one_coach(club):
    club.game("Akron", "Bexley", round_number=1)
    club.game("Canton", "Dayton", round_number=1)
    with pytest.raises(Conflict, match="meet in 2023"):
        merge(club, club.team("Akron").coach, club.team("Bexley").coach)
    with pytest.raises(Conflict, match="each have a game in one round"):
        merge(club, club.team("Akron").coach, club.team("Canton").coach)


def test_of_two_accounts_the_kept_coachs_stays(club):
    kept, spare = club.coach("Akron").user, club.coach("Bexley").user
    merge(club, club.team("Akron").coach, club.team("Bexley").coach)
    assert (kept.memberships.get().coach, spare.memberships.count()) == (club.team("Akron").coach, 0)


def test_two_entries_in_one_season_are_merged_from_the_page_after_one_question(club):
    twin, client = club.enter("Akrn"), client_for(club.commissioner)
    url, typed = club.league.url("merge-coach", twin.coach_id), {"keep": club.team("Akron").coach_id}
    question = client.post(url, typed).context["question"]
    assert len(question.consequences) == 2
    client.post(url, {**typed, "consent": question.token})
    assert not club.season.teams.filter(name="Akrn").exists()


def test_the_merged_team_is_in_the_running_if_either_entry_was(club):
    keep = club.enter("Akron Amps", is_guest=True)
    withdraw_team(by=club.committee, team=keep)
    club.play("Akron", 7, "Bexley", 0)
    merge(club, keep.coach, club.team("Akron").coach)
    top = current_standings(club.season).rows[0]
    assert (top["team"], top["wins"], top["seed"]) == ("Akron Amps", 1, 1)


@pytest.mark.parametrize("model", REFERENCES)
def test_merging_knows_what_to_do_with_every_foreign_key_to_a_team_or_a_coach(model):
    relations = [
        each for each in model._meta.get_fields(include_hidden=True) if each.auto_created and not each.concrete
    ]
    assert {f"{each.related_model._meta.label}.{each.field.name}" for each in relations} == set(REFERENCES[model])
