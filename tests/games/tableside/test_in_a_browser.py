import datetime
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from games.rules.scores import Score
from games.services.editing import edit_game
from games.services.results import record_result
from games.tableside.models import ClockSettings, Scorebook, Tap
from tests.factories import client_for, consenting
from tests.games.tableside.devices import Hall, fill_storage, score_on, seconds_on, shown

pytestmark = pytest.mark.stories


@pytest.fixture
def hall(device, monkeypatch):
    return Hall(device, monkeypatch)


def assert_about(seconds, expected):
    """Two phones agree on the server's time only to within a request's round trip."""
    assert abs(seconds - expected) <= 2


def test_two_phones_play_a_game_into_overtime_and_it_reaches_the_standings(club, hall):
    game = club.game("Akron", "Bexley")
    url = club.url("tableside", game.pk)
    akron = hall.phone(club.coach("Akron"), url)
    bexley = hall.phone(club.coach("Bexley"), url, wrong_by=datetime.timedelta(hours=-3, minutes=-17))
    revision = club.revision

    hall.press(akron, "Coin")
    hall.press(akron, "Bexley to receive")
    hall.soon(shown(akron, "news"), "Kickoff by Akron from the 30")
    hall.press(akron, "Start clock")
    kickoff = hall.seconds
    hall.soon(shown(bexley, "status"), "Following")
    hall.wait(300)
    hall.press(akron, "Touchdown", "Akron")
    hall.soon(shown(bexley, "home.score"), "7")

    bexley.reload()
    for phone in (akron, bexley):
        assert_about(seconds_on(phone), 1800 - (hall.seconds - kickoff))

    akron.context.set_offline(True)
    hall.press(akron, "Safety", "Akron")
    hall.press(akron, "Undo")
    hall.press(akron, "go for two", "Bexley")
    hall.press(akron, "Try is good", "Bexley")
    hall.press(akron, "Timeout", "Bexley")
    hall.wait(120)
    hall.soon(shown(akron, "status"), "Offline: 5 taps waiting")
    assert (score_on(akron), score_on(bexley)) == ((7, 8), (7, 0))
    assert_about(seconds_on(akron), 1800 + 60 - (hall.seconds - kickoff))

    # The page comes back before its taps can get through.
    akron.route("**/taps/", lambda route: route.abort())
    akron.context.set_offline(False)
    akron.reload()
    hall.soon(shown(akron, "status"), "5 taps waiting")
    assert score_on(akron) == (7, 8)
    akron.unroute("**/taps/")
    hall.soon(shown(bexley, "away.score"), "8")
    assert_about(seconds_on(bexley), 1800 + 60 - (hall.seconds - kickoff))

    hall.wait(1800)
    hall.soon(shown(bexley, "period"), "Halftime")
    hall.press(akron, "More")
    hall.press(akron, "Hand over the book")
    hall.soon(shown(bexley, "news"), "handed to you")
    hall.press(bexley, "Start 2nd half")
    hall.soon(shown(akron, "news"), "Switch ends. Kickoff by Bexley")
    for play, side in (("Field goal", "Akron"), ("Safety", "Bexley")):
        hall.press(bexley, play, side)
    hall.soon(shown(akron, "away.score"), "10")
    hall.wait(1800)

    bexley.context.set_offline(True)
    hall.press(bexley, "End the game")
    expect(shown(bexley, "period")).to_have_text("Overtime")
    bexley.context.set_offline(False)
    hall.soon(shown(bexley, "period"), "Overtime")
    for side, yards, way in (("Akron", "3", "Lost"), ("Bexley", "12", "Gained")):
        hall.press(bexley, f"Play by {side}")
        bexley.get_by_label("Yards", exact=True).fill(yards)
        hall.press(bexley, way)
    hall.soon(shown(bexley, "headline"), "Bexley won 16–10 in overtime: more yards")
    assert club.revision == revision

    hall.press(bexley, "Send the score")
    hall.soon(shown(akron, "standing"), "Reported: Bexley 16 at Akron 10")
    hall.press(akron, "Confirm Bexley 16 at Akron 10")
    hall.soon(shown(bexley, "standing"), "Final: Bexley 16 at Akron 10")
    assert Tap.objects.exclude(refusal="").count() == 0

    visitor = hall.device()
    rows = visitor.request.get(club.url("api-standings")).json()["rows"]
    assert [(row["team"], row["points"], row["points_for"]) for row in rows[:2]] == [
        ("Bexley", 3, 16),
        ("Akron", 1, 10),
    ]
    visitor.goto(club.url("standings"))
    expect(visitor.locator("tbody tr").first).to_contain_text("Bexley")


def test_a_touchdown_that_both_phones_record_counts_once(club, hall):
    url = club.url("tableside", club.game("Akron", "Bexley").pk)
    akron, bexley = (hall.phone(club.coach(team), url) for team in ("Akron", "Bexley"))
    bexley.context.set_offline(True)
    hall.press(bexley, "Touchdown", "Akron")
    hall.press(akron, "Touchdown", "Akron")
    hall.soon(shown(akron, "status"), "You keep the book")
    bexley.context.set_offline(False)
    hall.soon(bexley.get_by_role("alert"), "Not counted yet: Bexley 0 at Akron 7")
    assert (score_on(akron), score_on(bexley)) == ((7, 0), (7, 0))

    hall.press(bexley, "Take the book")
    hall.soon(shown(akron, "status"), "Following")


def test_a_tap_whose_answer_was_lost_and_a_double_tap_each_count_once(club, hall):
    akron = hall.phone(club.coach("Akron"), club.url("tableside", club.game("Akron", "Bexley").pk))
    akron.route("**/taps/", lambda route: (route.fetch(), route.abort()), times=1)
    akron.get_by_role("group", name="Akron").get_by_role("button", name="Touchdown").dblclick()
    expect(shown(akron, "status")).to_have_text("Offline: 1 tap waiting")
    hall.soon(shown(akron, "status"), "You keep the book")
    assert (score_on(akron), Tap.objects.count()) == ((7, 0), 1)


def test_a_visitor_watches_the_score_change_and_each_page_polls_one_address(club, hall):
    game = club.game("Akron", "Bexley", on=club.league.today(), round_number=1)
    club.set(ClockSettings, half_minutes=20)
    akron = hall.phone(club.coach("Akron"), club.url("tableside", game.pk))
    pages = [hall.phone(None, club.url(route, game.gameday_id)) for route in ("gameday", "tv")]
    game_page = hall.phone(None, club.url("game", game.pk))
    requests = []
    for page in pages:
        page.on("request", lambda request: requests.append(request))
    hall.press(akron, "Field goal", "Bexley")
    for card in (page.locator(f'[data-game="{game.pk}"]') for page in (*pages, game_page)):
        hall.soon(card.locator('[data-points="away"]'), "3")
        expect(card).to_contain_text("Live 1st half, 20:00")
    polled = {request.url for request in requests if request.resource_type == "fetch" and "?part" not in request.url}
    assert polled == {urljoin(akron.url, club.url("gameday-pulse", game.gameday_id)) + "?live"}


def test_taps_that_the_first_release_left_on_a_phone_are_sent(club, hall):
    game, coach = club.game("Akron", "Bexley"), club.coach("Akron")
    url, at = club.url("tableside", game.pk), round(hall.now.timestamp() * 1000) - 60_000
    tap = {"side": "home", "team": "akron", "at": at, "turn": 0}
    saved = {
        "book": {**client_for(coach).get(club.url("api-scorebook", game.pk)).json(), "now": at},
        "waiting": [{**tap, "kind": "touchdown", "key": "a" * 24}, {**tap, "kind": "safety", "key": "b" * 24}],
        "refused": [{**tap, "kind": "field-goal", "key": "c" * 24, "reason": "An old reason."}],
    }
    storage = {f"tableside:{url}": saved, f"tableside:phone:{coach.user.pk}": "d" * 24}
    akron = hall.phone(coach, url, script=fill_storage(storage))
    hall.soon(shown(akron, "status"), "You keep the book")
    assert score_on(akron) == (9, 0)
    assert list(Tap.objects.order_by("pk").values_list("key", "refusal")) == [("a" * 24, ""), ("b" * 24, "")]
    assert Scorebook.objects.get().phone == "d" * 24
    expect(akron.get_by_role("alert")).to_contain_text("Not counted: Akron: Field goal. An old reason.")


def test_taps_wait_while_the_coach_is_signed_out_and_count_after_signing_in_again(club, hall):
    coach = club.coach("Akron")
    akron = hall.phone(coach, club.url("tableside", club.game("Akron", "Bexley").pk))
    akron.route("**/taps/", lambda route: route.fulfill(status=403, json={"detail": "Sign in."}))
    hall.press(akron, "Touchdown", "Akron")
    expect(akron.get_by_role("link", name="Sign in")).to_be_visible()
    akron.context.add_cookies([{"name": "csrftoken", "value": "n" * 32, "url": urljoin(akron.url, "/")}])
    akron.unroute("**/taps/")
    hall.soon(shown(akron, "status"), "You keep the book")
    assert (score_on(akron), Tap.objects.count()) == ((7, 0), 1)


def test_the_scoreboard_has_the_visitor_on_the_left(club, hall):
    page = hall.phone(club.coach("Akron"), club.url("tableside", club.game("Akron", "Bexley").pk))
    for part in (".name", ".score"):
        visitor, home = (page.locator(f"{part}.{side}").bounding_box()["x"] for side in ("away", "home"))
        assert visitor < home


def test_the_screen_follows_the_committee_as_it_swaps_the_sides_and_then_settles_the_game(club, hall):
    game, committee = club.game("Akron", "Bexley"), consenting(club.committee)
    akron = hall.phone(club.coach("Akron"), club.url("tableside", game.pk))
    hall.press(akron, "Touchdown", "Akron")
    hall.soon(shown(akron, "status"), "You keep the book")

    akron.context.set_offline(True)
    swapped = {"home": game.away, "away": game.home}
    edit_game(by=committee, game=game, **swapped, date=game.gameday.date, exhibition=False, seen=None)
    hall.press(akron, "Field goal", "Akron")
    with akron.expect_navigation():
        akron.context.set_offline(False)
    expect(akron.locator(".name.away")).to_contain_text("Akron")
    hall.soon(shown(akron, "away.score"), "10")

    record_result(by=committee, game=game, score=Score(0, 17))
    hall.soon(shown(akron, "standing"), "Final: Akron 17 at Bexley 0")
    expect(akron.locator(".scoring button:visible")).to_have_count(0)
    expect(shown(akron, "period")).to_have_text("Book closed")
