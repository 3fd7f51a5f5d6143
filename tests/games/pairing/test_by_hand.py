"""Games that the committee pairs, adds or removes itself."""

import datetime

import pytest

from games.models.settings import ScoreSettings
from games.pairing.selectors.context import PairingContext
from games.pairing.selectors.todo import committee_todo
from games.pairing.services.boards import move_game
from games.pairing.services.make_ups import arrange_make_up
from games.selectors.games import where_played
from games.services.schedule import remove_game
from league.rules.refusals import Conflict, NeedsConsent
from league.services.calendar import edit_gameday
from tests.factories import client_for
from tests.games.pairing.mornings import earning_byes, morning

pytestmark = pytest.mark.django_db


def test_rounds_left_blank_are_not_published_and_give_nobody_a_bye():
    day = morning(4)
    day.pair("hand")
    with pytest.raises(Conflict, match="no game in it yet"):
        day.publish()
    day.edit("pair", 1, "Akron", "Dayton")
    day.edit("pair", 1, "Bexley", "Canton")
    assert day.draft.notes == ["There are no games yet in rounds 2 and 3. An empty round is not published."]
    day.publish()
    assert [each.number for each in day.schedule.published] == [1]
    assert earning_byes(day.club.season) == []


def test_two_whose_game_was_removed_are_not_taken_for_late_arrivals():
    day = morning(4, rounds=2)
    day.pair_and_publish()
    remove_game(by=day.by, game=next(game for game in day.games(1) if "Akron" in str(game)))
    assert PairingContext(day.gameday).reasons_to_pair_again == ["Akron and Bexley have no game in round 1."]


def test_a_coach_who_was_given_a_game_in_their_bye_has_not_sat_out():
    day = morning(4, here=3, rounds=1)
    day.pair_and_publish()
    (resting,) = day.schedule.rounds[0].sitting_out
    day.club.game(resting.name, "Dayton", on=day.gameday, round_number=1)
    history = PairingContext(day.gameday).record().history
    assert (history.today.total(), history.byes.total()) == (2, 0)


def test_a_board_whose_owner_is_away_is_not_called_unfit():
    day = morning(3, here=2, rounds=1)
    day.pair_and_publish()
    move_game(by=day.by, game=day.games(1)[0], board=day.board("Lent", owner="Canton"))
    assert PairingContext(day.gameday).reasons_to_pair_again == ["The owner of Lent is not checked in."]


def test_a_make_up_gets_a_board_only_where_coaches_are_in_the_hall():
    day = morning(2)
    day.board("Hall")
    game = {"by": day.by, "season": day.club.season, "home": day.club.team("Akron"), "away": day.club.team("Bexley")}
    dates = (day.gameday.date, day.gameday.date + datetime.timedelta(days=3))
    assert [where_played(arrange_make_up(**game, date=date)) for date in dates] == ["Hall", ""]


def test_a_draft_that_can_no_longer_be_published_leaves_the_committees_list():
    day = morning(2)
    day.pair()
    assert [todo.verb for todo in committee_todo(day.club.season)] == ["Publish"]
    edit_gameday(**day.agreeing, kind="championship")
    assert committee_todo(day.club.season) == []


def test_a_failed_board_leads_to_todays_desk_past_an_old_unplayed_game():
    day = morning(2, rounds=1)
    board = day.board("Hall")
    move_game(by=day.by, game=day.club.game(), board=board)
    day.pair_and_publish()
    answer = client_for(day.club.committee).post(day.club.url("board-take-out", board.pk), {"reason": "Sparks."})
    assert answer.url == day.url("desk")


def test_under_a_cap_a_make_up_on_a_gameday_gives_way_to_the_rounds():
    day = morning(2, rounds=2)
    day.club.set(ScoreSettings, game_cap=1)
    game = {"season": day.club.season, "home": day.club.team("Akron"), "away": day.club.team("Bexley")}
    arrange_make_up(by=day.by, **game, date=day.gameday.date)
    assert [len(each.games[0].why.beyond_cap) for each in day.pair().lines] == [0, 2]
    with pytest.raises(NeedsConsent, match="Will not count for Akron"):
        arrange_make_up(by=day.club.committee, **game, date=day.gameday.date)
