import re
import time
from decimal import Decimal
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from equipment.models.inspections import InspectionEntry
from league.models.people import Role
from tests.browser.screens import PHONE, faults_of
from tests.equipment.inspecting import change, enroll, verdict
from tests.equipment.rules.players import player, regulars
from tests.factories import make_club
from tests.games.tableside.devices import fill_storage

pytestmark = pytest.mark.stories


@pytest.fixture
def club(transactional_db):
    return make_club(["Akron"])


def open_station(device, club, inspector=None, **options):
    page = device(inspector or club.committee, **options)
    page.goto(club.url("inspection", "akron"))
    expect(page.locator("#latest")).to_be_visible()
    return page


def send(page, *lines):
    """With no pause between keys, which is faster than any scale."""
    page.keyboard.type("".join(f"{line}\n" for line in lines))


def all_saved(page):
    expect(page.locator("#connection")).to_have_text("All saved")


def weights(club):
    return [each.weight for each in verdict(club).figures]


def test_sixty_figures_are_weighed_by_keyboard_alone_and_a_change_ends_a_pass(device, club):
    figures = enroll(club, [player(number, "offense" if number <= 30 else "defense") for number in range(1, 61)])
    grams = [Decimal(340 + number) / 100 for number in range(1, 61)]
    typed = [("{} g", "ST,GS,+ {} g\n", "{}g")[index % 3].format(weight) for index, weight in enumerate(grams)]
    page = open_station(device, club)
    loads = []
    page.on("load", loads.append)

    send(page, *typed[:33], "4,06")
    expect(page.locator("#latest")).to_contain_text("Fails #34 weighs 4.06 g")
    send(page, *typed[34:40])
    assert loads == []
    page.reload()
    expect(page.locator("#current-number")).to_have_text("#41")
    send(page, *typed[40:], "gg", "ee")
    all_saved(page)
    expect(page.locator("#verdict")).to_contain_text("#34 weighs 4.06 g: 0.06 g over the 4.00 g limit.")
    assert (verdict(club).status, verdict(club).tally) == ("failed", "1 failed, 59 passed")
    assert faults_of(page) == []

    send(page, "#34", typed[33])
    expect(page.locator(".team-verdict")).to_have_text("Passed 60 passed")
    assert weights(club) == grams
    assert InspectionEntry.objects.filter(action="measure").count() == 61

    coach = device(club.coach("Akron"), PHONE)
    coach.goto(club.url("player-edit", "akron", figures[6].pk))
    coach.get_by_label("Base notes").fill("New prongs")
    coach.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#verdict")).to_contain_text("#7: base notes from blank to “New prongs”.")
    expect(page.locator(f"#figure-{figures[6].pk}")).to_contain_text("Changed")
    assert (verdict(club).status, verdict(club).tally) == ("in-progress", "1 changed, 59 passed")


def test_readings_wait_on_the_device_and_arrive_once(device, club):
    first, *_ = enroll(club, [player(1), player(2), player(3)])
    page = open_station(device, club)
    page.context.set_offline(True)
    send(page, "3.91", "4.02")
    expect(page.locator("#latest")).to_contain_text("Fails #2 weighs 4.02 g: over the 4.00 g limit.")
    expect(page.locator("#connection")).to_have_text("No connection. 2 waiting")
    expect(page.locator(f"#figure-{first.pk}")).to_contain_text("Waiting")

    # The connection comes back just far enough: the entries arrive, and each answer is lost.
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/sync/*", lose_the_answer)
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#connection")).to_have_text("No connection. 2 waiting")
    assert InspectionEntry.objects.count() == 2
    send(page, "3.93")
    page.unroute_all(behavior="wait")
    all_saved(page)
    assert weights(club) == [Decimal("3.91"), Decimal("4.02"), Decimal("3.93")]
    assert InspectionEntry.objects.count() == 3


def test_the_readiness_page_sends_what_a_station_left_waiting(device, club):
    enroll(club, [player(1), player(2)])
    page = open_station(device, club)
    page.route("**/sync/*", lambda route: route.abort())
    # This scale ends its readings with Tab, and the focus has strayed to a button.
    page.get_by_role("button", name="Bench").focus()
    page.keyboard.type("3.91 g")
    page.keyboard.press("Tab")
    page.goto(club.url("inspections"))
    expect(page.locator("#unsent")).to_contain_text("Waiting on this device")
    page.unroute_all(behavior="wait")
    expect(page.locator("#unsent")).to_contain_text("has been sent")
    assert weights(club) == [Decimal("3.91"), None]


@pytest.mark.parametrize("route", [("inspection", "akron"), ("inspections",)])
def test_readings_that_the_first_release_left_on_a_device_are_sent_in_order(device, club, route):
    (figure,) = enroll(club, [player(1)])
    storage = {}
    for seconds_ago, reading in ((1, "3.92"), (2, "3.91")):
        key, made_at = str(uuid4()), round((time.time() - seconds_ago) * 1000)
        entry = {"action": "measure", "reading": reading, "confirmed": False, "players": f"{figure.pk}:1"}
        storage[f"buzzboard.inspection.{key}"] = {
            "url": club.url("inspection-sync", "akron"),
            "entry": {**entry, "key": key, "made_at": made_at},
            "tone": "good",
            "check": "weight",
            "ids": [figure.pk],
            "team": "Akron",
            "text": f"#1 weighs {reading} g.",
            "weight": f"{reading} g",
        }
    page = device(club.committee)
    page.add_init_script(fill_storage(storage))
    page.goto(club.url(*route))
    expect(page.locator("#connection, #unsent")).to_contain_text(re.compile("All saved|has been sent"))
    assert [entry.value for entry in InspectionEntry.objects.order_by("pk")] == [Decimal("3.91"), Decimal("3.92")]
    assert page.evaluate("localStorage.length") == 0


def test_a_reading_that_the_server_refuses_stays_in_view(device, club):
    (figure,) = enroll(club, [player(1)])
    page = open_station(device, club, screen=PHONE)
    page.context.set_offline(True)
    send(page, "3.91")
    change(club, figure, base_notes="New base")
    page.context.set_offline(False)
    all_saved(page)
    page.reload()
    expect(page.locator("#refused")).to_contain_text("#1 weighs 3.91 g")
    expect(page.locator("#refused")).to_contain_text("changed on the roster")
    assert faults_of(page) == []


def test_a_typo_is_questioned_and_every_decision_has_its_keys(device, club):
    enroll(club, [player(1), player(2), player(3), player(4)])
    page = open_station(device, club)
    for typo, question in (("398", "looks like a typo"), ("0.00 g", "The scale reads 0"), ("3..9", "not a weight")):
        send(page, typo)
        expect(page.locator("#latest")).to_contain_text(question)
        expect(page.locator("#current-number")).to_have_text("#1")
    send(page, "3.98", "3.5", "u", "height 39,5", "3.97", "30", "k", "fault paint", "3.96", "gg", "ee")
    all_saved(page)
    assert weights(club) == [Decimal("3.98"), Decimal("3.97"), Decimal(30), Decimal("3.96")]
    assert [[f.check for f in each.failures] for each in verdict(club).figures] == [
        [],
        ["height_mm"],
        ["weight_g"],
        ["paint"],
    ]
    send(page, "#2", "waive Tall helmet", "#3", "b", "#4", "a", "g", "e", "3.95")
    expect(page.locator(".team-verdict")).to_have_text("Passed 2 passed, 1 waived, 1 benched")


def test_two_inspectors_share_one_team(device, club):
    enroll(club, regulars(8))
    offense, defense = open_station(device, club), open_station(device, club, club.member(Role.COMMITTEE))
    send(defense, "#2")
    for number in range(4):
        send(offense, f"3.8{number}")
        send(defense, f"3.9{number}")
    for page in (offense, defense):
        expect(page.locator(".figure", has_text="Weight OK")).to_have_count(8)
    assert weights(club) == [Decimal(f"3.{tenths}{number}") for tenths in (8, 9) for number in range(4)]


def test_the_station_works_without_javascript(device, club):
    enroll(club, [player(1), player(2)])
    page = device(club.committee, java_script_enabled=False)
    page.goto(club.url("inspection", "akron"))
    page.get_by_label("Weight, then Enter").fill("4.06")
    page.keyboard.press("Enter")
    expect(page.locator("#current-number")).to_have_text("#2")
    assert weights(club) == [Decimal("4.06"), None]


def test_bench_waive_and_again_under_a_failure_apply_to_the_figure_that_failed(device, club):
    enroll(club, [player(number) for number in range(1, 6)])
    page = open_station(device, club, screen=PHONE)
    send(page, "3.9", "4.5")
    expect(page.locator("#latest")).to_contain_text("Fails #2")
    page.get_by_role("button", name="Bench #2").click()
    expect(page.locator("#current-number")).to_have_text("#3")
    send(page, "4.1", "waive", "waive Glue", "4.2", "a", "3.8", "4.3", "", "b")
    all_saved(page)
    results = verdict(club).figures
    assert [each.status for each in results] == ["in-progress", "benched", "in-progress", "in-progress", "benched"]
    assert (results[2].waivers, results[3].weight) == ({"weight_g": "Glue"}, Decimal("3.8"))


def test_a_number_on_both_sides_brings_up_no_figure_until_the_inspector_says_which(device, club):
    enroll(club, [player(1), player(7), player(7, "defense")])
    page = open_station(device, club)
    send(page, "#7")
    expect(page.locator("#latest")).to_contain_text("Which #7? Tap it, or type #7 defense or #7 offense.")
    send(page, "3.5", "#7 offense", "3.9", "#7d", "4.5")
    expect(page.locator("#latest")).to_contain_text("Fails #7 (defense) weighs 4.50 g")
    all_saved(page)
    assert weights(club) == [None, Decimal("3.9"), Decimal("4.5")]


def test_a_double_tap_on_bench_benches_one_figure_and_other_taps_and_typing_still_count(device, club):
    enroll(club, [player(number) for number in range(1, 7)])
    page = open_station(device, club, screen=PHONE)
    send(page, "3.9", "4.5")
    page.get_by_role("button", name="Bench #2").dblclick(delay=40)
    expect(page.locator("#current-number")).to_have_text("#3")
    expect(page.locator("#reading")).to_be_focused()
    send(page, "3.8", "b", "b", "#3")
    page.wait_for_timeout(500)
    page.get_by_role("button", name="Fits the gauge").click()
    page.get_by_role("button", name="Looks OK", exact=True).click()
    all_saved(page)
    statuses = [each.status for each in verdict(club).figures]
    assert statuses[:5] == ["in-progress", "benched", "passed", "benched", "benched"]
    assert statuses[5] != "benched"
