import datetime

import pytest

from games.pairing.services.boards import take_board_out
from games.pairing.services.canceling import cancel_gameday
from games.pairing.services.make_ups import arrange_make_up
from games.selectors.games import where_played
from league.models.calendar import Gameday
from league.rules.refusals import Conflict
from league.services.attendance import check_in
from league.services.calendar import edit_gameday, reinstate_gameday
from standings.championship.models import ChampionshipSettings
from standings.championship.selectors.todo import committee_todo
from standings.championship.services.arranging import arrange_championship
from tests.standings.championship.cups import FINALS_DAY

A_WEEK_LATER = FINALS_DAY + datetime.timedelta(days=7)


def places(cup, *pairs):
    return [where_played(cup.between(pair)) for pair in pairs]


def arrange(cup, date=FINALS_DAY, board=None):
    arrange_championship(by=cup.boss, season=cup.season, date=date, board=board)


def test_the_final_has_the_championship_board_and_third_place_is_played_beside_it(cup):
    big = cup.board("Big Green", "Canton")
    cup.board("Small Blue", "Akron")
    cup.set(ChampionshipSettings, third_place=True)
    cup.close(4, board=big)
    assert places(cup, "AD", "BC") == ["Small Blue", "Big Green"]
    cup.win("AD", "BC")
    assert places(cup, "AB", "CD") == ["Big Green", "Small Blue"]


def test_with_one_board_games_queue_and_the_final_comes_last(cup):
    big = cup.board("Big Green")
    cup.board("Left at home", "Heath")
    cup.set(ChampionshipSettings, third_place=True)
    cup.close(4, board=big)
    assert places(cup, "AD", "BC") == ["Big Green", "Big Green, wave 2"]
    cup.win("AD", "BC")
    assert places(cup, "CD", "AB") == ["Big Green", "Big Green, wave 2"]


def test_with_no_boards_the_tables_are_numbered(cup):
    cup.close(4)
    assert places(cup, "AD", "BC") == ["Table 1", "Table 2"]


def test_a_final_leaves_a_failed_championship_board_and_takes_the_next_one_chosen(cup):
    big, spare = cup.board("Big Green"), cup.board("Spare")
    cup.close(2, board=big)
    take_board_out(by=cup.boss, board=big, reason="Sparks.")
    assert places(cup, "AB") == ["Spare"]
    arrange(cup, board=cup.board("Borrowed", "Heath"))
    assert places(cup, "AB") == ["Borrowed"]
    arrange(cup, board=spare)
    assert places(cup, "AB") == ["Spare"]


def test_a_new_date_moves_the_championship_gameday_with_its_venue(cup):
    cup.close(4)
    day = cup.playoffs.championship.gameday
    edit_gameday(by=cup.boss, gameday=day, venue="Grange Hall")
    arrange(cup, A_WEEK_LATER)
    assert list(cup.season.gamedays.values_list("uid", "date", "venue")) == [(day.uid, A_WEEK_LATER, "Grange Hall")]


def test_once_play_has_begun_only_the_remaining_games_move(cup):
    cup.close(3)
    cup.win("BC")
    with pytest.raises(Conflict, match="change the championship’s day"):
        cancel_gameday(by=cup.boss, gameday=cup.playoffs.championship.gameday)
    arrange(cup, A_WEEK_LATER)
    assert [cup.between(pair).gameday.date for pair in ("BC", "AB")] == [FINALS_DAY, A_WEEK_LATER]


def test_games_leave_a_cancelled_day_and_come_back_when_it_is_put_back_on(cup):
    cup.close(3)
    day = cup.playoffs.championship.gameday
    cancel_gameday(by=cup.boss, gameday=day)
    cup.win("BC")
    assert cup.between("AB").gameday is None
    assert [todo.text for todo in committee_todo(cup.season)] == ["The championship has no date."]
    reinstate_gameday(by=cup.boss, gameday=day)
    assert (cup.between("AB").gameday, places(cup, "AB")) == (day, ["Table 1"])


def test_the_championship_is_not_put_among_a_days_make_up_games(cup):
    arrange_make_up(by=cup.boss, season=cup.season, home=cup.team("G"), away=cup.team("H"), date=FINALS_DAY)
    cup.close(2)
    assert cup.between("AB").gameday.kind == Gameday.Kind.CHAMPIONSHIP


def check(cup, initials, *, is_here):
    teams = [cup.team(initial) for initial in initials]
    check_in(by=cup.boss, gameday=cup.playoffs.championship.gameday, teams=teams, is_here=is_here)


@pytest.mark.parametrize("is_championship_board", [False, True])
@pytest.mark.parametrize("answer", ["", "yes"])
def test_the_final_does_not_get_the_board_of_a_coach_who_lost_and_left(cup, is_championship_board, answer):
    gone = cup.board("Dayton’s", "Dayton")
    cup.close(4, board=gone if is_championship_board else None)
    check(cup, "ABCD", is_here=True)
    cup.team("D").attendances.update(answer=answer)
    cup.win("AD")
    check(cup, "D", is_here=False)
    cup.win("BC")
    assert places(cup, "AB") == ["Table 1"]


def test_the_committee_is_told_of_a_game_whose_board_leaves_with_its_owner(cup):
    cup.board("Big Green", "Dayton")
    cup.close(4)
    check(cup, "ABCD", is_here=True)
    cup.win("AD", "BC")
    line = "Bexley at Akron is on Big Green, whose owner has left."
    assert line not in [todo.text for todo in committee_todo(cup.season)]
    check(cup, "D", is_here=False)
    assert line in [todo.text for todo in committee_todo(cup.season)]


def test_a_game_on_a_failed_board_is_not_moved_to_the_board_of_a_coach_who_left(cup):
    failing = cup.board("Big Green")
    cup.board("Dayton’s", "Dayton")
    cup.close(4, board=failing)
    check(cup, "ABCD", is_here=True)
    cup.win("AD")
    check(cup, "D", is_here=False)
    cup.win("BC")
    take_board_out(by=cup.boss, board=failing, reason="Sparks")
    assert places(cup, "AB") == ["Table 1"]
