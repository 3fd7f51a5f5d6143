"""The part of a gameday's page that a whole hall redraws at once."""

import pytest

from buzzboard.pages.views import gamedays
from games.rules.scores import Place, Score
from games.services.results import record_result
from games.tableside.models import now_ms
from games.tableside.rules.events import Event, TapKind
from games.tableside.services.taps import PhoneTap, record_taps
from tests.factories import client_for


@pytest.fixture
def game(club, monkeypatch):
    monkeypatch.setattr(gamedays, "time_stamp", lambda seconds: 0)
    return club.game("Akron", "Bexley", round_number=1)


def test_after_the_first_visitor_the_rest_cost_no_query(club, game, client, django_assert_num_queries):
    part = club.url("gameday", game.gameday_id) + "?part"
    client.get(club.url("gameday-pulse", game.gameday_id))
    first = client.get(part)
    with django_assert_num_queries(0):
        assert client.get(part).text == first.text
    assert "Bexley" in first.text


def test_a_coach_sees_their_own_game_and_nobody_else_does(club, game, client):
    part = club.url("gameday", game.gameday_id) + "?part"
    client.get(club.url("gameday-pulse", game.gameday_id))
    readers = [client, client_for(club.coach("Akron")), client_for(club.coach("Canton")), client]
    assert ["Your next game" in reader.get(part).text for reader in readers] == [False, True, False, False]


def test_a_result_reaches_a_coach_whose_games_were_shared(club, game):
    coach, part = client_for(club.coach("Canton")), club.url("gameday", game.gameday_id) + "?part"
    assert ">87<" not in coach.get(part).text
    record_result(by=club.committee, game=game, score=Score(87, 14))
    assert ">87<" in coach.get(part).text


def test_one_poll_gives_the_stamp_and_the_live_scores(club, game, client):
    pulse = club.url("gameday-pulse", game.gameday_id)
    tap = PhoneTap(Event("first", TapKind.TOUCHDOWN, now_ms(), Place.HOME))
    record_taps(by=club.coach("Akron"), game=game, phone="akron", taps=[tap])
    both = client.get(f"{pulse}?live").json()
    assert both == {"stamp": client.get(pulse).text, "games": client.get(club.url("api-live-scores")).json()["games"]}
    assert [each["game"] for each in both["games"]] == [game.pk]
