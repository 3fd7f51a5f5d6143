import json

import pytest
from django.core.exceptions import PermissionDenied

from games.rules.scores import Score
from games.services.results import record_result
from games.tableside.api.serializers import ScorebookSerializer
from games.tableside.models import NOT_YOUR_BOOK, ClockSettings, Tap, now_ms
from games.tableside.rules.book import MOST_EVENTS
from games.tableside.services.taps import record_taps
from league.services.leagues import finish_season
from tests.factories import api_for, client_for, consenting, make_club
from tests.games.tableside.phones import Phone, reasons_in, score_in, tap


def test_taps_that_are_sent_again_count_once(akron):
    first, second = tap("touchdown", "home"), tap("field-goal", "away")
    akron.send(first)
    akron.send(first, second, second)
    book = akron.send(first)
    assert (score_in(book), book["refused"], Tap.objects.count()) == ((7, 3), [], 2)


def test_a_refused_tap_gets_the_same_answer_when_it_would_now_fit(akron):
    taps = tap("two-good", "home"), tap("go-for-two", "home")
    akron.send(*taps)
    book = akron.send(*taps)
    assert (score_in(book), reasons_in(book)) == ((6, 0), ["That team is not going for two."])


def test_an_undo_adds_a_row_and_removes_none(akron):
    touchdown = tap("touchdown", "home")
    book = akron.send(touchdown, tap("undo", target=touchdown["key"]))
    assert (score_in(book), book["lines"], Tap.objects.count()) == ((0, 0), [], 2)


def test_a_touchdown_that_both_coaches_record_counts_once(akron, bexley):
    akron.send(tap("touchdown", "home", turn=0))
    book = bexley.send(tap("touchdown", "home", turn=0))
    assert (score_in(book), reasons_in(book), book["keeper"]["name"]) == ((7, 0), [NOT_YOUR_BOOK], "Akron")


def test_a_coachs_second_phone_follows_too(club, game, akron):
    akron.send(tap("touchdown", "home"))
    assert reasons_in(Phone(club.coach("Akron"), game).send(tap("touchdown", "home"))) == [NOT_YOUR_BOOK]


def test_two_people_whose_devices_share_a_name_do_not_share_the_book(club, game, akron):
    akron.send(tap("touchdown", "home"))
    assert reasons_in(Phone(club.coach("Bexley"), game, akron.name).send(tap("safety", "away"))) == [NOT_YOUR_BOOK]


def test_the_keeper_can_hand_the_book_over(akron, bexley):
    akron.send(tap("touchdown", "home"))
    turn = akron.pass_book("hand-over")["turn"]
    assert reasons_in(akron.send(tap("safety", "home", turn=turn))) == [NOT_YOUR_BOOK]
    book = bexley.send(tap("field-goal", "away", turn=turn))
    assert (score_in(book), book["keeper"]) == ((7, 3), {"phone": bexley.name, "name": "Bexley", "handed_over": False})


def test_a_follower_cannot_give_away_a_book_that_it_does_not_have(akron, bexley):
    akron.send(tap("touchdown", "home"))
    assert bexley.pass_book("hand-over")["keeper"]["handed_over"] is False


def test_taps_that_waited_while_the_other_phone_took_the_book_never_count(akron, bexley):
    akron.send(tap("start-clock", turn=0))
    waiting = tap("touchdown", "home", turn=0)
    turn = bexley.pass_book("take")["turn"]
    bexley.send(tap("touchdown", "home", turn=turn))
    akron.pass_book("take")
    book = akron.send(waiting)
    assert (score_in(book), reasons_in(book)) == ((7, 0), [NOT_YOUR_BOOK])


def test_taking_the_book_twice_loses_no_tap(akron):
    turn = akron.pass_book("take")["turn"]
    akron.pass_book("take")
    assert score_in(akron.send(tap("safety", "home", turn=turn))) == (2, 0)


def test_a_tap_that_arrives_late_keeps_the_time_at_which_it_was_made(akron):
    start = now_ms() - 600_000
    book = akron.send(tap("start-clock", at=start), tap("touchdown", "home", at=start + 90_000))
    assert book["lines"][-1]["when"] == "1st half, 28:30"


def test_a_tap_cannot_be_dated_in_the_future(akron):
    book = akron.send(tap("start-clock", at=now_ms() + 3_600_000))
    assert book["clock"]["runs_from"] <= book["now"]


def test_a_game_keeps_the_lengths_that_it_began_with(club, akron):
    akron.pass_book("take")
    club.set(ClockSettings, half_minutes=20)
    akron.send(tap("start-clock"))
    club.set(ClockSettings, half_minutes=5)
    assert akron.look()["clock"]["left_ms"] == 20 * 60_000


def test_live_taps_leave_the_standings_and_the_audit_log_alone(club, akron):
    before = club.revision, club.audit()
    akron.send(tap("start-clock"), tap("touchdown", "home"), tap("second-half"), tap("full-time"))
    assert (club.revision, club.audit()) == before


def test_the_first_tap_starts_the_round(club):
    game = club.game(round_number=1)
    Phone(club.coach("Akron"), game).send(tap("start-clock"))
    game.round.refresh_from_db()
    assert game.round.started_at is not None


def test_a_game_with_a_result_takes_no_taps(club, game, akron):
    record_result(by=club.committee, game=game, score=Score(7, 0))
    book = akron.send(tap("touchdown", "home"))
    assert (reasons_in(book), book["standing"]["text"]) == (
        ["This game already has its result."],
        "Final: Bexley 0 at Akron 7.",
    )


def test_a_finished_season_takes_no_taps(club, akron):
    finish_season(by=consenting(club.commissioner), season=club.season)
    response = akron.post("api-scorebook-taps", taps=[tap("start-clock")])
    assert (response.status_code, Tap.objects.count()) == (409, 0)


def test_another_leagues_commissioner_cannot_keep_the_book(game):
    with pytest.raises(PermissionDenied):
        record_taps(by=make_club([], slug="other").commissioner, game=game, phone="a", taps=[])


def test_a_full_book_says_so(akron):
    akron.send(*(tap("stop-clock") for _ in range(MOST_EVENTS)))
    response = akron.post("api-scorebook-taps", taps=[tap("touchdown", "home")])
    assert (response.status_code, "this one is full" in response.data["detail"]) == (409, True)


@pytest.mark.parametrize(
    ("bad", "field"),
    [
        ({"kind": "home-run"}, "kind"),
        ({"side": "left"}, "side"),
        ({"at": 10**30}, "at"),
        ({"yards": 10**6}, "yards"),
        ({"seconds": -1}, "seconds"),
        ({"key": "a b"}, "key"),
    ],
)
def test_a_tap_that_makes_no_sense_is_named_and_nothing_is_stored(akron, bad, field):
    response = akron.post("api-scorebook-taps", taps=[tap("start-clock"), tap("touchdown", "home") | bad])
    assert (response.status_code, list(response.data["fields"]), Tap.objects.count()) == (400, [f"taps.1.{field}"], 0)


def test_the_book_is_as_the_schema_says(akron):
    book = akron.send(
        tap("receives-first", "away"), tap("timeout", "home"), tap("go-for-two", "home"), tap("full-time")
    )
    assert json.loads(json.dumps(ScorebookSerializer(book).data)) == book


def test_following_a_long_game_takes_no_more_queries_than_a_short_one(club, game, akron, queries):
    client, url = client_for(club.coach("Bexley")), club.url("api-scorebook", game.pk)
    akron.send(tap("start-clock"))
    short = queries(client, url)
    akron.send(*(tap("safety", "home") for _ in range(30)))
    assert queries(client, url) == short


def test_the_committee_can_clear_a_book_and_taps_that_were_waiting_stay_out(club, game, akron):
    akron.send(tap("touchdown", "home", turn=0))
    api, url = api_for(club.committee), club.url("api-scorebook", game.pk)
    question = api.delete(url)
    assert (question.status_code, score_in(akron.look())) == (409, (7, 0))
    assert api.delete(f"{url}?consent={question.data['consent']}").status_code == 204
    book = akron.send(tap("safety", "home", turn=0))
    assert (score_in(book), book["keeper"], club.audit()[-1]) == ((0, 0), None, "scorebook.cleared")
