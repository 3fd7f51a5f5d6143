import json

import pytest

from games.services.reports import withdraw_report
from games.tableside.api.serializers import ScorebookSerializer
from tests.games.tableside.phones import score_in, tap, whole_game
from tests.games.tableside.test_two_books import choose, seventeen_to_nine


def set_aside_in(book):
    return [(each["phone"], score_in(each)) for each in book["set_aside"]]


def bring_back(phone, choice="use-other"):
    return choose(phone, choice, set_aside=phone.look()["set_aside"][-1]["id"])


@pytest.fixture
def two_books(akron, bexley):
    bexley.send(tap("field-goal", "away", turn=0))
    akron.send(*seventeen_to_nine())


@pytest.mark.usefixtures("two_books")
class TestABookThatWasNotChosen:
    def test_it_can_be_used_after_all_which_sets_the_kept_book_aside(self, club, akron, bexley):
        book = choose(bexley, "keep").json()
        assert set_aside_in(book) == [(akron.name, (17, 9))]
        assert json.loads(json.dumps(ScorebookSerializer(book).data)) == book
        bexley.send(tap("safety", "away"))
        book = bring_back(akron).json()
        assert (score_in(book), set_aside_in(book)) == ((17, 9), [(bexley.name, (0, 5))])
        assert club.audit()[-2:] == ["scorebook.chosen"] * 2
        assert score_in(bring_back(bexley).json()) == (0, 5)

    @pytest.mark.parametrize("choice", ["keep", "use-other"])
    def test_it_can_be_merged_later(self, bexley, choice):
        choose(bexley, choice)
        book = bring_back(bexley, "merge").json()
        assert (score_in(book), book["set_aside"]) == ((17, 12), [])

    def test_it_is_listed_once_if_its_phone_tapped_on(self, akron, bexley):
        choose(bexley, "keep")
        akron.send(tap("safety", "home", turn=0))
        assert set_aside_in(choose(bexley, "keep").json()) == [(akron.name, (19, 9))]

    def test_it_can_only_be_read_while_the_score_is_sent(self, club, game, akron, bexley):
        choose(bexley, "keep")
        report = bexley.send(*whole_game())["standing"]["report"]
        assert bring_back(akron).status_code == 409
        withdraw_report(by=club.coach("Bexley"), game=game, report_id=report)
        assert score_in(bring_back(akron).json()) == (17, 9)

    def test_an_unknown_one_is_refused(self, akron):
        assert choose(akron, "use-other", set_aside=999).status_code == 409


def test_a_later_book_is_offered_as_its_phone_showed_it_whatever_was_chosen_meanwhile(akron, bexley):
    akron.send(tap("touchdown", "home", turn=0))
    turn = bexley.pass_book("take")["turn"]
    bexley.send(tap("touchdown", "home", turn=turn))
    akron.send(tap("touchdown", "home", turn=0))
    choose(akron, "use-other")
    assert score_in(bexley.send(tap("field-goal", "away", turn=turn))["other_book"]) == (14, 3)


def test_a_later_book_keeps_an_earlier_score_that_the_chosen_book_had_undone(akron, bexley):
    safety = tap("safety", "home", turn=0)
    akron.send(safety)
    turn = bexley.pass_book("take")["turn"]
    akron.send(tap("undo", target=safety["key"], turn=0))
    choose(akron, "use-other")
    assert score_in(bexley.send(tap("field-goal", "away", turn=turn))["other_book"]) == (2, 3)


@pytest.mark.parametrize("kinds", [["touchdown"], ["go-for-two", "two-good"]])
@pytest.mark.parametrize("undone_by_keeper", [True, False])
def test_a_merge_leaves_out_a_score_that_either_book_undid(akron, bexley, kinds, undone_by_keeper):
    mistake = [tap(kind, "away", turn=0) for kind in kinds]
    akron.send(*mistake)
    turn = bexley.pass_book("take")["turn"]
    phone, its_turn = (bexley, turn) if undone_by_keeper else (akron, 0)
    phone.send(tap("undo", target=mistake[0]["key"], turn=its_turn))
    assert score_in(akron.send(tap("field-goal", "home", turn=0))["other_book"]["merged"]) == (3, 0)
    assert score_in(choose(akron, "merge").json()) == (3, 0)
    assert score_in(akron.send(tap("safety", "home", turn=0))["other_book"]["merged"]) == (5, 0)
