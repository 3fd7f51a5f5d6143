import json

import pytest

from games.rules.scores import Score
from games.services.results import record_result
from games.services.schedule import reread
from games.tableside.api.serializers import ScorebookSerializer
from games.tableside.models import now_ms
from tests.games.tableside.phones import score_in, tap, whole_game


def seventeen_to_nine():
    plays = [("touchdown", "home"), ("touchdown", "away"), ("field-goal", "home"), ("safety", "away")]
    return [tap(kind, side, turn=0) for kind, side in [("start-clock", None), *plays, ("touchdown", "home")]]


def choose(phone, choice, **more):
    return phone.post("api-scorebook-choice", choice=choice, **more)


def test_both_phones_see_a_book_that_was_kept_offline_while_the_other_started_the_clock(akron, bexley):
    bexley.send(tap("start-clock", turn=0))
    akron.send(*seventeen_to_nine())
    for book in (akron.look(), bexley.look()):
        assert (score_in(book), score_in(book["other_book"])) == ((0, 0), (17, 9))
        assert json.loads(json.dumps(ScorebookSerializer(book).data)) == book


@pytest.mark.parametrize(("choice", "score"), [("keep", (0, 3)), ("use-other", (17, 9)), ("merge", (17, 12))])
def test_a_coach_keeps_one_book_or_merges_them_and_the_game_goes_on(club, akron, bexley, choice, score):
    bexley.send(tap("field-goal", "away", turn=0))
    offline = seventeen_to_nine()
    book = choose(akron, choice, seen=akron.send(*offline)["version"]).json()
    assert (score_in(book), book["other_book"], club.audit()[-1]) == (score, None, "scorebook.chosen")
    assert akron.send(*offline)["other_book"] is None
    keeper = bexley if choice == "keep" else akron
    assert score_in(keeper.send(tap("safety", "home", turn=book["turn"]))) == (score[0] + 2, score[1])


def test_the_other_book_has_what_its_phone_had_sent_and_nothing_that_it_never_saw(akron, bexley):
    mistake = tap("safety", "home", turn=0)
    akron.send(tap("field-goal", "home", turn=0), mistake)
    turn = bexley.pass_book("take")["turn"]
    bexley.send(tap("touchdown", "away", turn=turn))
    book = akron.send(tap("undo", target=mistake["key"], turn=0), tap("touchdown", "away", turn=0))
    assert (score_in(book), score_in(book["other_book"])) == ((5, 7), (3, 7))
    assert score_in(choose(bexley, "use-other").json()) == (3, 7)


def test_a_merged_book_is_in_the_order_of_the_game_with_one_halftime(akron, bexley):
    at = now_ms() - 60_000
    bexley.send(tap("second-half", at=at + 1), tap("safety", "away", at=at + 3))
    akron.send(tap("touchdown", "home", at=at), tap("second-half", at=at + 2))
    assert [line["kind"] for line in choose(akron, "merge").json()["lines"]] == ["touchdown", "second-half", "safety"]


def test_books_are_not_merged_if_a_score_would_be_lost(akron, bexley):
    bexley.send(tap("go-for-two", "away"))
    assert akron.send(tap("touchdown", "home"))["other_book"]["merged"] is None
    assert (choose(akron, "merge").status_code, score_in(akron.look()["other_book"])) == (409, (7, 0))


def test_a_book_that_changed_since_it_was_compared_is_not_thrown_away(akron, bexley):
    bexley.send(tap("start-clock"))
    seen = akron.send(tap("safety", "home"))["version"]
    akron.send(tap("touchdown", "home"))
    assert (choose(bexley, "keep", seen=seen).status_code, score_in(bexley.look()["other_book"])) == (409, (9, 0))


def test_a_book_that_was_not_chosen_comes_back_whole_if_its_phone_had_more_taps(akron, bexley):
    bexley.send(tap("field-goal", "away", turn=0))
    akron.send(*seventeen_to_nine())
    choose(akron, "use-other")
    assert score_in(bexley.send(tap("touchdown", "away", turn=0))["other_book"]) == (0, 10)


def test_a_second_phone_that_only_ran_the_clock_asks_for_no_choice(akron, bexley):
    akron.send(tap("touchdown", "home"))
    assert bexley.send(tap("start-clock"))["other_book"] is None


def test_a_whole_game_kept_offline_is_reported_only_after_it_is_chosen_and_sent(game, akron, bexley):
    bexley.send(tap("start-clock"))
    akron.send(*whole_game(tap("touchdown", "home")))
    assert (choose(akron, "use-other").json()["phase"], game.reports.count()) == ("over", 0)
    akron.send(tap("send-score"))
    assert [report.score for report in reread(game).current_reports] == [Score(7, 0)]


def test_a_final_result_closes_the_book_but_the_other_can_still_be_read(club, game, akron, bexley):
    bexley.send(tap("start-clock"))
    record_result(by=club.committee, game=game, score=Score(3, 0))
    akron.send(*seventeen_to_nine())
    assert (choose(akron, "use-other").status_code, score_in(akron.look()["other_book"])) == (409, (17, 9))
