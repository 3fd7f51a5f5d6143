"""The pages as a browser with no script uses them, and what they answer to the script."""

import re
import subprocess
import sys

import pytest
from django.test import Client

from games.dice.models import DiceGame
from games.dice.selectors.players import DicePlayer
from games.dice.services.games import start_game
from games.dice.views.guests import COOKIE
from games.dice.views.odds import Chance
from games.rules.scores import Place
from tests.factories import client_for
from tests.games.dice.tables import finished, guest, kicked_off, move

pytestmark = pytest.mark.django_db
SCRIPT = {"X-Board": "1"}


def browser_of(player):
    client = Client()
    client.cookies[COOKIE] = player.key
    return client


def calls_on(page):
    return re.findall(r'name="call"\s+value="(\w+)"', page.text)


def words(page):
    return " ".join(re.sub(r"<[^>]*>", " ", page.text).split())


def lit(page):
    chart = page.text[page.text.index('class="chart"') : page.text.index('class="play-by-play"')]
    lines = re.findall(r'aria-current="true"\s*>(.*?)</li>', chart, re.S)
    return [" ".join(re.sub(r"<[^>]*>", " ", line).split()) for line in lines]


def peg(page, name):
    return int(re.search(rf'data-peg="{name}"\s+data-x="(\d+)"', page.text)[1])


def test_a_guest_starts_a_game_and_sees_all_that_the_computer_did(client, load_dice):
    url = client.post("/dice/", {"opponent": "computer", "name": "Ada"}).url
    load_dice(6, 6, 1, 2, 3, 4, 2, 6, 1, 2)
    client.post(url, {"move": 1, "call": "toss"})
    page = client.post(url, {"move": 3, "call": "kick_off"}, follow=True)
    since = words(page).partition("Since your last move")[2].partition("The chart")[0]
    assert re.search("Ada chooses to kick off.*Kick returned.*Screen pass.*Ada takes over at own 45", since)
    assert (calls_on(page), lit(page)) == (["go"], ["Turnover 10 downfield"])
    assert "Your turn" in client.get("/dice/").text


def test_a_reload_the_back_button_or_a_double_tap_never_rolls_again(client, load_dice):
    url = client.post("/dice/", {"opponent": "one-device"}).url
    load_dice(3, 4)
    client.post(url, {"move": 1, "call": "toss"})
    assert "no-store" in client.get(url)["Cache-Control"]
    assert "nothing was rolled again" in client.post(url, {"move": 1, "call": "toss"}, follow=True).text
    assert "Red rolls 7" in client.post(url, {"move": 1, "call": "toss"}, headers=SCRIPT).text
    assert DiceGame.objects.get().moves == [["toss", [3, 4]]]


def test_the_pegs_stand_where_the_game_does_and_the_away_side_drives_the_other_way():
    me = guest()
    game = move(me, kicked_off(me), "go", 5, 3)
    page = browser_of(me).get(game.get_absolute_url())
    assert (peg(page, "ball"), peg(page, "line"), lit(page)) == (105, 120, ["Inside rush +5"])
    assert 'aria-label="Down 2"' in page.text
    move(me, game, "go", 2, 5)
    page = browser_of(me).get(game.get_absolute_url())
    assert (peg(page, "ball"), peg(page, "line")) == (165, 135)


def test_a_missing_die_is_asked_for_and_the_other_is_kept():
    me = guest()
    game = kicked_off(me)
    page = browser_of(me).post(game.get_absolute_url(), {"move": 5, "call": "go", "first_die": 4})
    assert (page.status_code, "That call takes two dice." in page.text) == (400, True)
    assert re.search(r'name="first_die"\s+value="4"[^>]*checked', page.text)


def test_fourth_down_offers_each_open_choice_with_its_odds_and_a_punt_reads_one_die():
    me = guest()
    game = kicked_off(me)
    for dice in [(4, 4), (3, 5), (1, 6), (1, 6)]:
        game = move(me, game, "go", *dice)
    page = browser_of(me).get(game.get_absolute_url())
    assert calls_on(page) == ["go", "punt", "kick"]
    assert "Go for it Best 54.0% Punt 46.5% Field goal 50.4%" in words(page)
    browser_of(me).post(game.get_absolute_url(), {"move": 9, "call": "punt", "first_die": 2, "second_die": 6})
    assert DiceGame.objects.get().moves[-1] == ["punt", [2]]


@pytest.mark.parametrize(
    "body",
    [{}, {"move": "x", "call": "go"}, {"move": 5, "call": "hail-mary"}, {"move": 5, "call": "go", "first_die": 9}],
)
def test_a_garbled_move_is_refused(body):
    me = guest()
    assert browser_of(me).post(kicked_off(me).get_absolute_url(), body).status_code == 400


def test_opening_the_shared_link_takes_no_seat_and_a_third_person_watches():
    host, friend, third = Client(), Client(), Client()
    url = host.post("/dice/", {"opponent": "two-devices", "name": "Ada"}).url
    assert re.search(f'value="http[^"]+{url}"', host.get(url).text)
    assert "Take the seat" in third.get(url).text
    assert COOKIE in friend.get(url).cookies
    assert friend.post(url + "join/", {"name": "B" * 21}).status_code == 400
    assert "Waiting for Ada" in friend.post(url + "join/", {"name": "Ben"}, follow=True).text
    late = third.post(url + "join/", {"name": "Cy"}, follow=True)
    assert ("Both seats are taken" in late.text, "You are watching" in late.text, calls_on(late)) == (True, True, [])


def test_the_script_is_given_one_move_at_a_time_and_nothing_when_it_is_up_to_date():
    me = guest()
    url, client = kicked_off(me).get_absolute_url(), browser_of(me)
    earlier, last, nothing = (client.get(url, {"after": seen}, headers=SCRIPT) for seen in (1, 3, 4))
    assert ('data-shown="2"' in earlier.text, 'data-next="step"' in earlier.text, calls_on(earlier)) == (True, True, [])
    assert (calls_on(last), "<html" in last.text) == (["go"], False)
    assert nothing.status_code == 204


def test_a_replay_shows_the_board_as_it_was_and_offers_no_roll():
    me = guest()
    url, client = finished(me, scorer=Place.HOME).get_absolute_url(), browser_of(me)
    page = client.get(url, {"at": 5})
    assert "Red 6 Blue 0" in words(page)
    assert (lit(page), calls_on(page)) == (["Touchdown run"], [])
    for nonsense in ("999", "-1", "x", "9" * 5000, "²"):
        assert "Red wins, 7–0" in client.get(url, {"at": nonsense}).text


def test_a_name_with_markup_stays_text(client):
    url = client.post("/dice/", {"opponent": "one-device", "name": '"><b>x', "opponent_name": "<i>y"}).url
    client.post(url, {"move": 1, "call": "toss"})
    for page in (client.get(url), client.get("/dice/")):
        assert "&lt;b&gt;x" in page.text
        assert "<b>" not in page.text
        assert "<i>" not in page.text


def test_a_game_begun_as_a_guest_can_be_added_to_the_record(club):
    me, client = guest(), client_for(club.coach("Akron"))
    client.cookies[COOKIE] = me.key
    url = finished(me, scorer=Place.HOME).get_absolute_url()
    assert "You have not played yet" in client.get("/dice/games/").text
    assert "Add this game to your record" in client.get(url).text
    client.post(url + "keep/")
    assert "All 1 0 0" in words(client.get("/dice/games/"))


def test_no_pages_queries_grow_with_the_games_or_the_moves(club, queries):
    coach = club.coach("Akron")
    client, me = client_for(coach), DicePlayer(coach.user)
    lists = ("/dice/", "/dice/games/", "/api/v1/dice/games/")
    new = start_game(by=me, opponent="computer")
    few = [queries(client, url) for url in (*lists, new.get_absolute_url())]
    played = [finished(me) for _ in range(3)]
    assert [queries(client, url) for url in (*lists, played[0].get_absolute_url())] == few


def test_people_at_a_real_board_can_ask_on_the_page(client):
    asked = {"possession": 8, "lead": -2, "ball": 75, "down": 4, "to_go": 5}
    assert "Go for it 37.8% Punt 0% Field goal Best 41.7%" in words(client.get("/dice/odds/", asked))
    assert "Kick for one 0% Go for two Best 8.3%" in words(client.get("/dice/odds/", asked | {"down": "try"}))
    assert "Best" not in client.get("/dice/odds/", asked | {"lead": 30}).text
    assert "73 is not one of" in client.get("/dice/odds/", asked | {"ball": 73}).text


def test_only_what_is_certain_reads_as_0_or_100_percent():
    shown = [Chance("", share, best=False).percent for share in (0, 0.0001, 0.5, 0.9999, 1 - 1e-15)]
    assert shown == ["0%", "<0.1%", "50.0%", ">99.9%", "100%"]


def test_the_solver_costs_nothing_at_start_up():
    check = (
        "import buzzboard.urls; from games.dice.rules.solver import outcomes, solution;"
        "print(solution.cache_info().currsize, outcomes.cache_info().currsize)"
    )
    command = [sys.executable, "-c", f"import tests.settings, django; django.setup(); {check}"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "0 0\n"


def test_an_invitation_says_when_its_link_cannot_reach_another_device(client):
    url = client.post("/dice/", {"opponent": "two-devices"}).url
    assert "this computer only" in client.get(url, headers={"host": "127.0.0.1:8000"}).text
    assert "this computer only" not in client.get(url).text
