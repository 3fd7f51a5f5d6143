"""Starting a game, and the games that a player already has."""

from collections.abc import Iterable
from http import HTTPStatus

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.dice.forms import StartForm
from games.dice.models import GUEST_GAME_LIFE, DiceGame, Opponent
from games.dice.rules.drive import Scrimmage
from games.dice.rules.game import DicePhase, DiceState
from games.dice.selectors.games import games_of, overall, records_of, result_for
from games.dice.selectors.players import DicePlayer
from games.dice.services.games import start_game
from games.dice.views.chart import chart_of
from games.dice.views.field import field_of
from games.dice.views.guests import player_page
from league.rules.refusals import TooManyRequests
from league.web.pages import add_refusal, posted, signed_in_user

GAMES_IN_THE_LOBBY = 4
GAMES_PER_PAGE = 24
#: What the lobby's picture of the board shows.
SAMPLE = DiceState(DicePhase.PLAYING, situation=Scrimmage(65, 1, 10))
RECORD_ROWS = {
    Opponent.COMPUTER: "Against the computer",
    Opponent.TWO_DEVICES: "On two devices",
    Opponent.ONE_DEVICE: "On one device, as red",
}


@player_page
def lobby(request: HttpRequest, player: DicePlayer) -> HttpResponse:
    form = StartForm(posted(request))
    if not form.is_valid():
        return _show_lobby(request, player, form)
    try:
        return redirect(start_game(by=player, **form.cleaned_data))
    except TooManyRequests as refusal:
        add_refusal(form, refusal)
        response = _show_lobby(request, player, form, HTTPStatus.TOO_MANY_REQUESTS)
        response["Retry-After"] = refusal.seconds
        return response


@login_required
def my_games(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    assert user is not None
    player, records = DicePlayer(user), records_of(user)
    page = Paginator(games_of(player), GAMES_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "games": _with_status(page, player),
        "overall": overall(records),
        "records": [(label, records[kind]) for kind, label in RECORD_ROWS.items()],
    }
    return render(request, "dice/my_games.html", context)


def _show_lobby(request: HttpRequest, player: DicePlayer, form: StartForm, status: int = HTTPStatus.OK) -> HttpResponse:
    context = {
        "form": form,
        "games": _with_status(games_of(player)[:GAMES_IN_THE_LOBBY], player),
        "field": field_of(SAMPLE, drive_start=20),
        "chart": chart_of(None),
        "days_kept": GUEST_GAME_LIFE.days,
    }
    return render(request, "dice/lobby.html", context, status=status)


def _with_status(games: Iterable[DiceGame], player: DicePlayer) -> list[tuple[DiceGame, str]]:
    return [(game, _status(game, player)) for game in games]


def _status(game: DiceGame, player: DicePlayer) -> str:
    if game.over:
        return result_for(player.require_seat(game).place, game.home_score, game.away_score).capitalize()
    if game.seat_is_open:
        return "Waiting for a friend"
    return "Your turn" if game.state.turn in player.sides_in(game) else f"{game.names[game.state.turn]}’s turn"
