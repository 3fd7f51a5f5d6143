import datetime

import pytest

from equipment.services.boards import add_board
from games.models.settings import ScoreSettings
from games.pairing.selectors.context import PairingContext
from games.pairing.selectors.desk import idle_now, owed_a_game
from games.pairing.services.boards import move_game, take_board_out
from games.pairing.services.canceling import cancel_gameday
from games.pairing.services.make_ups import arrange_make_up, give_game
from games.rules.scores import Outcome, Score
from games.selectors.games import where_played
from games.services.results import record_result
from games.services.schedule import remove_game
from league.rules.refusals import Conflict, NeedsConsent, Refusal
from tests.games.pairing.mornings import earning_byes, morning

pytestmark = pytest.mark.django_db


def places(games):
    return sorted(map(where_played, games))


def test_games_get_only_approved_boards_that_are_in_the_hall():
    day = morning(5, here=4, rounds=1)
    day.board("Hall")
    day.board("At home", owner="Elyria")
    add_board(by=day.by, name="Unseen")
    day.pair_and_publish()
    assert places(day.games(1)) == ["Hall", "Hall, wave 2"]


def test_with_no_approved_board_tables_are_numbered_and_the_draft_says_so():
    day = morning(4, rounds=1)
    add_board(by=day.by, name="Unseen")
    assert day.pair().notes == ["No approved board is in the hall, so tables are numbered."]


def test_a_failed_boards_games_move_to_a_free_one_and_no_other_game_does():
    day = morning(4, rounds=2)
    for name in ("One", "Two", "Three"):
        day.board(name)
    day.pair_and_publish()
    day.start(1)
    failed = day.games(1)[0].board
    before = {game.pk: game.board for game in day.schedule.games}
    moved = take_board_out(by=day.by, board=failed, reason="Frayed cord")
    assert {game.pk for game in moved} == {pk for pk, board in before.items() if board == failed}
    assert all(game.board == before[game.pk] for game in day.schedule.games if game not in moved)
    assert places(day.games(1)) == places(day.games(2)) == sorted({"One", "Two", "Three"} - {failed.name})
    assert "game.moved" in day.club.audit()


@pytest.mark.parametrize(("other_is_over", "place"), [(False, "Two, wave 2"), (True, "Two")])
def test_with_no_board_free_a_moved_game_waits_its_turn(other_is_over, place):
    day = morning(4, rounds=1)
    failed, _ = day.board("One"), day.board("Two")
    day.pair_and_publish()
    if other_is_over:
        record_result(by=day.by, game=day.games(1)[1], score=Score(7, 0))
    assert places(take_board_out(by=day.by, board=failed, reason="Smoke")) == [place]


def test_a_played_game_keeps_the_board_that_later_failed_and_a_draft_on_it_goes_stale():
    day = morning(2, rounds=2)
    board = day.board("One")
    day.pair_and_publish(through=1)
    record_result(by=day.by, game=day.games(1)[0], score=Score(7, 0))
    day.pair()
    assert take_board_out(by=day.by, board=board, reason="Smoke") == []
    assert day.games(1)[0].board == board
    assert day.draft.out_of_date == ["One can no longer be played on."]


def test_the_committee_can_choose_another_approved_board():
    day = morning(4, rounds=1)
    _, two = day.board("One"), day.board("Two")
    day.pair_and_publish()
    game = day.games(1)[0]
    assert where_played(move_game(by=day.by, game=game, board=two)) == "Two, wave 2"
    with pytest.raises(Refusal, match="Unseen is not approved"):
        move_game(by=day.by, game=game, board=add_board(by=day.by, name="Unseen"))


def test_two_who_had_byes_are_given_a_game_which_makes_them_up_unless_it_falls_through():
    day = morning(5, rounds=2)
    day.pair_and_publish()
    day.start(1)
    day.start(2)
    team, other = owed_a_game(PairingContext(day.gameday))
    third = day.club.season.teams.exclude(pk__in=[team.pk, other.pk]).first()
    with pytest.raises(Refusal, match=f"{third} has no bye to make up"):
        give_game(**day.agreeing, team=team, other=third)
    game = give_game(**day.agreeing, team=team, other=other)
    assert (day.schedule.extra_games, game.table, earning_byes(day.club.season)) == ([game], 1, [])
    remove_game(by=day.by, game=game)
    game = give_game(**day.agreeing, team=team, other=other)
    record_result(by=day.by, game=game, score=Score(outcome=Outcome.VOID))
    assert len(earning_byes(day.club.season)) == 2


def test_a_late_arrival_can_play_the_bye_in_a_round_in_progress():
    day = morning(4, here=3, rounds=1)
    day.pair_and_publish()
    day.start(1)
    day.arrive("Dayton")
    team, other = idle_now(PairingContext(day.gameday))
    give_game(**day.asking, team=team, other=other, round=1)
    assert (day.published(1), places(day.games(1))) == ({"AB", "CD"}, ["Table 1", "Table 2"])
    assert earning_byes(day.club.season) == []
    with pytest.raises(Refusal, match="already has a game in round 1"):
        give_game(**day.agreeing, team=team, other=other, round=1)


def test_a_make_up_game_gets_a_day_of_its_own_and_uses_up_a_bye():
    day = morning(3, rounds=1)
    day.pair_and_publish()
    club, tuesday = day.club, day.gameday.date + datetime.timedelta(days=3)
    teams = {"home": club.team("Canton"), "away": club.team("Akron")}
    club.set(ScoreSettings, game_cap=1)
    club.season.refresh_from_db()
    with pytest.raises(NeedsConsent, match="Will not count for Akron"):
        arrange_make_up(by=club.committee, season=club.season, date=tuesday, **teams)
    game = arrange_make_up(by=day.by, season=club.season, date=tuesday, venue="The library", **teams)
    assert (game.gameday.kind, game.gameday.planned_rounds, game.gameday.venue) == ("make-up", 0, "The library")
    assert (game.stage, earning_byes(club.season)) == ("regular", [])


def test_canceling_throws_away_the_pairings_and_keeps_an_arranged_game_for_another_day():
    day = morning(5)
    day.pair_and_publish()
    arranged = day.club.game("Akron", "Elyria", on=day.gameday)
    with pytest.raises(NeedsConsent, match=r"thrown away: 6 games\. Elyria at Akron will be left without a date"):
        cancel_gameday(**day.asking)
    cancel_gameday(**day.agreeing, reason="Snow")
    assert list(day.club.season.games.values_list("pk", "gameday")) == [(arranged.pk, None)]
    assert earning_byes(day.club.season) == []
    with pytest.raises(Conflict, match="is canceled"):
        day.pair()


def test_a_day_on_which_play_has_begun_cannot_be_canceled():
    day = morning(4)
    day.pair_and_publish()
    day.start(1)
    with pytest.raises(Conflict, match="Play has begun"):
        cancel_gameday(**day.agreeing)
