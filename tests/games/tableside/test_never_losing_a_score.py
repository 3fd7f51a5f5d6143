import pytest
from playwright.sync_api import expect

from games.rules.scores import Score
from games.services.reports import report_score
from games.services.schedule import reread
from tests.browser.screens import faults_of
from tests.games.tableside.devices import Hall, score_on, seconds_on, shown
from tests.games.tableside.phones import tap, whole_game


@pytest.fixture
def hall(device, monkeypatch):
    return Hall(device, monkeypatch)


@pytest.fixture
def page(club, game, hall):
    return hall.phone(club.coach("Akron"), club.url("tableside", game.pk))


def press_all(hall, page, *buttons):
    for button in buttons:
        hall.press(page, button)


def test_a_book_kept_offline_is_compared_with_the_other_phones_and_brought_back(club, game, hall, page):
    other = hall.phone(club.coach("Bexley"), club.url("tableside", game.pk))
    page.context.set_offline(True)
    for play, side in (("Touchdown", "Akron"), ("Safety", "Bexley"), ("Field goal", "Akron")):
        hall.press(page, play, side)
    hall.press(other, "Start clock")
    hall.soon(shown(other, "status"), "You keep the book")
    page.context.set_offline(False)
    for phone in (page, other):
        hall.soon(phone.get_by_role("alert"), "Not counted yet: Bexley 2 at Akron 10")
    hall.press(page, "Compare the books")
    expect(page.get_by_role("dialog")).to_contain_text("Bexley: Safety")
    hall.press(page, "Use Bexley 2 at Akron 10")
    hall.soon(shown(other, "status"), "Following")
    hall.soon(shown(page, "status"), "You keep the book")
    for phone in (page, other):
        assert (score_on(phone), phone.get_by_role("alert").count()) == ((10, 2), 0)


def test_undo_after_a_wrong_clock_setting_puts_the_clock_back_and_leaves_the_score(hall, page):
    hall.press(page, "Touchdown", "Akron")
    press_all(hall, page, "More", "Set the game clock")
    page.get_by_label("Minutes left").fill("4")
    press_all(hall, page, "Set the clock", "Undo")
    hall.soon(shown(page, "status"), "You keep the book")
    assert (score_on(page), seconds_on(page)) == ((7, 0), 1800)


def test_an_earlier_try_is_undone_with_its_touchdown_and_stays_undone_after_reconnecting(hall, page):
    page.context.set_offline(True)
    for play, side in (("go for two", "Akron"), ("Try is good", "Akron"), ("Field goal", "Bexley")):
        hall.press(page, play, side)
    hall.press(page, "Book")
    expect(page.get_by_role("button", name="Undo Akron: Two-point try")).to_have_count(0)
    hall.press(page, "Undo Akron: Touchdown")
    page.context.set_offline(False)
    hall.soon(shown(page, "status"), "You keep the book")
    assert (score_on(page), page.get_by_role("alert").count()) == ((0, 3), 0)


def play_to_overtimes_last_play(hall, page):
    press_all(hall, page, "More", "Start the 2nd half now", "More", "End the game now", "Play by Akron")
    page.get_by_label("Yards", exact=True).fill("12")
    press_all(hall, page, "Gained", "Play by Bexley")


def test_overtime_is_entered_and_sent_with_no_connection(game, hall, page):
    page.context.set_offline(True)
    play_to_overtimes_last_play(hall, page)
    press_all(hall, page, "Incomplete", "Send the score")
    assert score_on(page) == (6, 0)
    page.context.set_offline(False)
    hall.soon(shown(page, "standing"), "Reported: Bexley 0 at Akron 6")


def test_a_double_tap_on_overtimes_last_play_does_not_send_the_score(game, hall, page):
    play_to_overtimes_last_play(hall, page)
    hall.wait(1)
    press = "(button) => button.dispatchEvent(new MouseEvent('click', { bubbles: true, clientX: 99, clientY: 400 }))"
    page.get_by_role("button", name="Incomplete").evaluate(press)
    page.get_by_role("button", name="Send the score").evaluate(press)
    hall.soon(shown(page, "headline"), "Akron won 6–0")
    assert (shown(page, "period").inner_text(), game.reports.count()) == ("Not sent yet", 0)


def test_a_changed_report_replaces_the_headline_and_the_confirm_button_names_it(club, game, bexley, hall, page):
    bexley.send(*whole_game(tap("touchdown", "away"), tap("field-goal", "home")))
    hall.soon(shown(page, "headline"), "Bexley won 7–3")
    report_score(by=club.coach("Bexley"), game=game, score=Score(10, 7))
    hall.soon(shown(page, "headline"), "Changed to Bexley 7 at Akron 10")
    hall.press(page, "Confirm Bexley 7 at Akron 10")
    hall.soon(shown(page, "standing"), "Final")
    assert reread(game).score == Score(10, 7)


def test_a_practice_game_with_changed_lengths_is_found_again(hall):
    page = hall.phone(None, "/clock/?half_minutes=10")
    hall.press(page, "Touchdown", "Home")
    page.goto("/clock/")
    page.get_by_role("link", name="Go back to Visitor 0 at Home 7").click()
    expect(shown(page, "clock")).to_have_text("10:00")
    assert score_on(page) == (7, 0)


@pytest.mark.parametrize("ended_early", [False, True])
def test_a_timeout_holds_the_setup_clock(hall, ended_early):
    page = hall.phone(None, "/clock/")
    press_all(hall, page, "Start clock", "Setup")
    hall.wait(9)
    hall.press(page, "Timeout", "Home")
    hall.wait(45)
    page.reload()
    expect(shown(page, "short.note")).to_have_text("Held for the timeout")
    expect(shown(page, "short.seconds")).to_have_text("30")
    if ended_early:
        hall.press(page, "End timeout")
    hall.wait(5 if ended_early else 20)
    expect(shown(page, "short.seconds")).to_have_text("25")


def test_a_viewers_scoring_summary_follows_the_book(club, game, akron, hall):
    page, results = (hall.phone(None, url) for url in (club.url("game", game.pk), club.url("results")))
    summary = page.locator("[data-scoring-summary]")
    for kind, words in (("touchdown", "Akron Touchdown"), ("safety", "Akron Safety")):
        akron.send(tap(kind, "home"))
        hall.soon(summary, words)
    hall.soon(results.locator('[data-points="home"]'), "9")


def test_the_sheet_that_compares_two_books_is_accessible(club, game, akron, bexley, device):
    bexley.send(tap("safety", "away"))
    akron.send(*(tap("field-goal", "home") for _ in range(20)))
    page = device(club.coach("Akron"))
    page.goto(club.url("tableside", game.pk))
    assert faults_of(page) == []
    page.get_by_role("button", name="Compare the books").click()
    assert faults_of(page) == []


def test_a_phone_is_told_that_its_book_was_set_aside_and_brings_it_back(bexley, hall, page):
    page.context.set_offline(True)
    hall.press(page, "Touchdown", "Akron")
    bexley.send(tap("start-clock"))
    page.context.set_offline(False)
    hall.soon(page.get_by_role("alert"), "Not counted yet")
    bexley.post("api-scorebook-choice", choice="keep")
    hall.soon(shown(page, "set-aside"), "This phone's book was set aside: Bexley 0 at Akron 7.")
    page.get_by_role("button", name="OK", exact=True).click()
    page.reload()
    expect(shown(page, "set-aside")).to_have_count(0)
    press_all(hall, page, "More", "Books set aside")
    expect(page.get_by_role("dialog")).to_contain_text("Akron: Touchdown")
    hall.press(page, "Use Bexley 0 at Akron 7")
    hall.soon(shown(page, "status"), "You keep the book")
    assert score_on(page) == (7, 0)
