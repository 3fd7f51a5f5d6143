from datetime import timedelta

import pytest
from django.http import Http404
from django.utils import timezone

from games.dice.models import DiceGame
from games.dice.selectors.games import find_game, games_of
from games.dice.selectors.players import DicePlayer
from games.dice.services.games import join_game, start_game
from league.models.rate_limits import Allowance
from league.rules.refusals import TooManyRequests
from league.services.accounts import create_user
from tests.games.dice.tables import guest, kicked_off, move

pytestmark = pytest.mark.django_db


@pytest.fixture
def one_an_hour(monkeypatch):
    monkeypatch.setattr("games.dice.services.games.GAMES_AN_HOUR", 1)


def start(player):
    return start_game(by=player, opponent="two-devices")


def last_moved(game, **ago):
    DiceGame.objects.filter(pk=game.pk).update(moved_at=timezone.now() - timedelta(**ago))


def test_one_address_starts_60_games_an_hour_whatever_its_cookies():
    for _ in range(60):
        start(guest())
    with pytest.raises(TooManyRequests, match="Try again in 60 minutes, or sign in"):
        start(guest())
    assert DiceGame.objects.count() == 60
    Allowance.objects.update(ends_at=timezone.now())
    assert start(guest())


def test_other_addresses_and_accounts_have_their_own_allowance(one_an_hour):
    pat = DicePlayer(create_user(name="Pat"), address=guest().address)
    for player in (guest(), guest("203.0.113.8"), guest("2001:db8:0:1::1"), guest("2001:db8:0:2::1"), pat):
        start(player)
    with pytest.raises(TooManyRequests, match="You have started"):
        start(pat)


@pytest.mark.parametrize(("first", "second"), [("2001:db8::1", "2001:db8::2"), ("203.0.113.7", "::ffff:203.0.113.7")])
def test_one_network_under_two_addresses_has_one_allowance(one_an_hour, first, second):
    start(guest(first))
    with pytest.raises(TooManyRequests):
        start(guest(second))


def test_a_page_and_the_api_share_the_limit_and_say_when_to_come_back(one_an_hour, client):
    assert client.post("/dice/", {"opponent": "computer"}).status_code == 302
    page = client.post("/dice/", {"opponent": "computer", "name": "Ada"})
    api = client.post("/api/v1/dice/games/", {}, content_type="application/json")
    for response in (page, api):
        assert response.status_code == 429
        assert 3500 < int(response["Retry-After"]) <= 3600
        assert "Try again in" in response.text
    assert 'value="Ada"' in page.text


def test_a_guests_game_is_gone_30_days_after_its_last_move_and_the_next_game_deletes_it(client):
    me = guest()
    old, recent = start(me), start(me)
    last_moved(old, days=30, minutes=1)
    last_moved(recent, days=29, hours=23)
    assert list(games_of(me)) == [recent]
    with pytest.raises(Http404):
        find_game(old.code)
    page = client.get(old.get_absolute_url())
    assert (page.status_code, "30 days after its last move" in page.text) == (404, True)
    new = start(guest())
    assert set(DiceGame.objects.all()) == {recent, new}


def test_a_move_starts_the_30_days_again():
    me = guest()
    game = kicked_off(me)
    last_moved(game, days=29)
    assert move(me, game, "go", 1, 6).cleared_at > timezone.now() + timedelta(days=29)


def test_a_game_is_kept_while_either_player_has_an_account():
    game = join_game(by=DicePlayer(create_user(name="Pat")), game=start(guest()))
    last_moved(game, days=400)
    start(guest())
    assert find_game(game.code) == game


def test_an_address_is_not_stored_and_its_count_goes_after_its_hour():
    start(guest("203.0.113.7"))
    first = Allowance.objects.get()
    assert "203.0.113.7" not in first.key
    Allowance.objects.update(ends_at=timezone.now() - timedelta(seconds=1))
    start(guest("203.0.113.8"))
    assert Allowance.objects.get().key != first.key
