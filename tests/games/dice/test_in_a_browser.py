"""Football Dice in a real browser."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.dice.models import DiceGame
from games.dice.rules.commentary import describe_state
from games.dice.services import games
from tests.browser.screens import PHONE, faults_of
from tests.games.dice.tables import Loaded

pytestmark = pytest.mark.stories

CALLS = "[data-move] button"


@pytest.fixture(autouse=True)
def _seeded_dice(monkeypatch):
    monkeypatch.setattr(games, "SERVER_DICE", Random(5))


def hurried(page):
    """Cuts the page's pauses for reading to a twentieth. A request's time-out, which is longer, stays as it is."""
    page.add_init_script("const wait = setTimeout; setTimeout = (action, ms) => wait(action, ms > 5000 ? ms : ms / 20)")
    return page


def start(page, opponent):
    page.goto("/dice/")
    page.get_by_role("button", name=opponent).click()
    page.wait_for_url("**/dice/games/*/")
    return page


def game():
    return DiceGame.objects.get()


def shows(page, moves):
    expect(page.locator(".dice-table")).to_have_attribute("data-shown", str(moves))


def press(page, action):
    """Does what sends a move, and waits until the page has caught up and is ready for another."""
    with page.expect_response(lambda response: response.request.method == "POST"):
        action()
    shows(page, len(game().moves))
    expect(page.locator(".settling")).to_have_count(0)


def test_a_whole_game_against_the_computer_by_keyboard(device):
    page = start(hurried(device(screen=PHONE, reduced_motion="reduce")), "The computer")
    assert faults_of(page) == []
    page.get_by_text("Roll for the choice").focus()
    while not game().over:
        expect(page.locator(CALLS).first).to_be_focused()
        press(page, lambda: page.keyboard.press("Enter"))
        assert page.evaluate("document.getAnimations().length") == 0
    result = describe_state(game().state, game().names)
    expect(page.locator(".standing")).to_have_text(result)
    expect(page.get_by_role("status")).to_contain_text(result)
    expect(page.locator(".play-by-play li")).to_have_count(len(game().moves))
    assert faults_of(page) == []

    page.get_by_role("link", name="Replay").click()
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_text("Replay: move 1 of")).to_be_visible()
    page.reload()
    shows(page, 1)
    page.get_by_role("link", name="End", exact=True).click()
    expect(page.locator(".standing")).to_have_text(result)


def test_a_whole_game_on_two_devices(device):
    host = start(hurried(device(reduced_motion="reduce")), "A friend on another device")
    friend = hurried(device(screen=PHONE, color_scheme="dark", reduced_motion="reduce"))
    assert faults_of(host) == []
    friend.goto(game().get_absolute_url())
    assert host.get_by_label("Send this link").input_value().endswith(game().get_absolute_url())
    friend.get_by_label("Your name").fill("Ben")
    friend.get_by_role("button", name="Take the seat").click()
    expect(host.locator(".scores .away")).to_contain_text("Ben")
    expect(host.get_by_text("Invite your opponent")).to_be_hidden()
    while not game().over:
        mover, other = (host, friend) if game().state.turn == "home" else (friend, host)
        expect(other.locator(CALLS)).to_have_count(0)
        press(mover, mover.locator(CALLS).last.click)
        shows(other, len(game().moves))
    for page in (host, friend):
        expect(page.locator(".standing")).to_have_text(describe_state(game().state, game().names))
    assert faults_of(friend) == []


@pytest.mark.parametrize("script", [True, False])
def test_a_double_tap_a_reload_and_the_back_button_roll_once(device, script):
    page = start(device(screen=PHONE, java_script_enabled=script), "A friend on this device")
    page.locator(CALLS).dblclick()
    shows(page, 1)
    page.reload()
    page.goto("/dice/")
    page.go_back()
    shows(page, 1)
    assert len(game().moves) == 1


def test_a_slow_second_tap_misses_the_button_that_the_first_brought_up(device):
    page = device(screen=PHONE)
    page.clock.install(time=0)
    start(page, "A friend on this device").clock.pause_at(3600)
    page.locator(CALLS).tap()
    shows(page, 1)
    expect(page.locator(".tray .die").first).to_have_css("animation-name", "tumble")
    box = page.locator(CALLS).bounding_box()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    page.clock.resume()
    expect(page.locator(".settling")).to_have_count(0)
    assert len(game().moves) == 1


def test_a_move_sent_with_no_connection_says_so_and_can_be_sent_again(device):
    page = start(device(screen=PHONE), "A friend on this device")
    page.context.set_offline(True)
    page.locator(CALLS).click()
    expect(page.get_by_role("alert")).to_contain_text("No answer came")
    page.context.set_offline(False)
    press(page, page.locator(CALLS).click)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert len(game().moves) == 1


def test_real_dice_are_typed_in_and_the_odds_stay_open_once_asked_for(device, monkeypatch):
    monkeypatch.setattr(games, "SERVER_DICE", Loaded())
    page = hurried(device(screen=PHONE, reduced_motion="reduce"))
    page.goto("/dice/")
    page.get_by_text("Names and real dice").click()
    page.get_by_label("We roll real dice").check()
    assert faults_of(page) == []
    page.get_by_role("button", name="A friend on this device").click()
    page.wait_for_url("**/dice/games/*/")
    page.get_by_role("radio").first.focus()
    for keys in ("65\n", "12\n", "\n", "34\n"):
        press(page, lambda keys=keys: page.keyboard.type(keys))
    page.get_by_text("Show the odds").click()
    page.get_by_role("group", name="First die").get_by_label("6").check()
    page.get_by_role("group", name="Second die").get_by_label("2").check()
    press(page, page.get_by_role("button", name="Run a play").click)
    assert game().moves == [["toss", [6, 5]], ["toss", [1, 2]], ["receive", []], ["return", [3, 4]], ["go", [6, 2]]]
    expect(page.locator(".chart [aria-current]")).to_have_text("Screen pass +25")
    expect(page.locator(".chances")).to_be_visible()
    assert faults_of(page) == []
