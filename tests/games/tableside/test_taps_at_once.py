from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games.tableside.models import Tap
from tests.games.tableside.phones import Phone, score_in, tap, whole_game

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*sendings):
    line = Barrier(len(sendings))

    def send(sending):
        phone, taps = sending
        line.wait()
        try:
            return phone.send(*taps)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(sendings)) as pool:
        return list(pool.map(send, sendings))


def test_two_phones_that_tap_at_the_same_moment_score_one_touchdown(akron, bexley):
    books = at_once((akron, [tap("touchdown", "home")]), (bexley, [tap("touchdown", "home")]))
    assert (score_in(akron.look()), sorted(len(book["refused"]) for book in books)) == ((7, 0), [0, 1])


def test_a_request_that_is_overtaken_by_its_own_repeats_counts_once(club, game):
    taps = whole_game(tap("touchdown", "home"))
    books = at_once(*[(Phone(club.coach("Akron"), game, "the-same-phone"), taps) for _ in range(4)])
    assert [(score_in(book), book["refused"]) for book in books] == [((7, 0), [])] * 4
    assert (Tap.objects.count(), game.reports.count()) == (len(taps), 1)
