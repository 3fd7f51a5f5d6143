from concurrent.futures import ThreadPoolExecutor
from random import SystemRandom

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection

from games.dice.rules.drive import Call, Scrimmage
from games.dice.selectors.games import DiceRecord, find_game, games_of, overall, records_of
from games.dice.selectors.players import DicePlayer
from games.dice.services import games
from games.dice.services.games import StaleMove, join_game, keep_game, make_move, start_game
from games.rules.scores import Place
from league.rules.refusals import Conflict, Refusal
from league.services.accounts import create_user
from tests.games.dice.tables import finished, guest, kicked_off, move

pytestmark = pytest.mark.django_db


def at_once(*actions):
    """Runs each on its own connection, and gives how many were not refused."""

    def run(action):
        try:
            return bool(action())
        except Refusal:
            return False
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return sum(pool.map(run, actions))


def test_the_servers_dice_have_no_seed_to_learn():
    assert type(games.SERVER_DICE) is SystemRandom


def test_the_computer_plays_its_whole_turn_and_stops_at_mine(load_dice):
    me = guest()
    load_dice(6, 6, 1, 2, 3, 4, 2, 6, 1, 2)
    game = move(me, start_game(by=me, opponent="computer"), "toss")
    assert game.moves == [["toss", [6, 6]], ["toss", [1, 2]]]
    game = move(me, game, "kick_off")
    assert game.moves[2:] == [["kick_off", []], ["return", [3, 4]], ["go", [2, 6]], ["go", [1, 2]]]
    assert (game.state.turn, game.state.situation) == (Place.HOME, Scrimmage(45, 1, 10))


def test_the_computer_rolls_its_own_dice_when_i_roll_real_ones(load_dice):
    me = guest()
    load_dice(6, 6)
    game = move(me, start_game(by=me, opponent="computer", own_dice=True), "toss", 1, 2)
    assert game.moves == [["toss", [1, 2]], ["toss", [6, 6]], ["kick_off", []]]


def test_a_game_resumes_from_its_list_of_moves():
    game = finished(guest(), scorer=Place.AWAY)
    stored = find_game(game.code)
    assert stored.plays == game.plays
    assert (stored.home_score, stored.away_score, stored.over) == (0, 7, True)


def test_no_one_chooses_their_dice_when_the_server_rolls():
    me = guest()
    game = start_game(by=me, opponent="computer")
    with pytest.raises(Refusal, match="The server rolls"):
        move(me, game, "toss", 6, 6)
    assert find_game(game.code).moves == []


def test_the_server_rolls_only_on_that_players_turn(load_dice):
    host, friend = guest(), guest()
    game = join_game(by=friend, game=start_game(by=host, opponent="two-devices", name="Ada"))
    load_dice(3, 4)
    with pytest.raises(Conflict, match="It is Ada’s turn"):
        move(friend, game, "toss")
    with pytest.raises(PermissionDenied):
        move(guest(), game, "toss")
    game = move(host, game, "toss")
    with pytest.raises(Conflict, match="It is Blue’s turn"):
        move(host, game, "toss")


@pytest.mark.parametrize("opponent", ["computer", "one-device", "two-devices"])
def test_someone_with_no_key_does_not_hold_the_seat_that_has_none(opponent):
    assert DicePlayer().sides_in(start_game(by=guest(), opponent=opponent)) == set()


@pytest.mark.parametrize("number", [4, 6])
def test_a_move_from_a_stale_page_rolls_nothing(number):
    me = guest()
    game = kicked_off(me)
    with pytest.raises(StaleMove, match="the game is at move 5"):
        make_move(by=me, game=game, number=number, call=Call.GO, dice=(6, 6))
    assert find_game(game.code).next_move == 5


def test_a_finished_game_takes_no_move():
    me = guest()
    with pytest.raises(Conflict, match="over"):
        move(me, finished(me), "go", 6, 6)


def test_equal_opening_rolls_cannot_be_entered_forever(monkeypatch):
    monkeypatch.setattr(games, "MOST_EQUAL_OPENINGS", 2)
    me = guest()
    game = start_game(by=me, opponent="one-device", own_dice=True)
    for _ in range(4):
        game = move(me, game, "toss", 3, 3)
    with pytest.raises(Conflict, match="equal 2 times"):
        move(me, game, "toss", 3, 3)


@pytest.mark.django_db(transaction=True)
def test_six_taps_at_once_make_one_roll():
    me = guest()
    game = start_game(by=me, opponent="one-device")
    assert at_once(*[lambda: move(me, game, "toss")] * 6) == 1
    assert len(find_game(game.code).moves) == 1


@pytest.mark.django_db(transaction=True)
def test_of_six_who_reach_for_a_seat_at_once_one_gets_it():
    game = start_game(by=guest(), opponent="two-devices")
    assert at_once(*[lambda: join_game(by=guest(), game=game)] * 6) == 1


@pytest.mark.django_db(transaction=True)
def test_games_started_at_once_on_separate_connections_share_one_limit(monkeypatch):
    monkeypatch.setattr("games.dice.services.games.GAMES_AN_HOUR", 3)
    assert at_once(*[lambda: start_game(by=guest(), opponent="computer")] * 8) == 3


def test_a_seat_is_taken_once_and_never_by_the_host():
    host, friend = guest(), guest()
    game = start_game(by=host, opponent="two-devices", opponent_name="Benny")
    with pytest.raises(Conflict, match="already play"):
        join_game(by=host, game=game)
    join_game(by=friend, game=game, name=" Ben\n")
    assert join_game(by=friend, game=game).names == {"home": "Red", "away": "Ben"}


@pytest.mark.parametrize("opponent", ["computer", "one-device"])
def test_only_a_game_on_two_devices_has_a_seat_to_take(opponent):
    with pytest.raises(Conflict, match="Both seats are taken"):
        join_game(by=guest(), game=start_game(by=guest(), opponent=opponent))


def test_two_players_of_one_name_are_told_apart_by_color():
    game = start_game(by=guest(), opponent="computer", name="computer")
    assert str(game) == "computer (red) vs. Computer (blue)"


def test_a_name_that_grows_when_tidied_still_fits():
    assert len(start_game(by=guest(), opponent="computer", name="\u0958" * 20).names["home"]) == 20


def test_a_record_counts_finished_games_from_the_players_side():
    pat, sam = (DicePlayer(create_user(name=name)) for name in ("Pat Example", "Sam Sample"))
    for scorer in (Place.HOME, Place.HOME, Place.AWAY, None):
        finished(pat, scorer=scorer)
    game = join_game(by=sam, game=start_game(by=pat, opponent="two-devices", own_dice=True))
    assert str(game) == "Pat vs. Sam"
    assert overall(records_of(pat.user)) == DiceRecord(wins=2, losses=1, ties=1)
    while not game.over:
        player, dice = (pat, (1, 2)) if game.state.turn is Place.HOME else (sam, (6, 6))
        call = game.state.calls[0]
        game = move(player, game, call, *dice[: call.dice])
    assert records_of(pat.user)["two-devices"] == DiceRecord(0, 1, 0)
    assert overall(records_of(sam.user)) == DiceRecord(1, 0, 0)
    assert (games_of(pat).count(), games_of(sam).count()) == (5, 1)


def test_a_guests_game_moves_to_their_account_and_no_longer_answers_to_the_browser():
    browser = guest()
    game = finished(browser, scorer=Place.HOME)
    user = create_user(name="Pat")
    with pytest.raises(PermissionDenied):
        keep_game(by=DicePlayer(user), game=game)
    game = keep_game(by=DicePlayer(user, browser.key), game=game)
    assert overall(records_of(user)) == DiceRecord(1, 0, 0)
    assert (game.cleared_at, browser.seat_in(game)) == (None, None)


def test_an_account_never_holds_both_seats():
    pat, browser = DicePlayer(create_user(name="Pat")), guest()
    game = join_game(by=browser, game=start_game(by=pat, opponent="two-devices"))
    game = keep_game(by=DicePlayer(pat.user, browser.key), game=game)
    assert game.seat(Place.AWAY).user is None


def test_a_deleted_account_leaves_no_name_and_no_open_seat():
    pat = DicePlayer(create_user(name="Pat"))
    game = join_game(by=pat, game=start_game(by=guest(), opponent="two-devices"), name="Patsy")
    pat.user.delete()
    game = find_game(game.code)
    assert (str(game), game.seat_is_open) == ("Red vs. Blue", False)


def test_dice_games_never_touch_a_leagues_standings(club):
    coach = club.coach("Akron")
    before = (club.revision, club.audit())
    finished(DicePlayer(coach.user), scorer=Place.HOME)
    assert (club.revision, club.audit()) == before
    assert not club.season.games.exists()
