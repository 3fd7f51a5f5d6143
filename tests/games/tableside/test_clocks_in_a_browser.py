import datetime

import pytest
from playwright.sync_api import expect

from games.tableside.rules.sequences import sequences
from games.tableside.rules.timing import Timing
from tests.browser.screens import PHONE, faults_of
from tests.games.tableside.devices import Hall, score_on, seconds_on, shown

pytestmark = pytest.mark.stories

WAKE_LOCK = "navigator.wakeLock.request = async (kind) => { window.lock = { kind }; return lock; };"


@pytest.fixture
def hall(device, monkeypatch):
    return Hall(device, monkeypatch)


def step_on(page):
    return shown(page, "short.step").inner_text(), shown(page, "short.seconds").inner_text()


def test_every_short_clock_runs_its_steps_offline(hall):
    page = hall.phone(None, "/clock/")
    page.context.set_offline(True)
    for sequence in sequences(Timing()):
        hall.press(page, sequence.name)
        for step in sequence.steps:
            assert step_on(page) == (step.label, str(step.seconds))
            if step.runs_on:
                hall.wait(step.seconds)
            else:
                hall.press(page, step.button)
        assert step_on(page)[1] == "Time"
        hall.wait(4)


def test_set_starts_the_next_step_and_the_end_is_heard_felt_and_seen(hall):
    page = hall.phone(None, "/clock/")
    hall.press(page, "Setup")
    hall.press(page, "Set")
    assert step_on(page) == ("Defense sets up", "10")
    hall.press(page, "Set")
    assert (step_on(page), page.evaluate("signals")) == (("Offense's audibles", "6"), [])

    hall.press(page, "Stop")
    hall.press(page, "Pass")
    hall.wait(20)
    assert (step_on(page), page.evaluate("signals")) == (("Pass and pivot", "Time"), ["vibration", "sound"])
    expect(shown(page, "short.note")).to_have_text("The pass is incomplete.")
    expect(page.locator("body.time-up")).to_be_visible()


def test_a_reload_a_locked_phone_and_a_change_of_its_time_lose_nothing(hall):
    page = hall.phone(None, "/clock/?half_minutes=10")
    hall.press(page, "Start clock")
    hall.press(page, "Change of possession")
    page.reload()
    hall.wait(63)
    assert (step_on(page), seconds_on(page)) == (("Defense sets up", "7"), 600 - 64)
    page.clock.set_system_time(hall.now - datetime.timedelta(hours=1))
    hall.wait(2)
    assert (step_on(page), seconds_on(page)) == (("Defense sets up", "5"), 600 - 66)


def test_the_half_ends_with_a_horn_and_the_screen_stays_awake_where_it_can(hall):
    page = hall.phone(None, "/clock/", script=f"{WAKE_LOCK} navigator.vibrate = (pattern) => window.felt = pattern;")
    hall.press(page, "Start clock")
    hall.wait(1800)
    expect(shown(page, "period")).to_have_text("Halftime")
    assert page.evaluate("[lock.kind, felt.length]") == ["screen", 5]


def test_a_practice_game_is_scored_to_the_end_and_the_dice_wait_for_the_server(hall):
    page = hall.phone(None, "/clock/")
    page.context.set_offline(True)
    hall.press(page, "Touchdown", "Home")
    hall.press(page, "Coin")
    rolls = [page.get_by_role("button", name=f"Roll for {side}") for side in ("Home", "Visitor")]
    assert [roll.is_enabled() for roll in rolls] == [False, False]
    page.context.set_offline(False)
    hall.soon(shown(page, "status"), "Practice game")
    assert [roll.is_enabled() for roll in rolls] == [False, True]
    hall.press(page, "Roll for Visitor")
    lane = int(shown(page, "chance.result").inner_text().split()[1])
    expect(shown(page, "chance.meaning")).to_contain_text(f"{10 if lane % 2 else 12} yards")

    for button in ("Close", "More", "Set the game clock"):
        hall.press(page, button)
    page.get_by_label("Minutes left").fill("4")
    for button in ("Set the clock", "More", "A coach taps out"):
        hall.press(page, button)
    hall.wait(1)
    page.get_by_role("dialog").get_by_role("button", name="Visitor").click()
    hall.soon(shown(page, "headline"), "Home won 7–0. Visitor tapped out with 34:00 left")
    for button in ("New game", "Yes, start over"):
        hall.press(page, button)
    assert (score_on(page), seconds_on(page)) == ((0, 0), 1800)


def test_tapping_the_field_shows_the_kick_and_the_punt(device):
    page = device(None, PHONE)
    page.goto("/clock/")
    page.get_by_role("button", name="Ball").click()
    field = page.locator('[data-part="field"]')
    yard = field.bounding_box()["width"] / 120
    field.tap(position={"x": (10 + 80) * yard, "y": 20})
    assert [shown(page, f"spot.{name}").inner_text() for name in ("name", "kick", "miss", "punt")] == [
        "opponent's 20",
        "37 yards, in range",
        "Their ball at their own 27",
        "Touchback. Their ball at their own 20",
    ]


def test_the_screen_fits_a_small_phone_and_each_sheet_is_accessible(club, device):
    page = device(club.coach("Akron"), {**PHONE, "viewport": {"width": 360, "height": 640}})
    page.goto(club.url("tableside", club.game("Akron", "Bexley").pk))
    expect(page.get_by_role("button", name="Setup")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    sizes = page.locator("button:visible").evaluate_all("all => all.flatMap(b => [b.offsetWidth, b.offsetHeight])")
    assert min(sizes) >= 44
    assert faults_of(page) == []
    for sheet in ("Ball", "Coin", "Book", "More"):
        page.get_by_role("navigation").get_by_role("button", name=sheet).click()
        assert faults_of(page) == []
        page.keyboard.press("Escape")


def test_a_rule_shows_while_its_word_is_being_typed(device):
    page = device(None, PHONE)
    page.goto("/rules/")
    page.get_by_label("Look up a rule").fill("4 grams")
    expect(page.get_by_role("article").first).to_contain_text("may weigh up to 4.00 g")
    assert faults_of(page) == []
