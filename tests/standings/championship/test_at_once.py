from functools import partial

import pytest

from games.rules.scores import Score
from games.services.results import record_result
from league.rules.refusals import Conflict
from tests.at_once import at_once
from tests.standings.championship.cups import EIGHT, make_cup

pytestmark = pytest.mark.django_db(transaction=True)


def test_two_who_close_the_season_at_once_draw_one_bracket():
    cup = make_cup(EIGHT[:4])
    answers = at_once(*[partial(cup.close, 4, by=cup.boss)] * 2)
    assert [type(answer) for answer in answers if answer] == [Conflict]
    assert (cup.to_play(), cup.season.gamedays.count()) == (["AD", "BC"], 1)


def test_two_semifinals_confirmed_at_once_make_one_final():
    cup = make_cup(EIGHT[:4])
    cup.close(4)
    at_once(*(partial(record_result, by=cup.boss, game=cup.between(pair), score=Score(7, 3)) for pair in ("AD", "BC")))
    assert cup.to_play() == ["AB"]
