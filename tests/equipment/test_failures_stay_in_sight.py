from decimal import Decimal

import pytest

from equipment.models.inspections import Inspection
from equipment.rules.items import Item, ItemAnswers
from equipment.rules.limits import Limits
from equipment.rules.rosters import check_roster
from equipment.selectors.boards import playable_boards
from equipment.selectors.inspections import has_passed
from equipment.selectors.occasions import occasion_of
from equipment.selectors.todo import coach_todo, committee_todo
from equipment.services.boards import add_board, take_out_of_play
from equipment.services.items import inspect_board, inspect_item
from league.rules.players import PlayerKind
from league.rules.refusals import Conflict, NeedsConsent
from league.selectors.rosters import roster_stamps
from league.services.rosters import remove_player
from tests.equipment.inspecting import ALL_OK, approved_board, change, draft, enroll, pass_all, record, verdict, weigh
from tests.equipment.rules.players import player
from tests.factories import api_for, client_for, consenting


@pytest.fixture
def pair(club):
    return enroll(club, [player(34), player(52, "defense")])


def remove(club, figure):
    remove_player(by=consenting(club.coach("Akron")), player=figure)


def homes_that_say(club, text):
    lists = {"committee": committee_todo(club.season), "coach": coach_todo(club.team("Akron"))}
    return [who for who, lines in lists.items() if any(text in line.text for line in lines)]


def test_a_failed_figure_that_is_only_renamed_stays_failed_until_it_is_weighed_again(club, pair):
    record(club, weigh(pair[0], "4.50"))
    renamed = change(club, pair[0], name="Slim")
    with pytest.raises(Conflict, match=r"cannot pass a failure.*4\.50 g"):
        record(club, draft("spot-check"))
    assert homes_that_say(club, "#34 weighs 4.50 g") == ["committee", "coach"]
    record(club, weigh(renamed, "3.95"), draft("spot-check"))
    assert verdict(club).label == "Passed on a spot check"


def test_a_fault_outlasts_a_change_until_the_figure_is_inspected_again(club, pair):
    record(club, weigh(pair[0], "3.9"), draft("fault", pair[0], check="paint"))
    changed = change(club, pair[0], name="Slim")
    assert (verdict(club).status, verdict(club).figures[0].weight) == ("failed", None)
    record(club, draft("bench", changed), draft("again", changed))
    change(club, changed, name="Slimmer")
    assert verdict(club).figures[0].status == "changed"


def test_a_change_ends_a_waiver_and_not_the_failure_under_it(club, pair):
    record(club, weigh(pair[0], "4.50"), draft("waive", pair[0], note="Glue"))
    change(club, change(club, pair[0], kind=PlayerKind.KICKER), kind=PlayerKind.REGULAR)
    assert verdict(club).status == "failed"


def test_a_spot_check_does_not_pass_a_failed_figure_that_was_removed_and_added_again(club, pair):
    record(club, weigh(pair[0], "4.50"))
    remove(club, pair[0])
    (again,) = enroll(club, [player(34)])
    with pytest.raises(Conflict, match="#34 replaces a figure that failed"):
        record(club, draft("spot-check"))
    record(club, weigh(again, "3.9"), draft("spot-check"))
    assert verdict(club).status == "passed"


def test_a_verdict_that_the_first_release_stored_is_worked_out_again(club, pair):
    record(club, weigh(pair[0], "4.50"))
    team, summary = club.team("Akron"), {"status": "passed", "players": 2, "to_check": 0}
    Inspection.objects.update(summary=summary, roster_stamp=str(roster_stamps([team])[team.pk]))
    assert not has_passed(team, None)


def test_a_figure_removed_after_inspection_is_on_both_home_pages_until_the_committee_accepts_it(club, pair):
    pass_all(club, pair)
    remove(club, pair[1])
    assert homes_that_say(club, "#52 (defense) was taken off the roster.") == ["committee", "coach"]
    assert "Accept the removal" in client_for(club.committee).get(club.url("inspection", "akron")).text
    url, entries = club.url("api-inspection-entries", "akron"), {"entries": [{"action": "accept"}]}
    assert api_for(club.coach("Akron")).post(url, entries).status_code == 403
    assert api_for(club.committee).post(url, entries).status_code == 201
    assert (homes_that_say(club, "#52"), verdict(club).label) == ([], "Passed")
    assert "inspection.accept" in club.audit()


def test_accepting_a_removal_does_not_cover_one_made_since_the_page_was_opened(club, pair):
    pass_all(club, pair)
    fields = {"action": "accept", "players": f"{pair[0].pk}:1"}
    for figure in pair:
        remove(club, figure)
    client_for(club.committee).post(club.url("inspection-entry", "akron"), fields)
    assert verdict(club).changes == ("#34 (offense) was taken off the roster.",)


@pytest.mark.parametrize(
    ("item", "fault"), [("ball", "ball_shape"), ("posts", "posts_scale"), ("sticks", "stick_ball")]
)
def test_failed_equipment_is_on_both_home_pages_until_it_passes(club, pair, item, fault):
    pass_all(club, pair)
    about = {"by": club.committee, "occasion": occasion_of(club.season), "team": club.team("Akron"), "item": Item(item)}
    inspect_item(**about, answers=ItemAnswers(faults=(fault,)))
    assert homes_that_say(club, f"{item} failed inspection") == ["committee", "coach"]
    assert all("failed" not in line.text for line in coach_todo(club.team("Bexley")))
    inspect_item(**about, answers=ALL_OK)
    assert homes_that_say(club, "failed") == []


def test_a_failed_board_is_on_both_home_pages_until_it_is_out_of_play(club):
    board, answers = approved_board(club, owner=club.team("Akron").coach), ItemAnswers(faults=("board_wiring",))
    inspect_board(by=club.committee, occasion=occasion_of(club.season), board=board, answers=answers)
    assert homes_that_say(club, "The Hive failed inspection") == ["committee", "coach"]
    take_out_of_play(by=club.committee, board=board, reason="Frayed cord")
    assert homes_that_say(club, "The Hive") == []


def test_with_a_number_on_both_sides_a_failure_says_which(club):
    players = [player(7), player(7, "defense", weight_g="4.2")]
    _, defender = enroll(club, players)
    message = "#7 (defense) weighs 4.20 g: 0.20 g over the 4.00 g limit."
    assert record(club, weigh(defender, "4.2"))[0].text == message
    assert verdict(club).failures == check_roster(players, Limits()).failures == [message]
    assert message in client_for(club.committee).get(club.url("inspection-record", "akron")).text
    with pytest.raises(NeedsConsent, match=r"#7 \(defense\) will be taken off"):
        remove_player(by=club.committee, player=defender)


def test_adding_the_same_numbers_to_a_side_twice_asks_first(club):
    coach, url = client_for(club.coach("Akron")), club.url("roster-run", "akron")
    fields, players = {"numbers": "1-10", "side": "offense", "kind": "regular"}, club.team("Akron").players
    coach.post(url, fields)
    coach.post(url, fields | {"side": "defense"})
    page = coach.post(url, fields)
    assert "Offense will have more than one player with the same number: #1, #2," in page.text
    assert "same number: #3." in coach.post(club.url("roster-add", "akron"), fields | {"number": "3"}).text
    assert players.count() == 20
    coach.post(url, fields | {"consent": page.context["question"].token})
    assert players.count() == 30


@pytest.mark.parametrize("size", [(16, 28), (28, 16)])
def test_approving_a_board_that_is_listed_as_too_small_asks_first(club, size):
    board = add_board(by=club.committee, name="Tiny", width_in=Decimal(size[0]), length_in=Decimal(size[1]))
    inspector, url = client_for(club.committee), club.url("board-inspect", board.pk)
    page = inspector.post(url, {"fits_gauge": "on", "looked_over": "on"})
    assert "As listed, it is 16 in wide: 7 in under the 23 in minimum." in page.text
    assert playable_boards(club.season, None) == []
    inspector.post(url, {"board_width_in": "24", "board_length_in": "48", "looked_over": "on"})
    assert playable_boards(club.season, None) == [board]


def test_released_api_calls_for_a_repeated_number_or_a_small_board_need_no_consent(club, pair):
    api = api_for(club.committee)
    assert api.post(club.url("api-players", "akron"), {"number": "34", "side": "offense"}).status_code == 201
    board = add_board(by=club.committee, name="Tiny", width_in=Decimal(16), length_in=Decimal(28))
    answer = api.post(club.url("api-board-checks", board.pk), {"fits_gauge": True, "looked_over": True})
    assert answer.status_code == 201
