import datetime

import pytest
from django.core.exceptions import PermissionDenied

from games.models.settings import ScoreSettings
from games.pairing.models import PairingSettings
from games.pairing.selectors.context import PairingContext
from games.pairing.services.drafts import NO_DRAFT, discard_draft, make_draft
from games.pairing.services.publishing import publish_draft
from games.rules.scores import Outcome
from league.rules.refusals import Conflict, NeedsConsent, Refusal
from league.services.attendance import admit_walk_in, set_last_round
from league.services.calendar import edit_gameday
from standings.championship.models import Championship
from tests.games.pairing.mornings import morning

pytestmark = pytest.mark.django_db


def test_a_draft_pairs_neighbors_says_why_and_makes_no_game():
    day = morning(4)
    revision = day.club.revision
    draft = day.pair()
    assert day.drafted(1) == {"AB", "CD"}
    assert day.drafted(2) | day.drafted(3) == {"AC", "AD", "BC", "BD"}
    assert [(line.where, line.why.reason) for line in draft.lines[0].games] == [
        ("Table 1", "7 miles apart; have not met this season."),
        ("Table 2", "7 miles apart; have not met this season."),
    ]
    assert (day.club.season.games.count(), day.club.revision) == (0, revision)


def test_a_season_can_pair_those_who_live_far_apart():
    day = morning(4)
    day.club.set(PairingSettings, far_apart=True)
    day.gameday.refresh_from_db()
    day.pair()
    assert "AB" not in day.drafted(1)


def test_an_earlier_meeting_outweighs_distance_but_a_void_game_or_an_exhibition_does_not():
    day = morning(4, rounds=1)
    day.club.play("Akron", None, "Bexley", None, Outcome.VOID)
    day.club.play("Canton", 7, "Dayton", 0, exhibition=True)
    day.club.game("Akron", "Bexley", on=day.gameday.date + datetime.timedelta(days=9))
    day.pair()
    assert day.drafted(1) == {"AB", "CD"}
    day.club.play("Akron", 7, "Bexley", 0)
    day.pair()
    assert "AB" not in day.drafted(1)


def test_one_round_at_a_time_makes_a_round_robin_and_leaves_published_rounds_alone():
    day = morning(6, rounds=5)
    for number in range(1, 6):
        assert day.pair("draw", through=number, seed=number).changes == []
        day.publish()
    assert len(set().union(*map(day.published, range(1, 6)))) == 15
    assert [each.row.seed for each in day.schedule.rounds] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("here", [0, 1])
def test_it_takes_two_to_play(here):
    with pytest.raises(Conflict, match="Check in at least two coaches"):
        morning(4, here=here).pair()


def test_two_coaches_are_told_that_they_meet_again_and_alternate_at_home():
    first, second = morning(4, here=2, rounds=2).pair().lines
    assert first.games[0].home == second.games[0].away
    assert "meet again today" in second.compromises[0]


def test_three_coaches_each_sit_out_once():
    assert sorted(each.byes[0].team.name for each in morning(3).pair().lines) == ["Akron", "Bexley", "Canton"]


def test_a_swap_is_pinned_and_stays_when_the_rest_is_redone():
    day = morning(8, rounds=2)
    day.pair()
    day.edit("swap", 1, "Bexley", "Canton")
    assert day.drafted(1) == {"AC", "BD", "EF", "GH"}
    day.edit("unpin", 1, "Bexley")
    seen = set()
    for seed in range(6):
        day.pair("draw", seed=seed)
        assert "AC" in day.drafted(1) - day.drafted(2)
        seen |= day.drafted(1)
    assert len(seen) > 4


def test_switching_home_outlasts_a_redo_and_moves_the_game_to_the_new_hosts_board():
    day = morning(2, rounds=1)
    boards = {name: day.board(f"{name}'s", owner=name) for name in ("Akron", "Bexley")}
    visitor = day.pair().lines[0].games[0].away
    day.edit("flip", 1, "Akron")
    (line,) = day.pair().lines[0].games
    assert (line.home, line.board) == (visitor, boards[visitor.name])


def test_by_hand_everyone_starts_unpaired_and_the_committee_is_asked_about_those_left():
    day = morning(4, rounds=1)
    assert len(day.pair("hand").lines[0].byes) == 4
    day.edit("pair", 1, "Akron", "Dayton")
    with pytest.raises(NeedsConsent, match="Bexley and Canton will all sit out round 1"):
        publish_draft(**day.asking)
    day.edit("pair", 1, "Canton", "Bexley")
    publish_draft(**day.asking)
    assert day.published(1) == {"AD", "BC"}


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("swap", 1, "Akron", "Akron"), "two different teams"),
        (("pair", 1, "Akron", None), "two different teams"),
        (("pair", 1, "Akron", "Elyria"), "Elyria is not in round 1"),
        (("pin", 9, "Akron"), "Round 9 is not in the draft"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused(edit, message):
    day = morning(5, here=4)
    day.pair()
    with pytest.raises(Refusal, match=message):
        day.edit(*edit)


def test_the_draft_marks_each_game_past_the_cap():
    day = morning(2, rounds=2)
    day.club.enter("Zanesville")
    day.club.play("Akron", 7, "Zanesville", 0)
    day.club.set(ScoreSettings, game_cap=2)
    day.gameday.refresh_from_db()
    assert [each.games[0].flags for each in day.pair().lines] == [
        [],
        ["Will not count for Akron: past the cap of 2 games."],
    ]


def test_a_team_that_has_not_passed_is_flagged_and_the_committee_decides_once():
    day = morning(2, rounds=2, inspection="season")
    assert "Akron has not passed inspection." in day.pair(through=1).lines[0].games[0].flags
    with pytest.raises(NeedsConsent, match="Akron and Bexley will play without having passed inspection"):
        publish_draft(**day.asking)
    day.publish()
    assert "without having passed" in day.club.league.audit_entries.first().reason
    day.pair()
    publish_draft(**day.asking)
    assert len(day.schedule.games) == 2


def test_a_guest_with_no_location_is_paired_and_the_draft_says_so():
    day = morning(3, rounds=1)
    admit_walk_in(**day.asking, coach="Zed", is_guest=True)
    draft = day.pair()
    assert draft.notes == ["No location for Zed: paired as equally far from everyone."]
    assert [line.flags for line in draft.lines[0].games if line.away.is_guest] == [
        ["An exhibition: a game with a guest does not count."]
    ]


def test_a_coach_who_must_leave_early_is_left_out_of_later_rounds():
    day = morning(5)
    set_last_round(**day.asking, team=day.club.team("Elyria"), last_round=1)
    assert [len(each.teams) for each in day.pair().lines] == [5, 4, 4]


def test_a_button_on_a_stale_page_changes_nobody_elses_draft():
    day = morning(4)
    unpaired, first = PairingContext(day.gameday).published_stamp, day.pair().row.pk
    with pytest.raises(Conflict, match="Someone else has just changed the draft"):
        day.pair("draw", seen=NO_DRAFT)
    day.edit("swap", 1, "Akron", "Canton")
    for press in (publish_draft, discard_draft):
        with pytest.raises(Conflict, match="Someone else has just changed the draft"):
            press(**day.asking, seen=first)
    day.publish()
    with pytest.raises(Conflict, match="just published round 1"):
        day.pair("draw", seen=unpaired)


def test_a_stale_desk_is_told_of_the_new_round_and_not_of_one_that_it_showed():
    day = morning(4)
    day.pair_and_publish(through=1)
    seen = PairingContext(day.gameday).published_stamp
    day.pair_and_publish(through=2, seen=seen)
    with pytest.raises(Conflict, match="just published round 2"):
        day.pair(seen=seen)


def test_every_draw_is_in_the_audit_log_with_its_draw_number():
    day = morning(4)
    make_draft(**day.asking, paired_by="draw")
    seed = day.draft.row.seed
    assert day.club.league.audit_entries.first().summary.endswith(f"by draw, with a new draw number {seed}")


def test_a_coach_cannot_pair():
    day = morning(4)
    with pytest.raises(PermissionDenied):
        make_draft(by=day.club.coach("Akron"), gameday=day.gameday, paired_by="draw")


def test_neither_the_championship_gameday_nor_a_closed_season_is_paired():
    day = morning(4)
    edit_gameday(**day.asking, kind="championship")
    with pytest.raises(Conflict, match="The bracket decides"):
        day.pair()
    edit_gameday(**day.asking, kind="regular")
    Championship.objects.create(season=day.club.season)
    with pytest.raises(Conflict, match="regular season is closed"):
        day.pair()
