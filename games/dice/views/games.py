"""A game's page.

The page's script uses the same address as a browser without one. It sends `X-Board`, and is given the board alone.
"""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.dice.forms import JoinGameForm, MoveForm
from games.dice.models import GUEST_GAME_LIFE, DiceGame
from games.dice.selectors.games import find_game
from games.dice.selectors.players import DicePlayer
from games.dice.services.games import StaleMove, join_game, keep_game, make_move
from games.dice.views.board import Mode, PegBoard, board_at, live_board
from games.dice.views.guests import player_page
from league.rules.refusals import Refusal
from league.selectors.contacts import public_link, reaches_other_people
from league.web.pages import add_refusal, done


@player_page
def game_page(request: HttpRequest, player: DicePlayer, code: str) -> HttpResponse:
    try:
        game = find_game(code)
    except Http404:
        return render(request, "dice/gone.html", {"days_kept": GUEST_GAME_LIFE.days}, status=HTTPStatus.NOT_FOUND)
    if request.method == "POST":
        return _move(request, player, game)
    if (seen := _number(request, "after")) is not None and _from_script(request):
        return _next_board(request, player, game, seen)
    at = _number(request, "at")
    board = live_board(game, player) if at is None else board_at(game, player, at, Mode.REPLAY)
    return _show(request, board, missed=board.missed)


@require_POST
@player_page
def join(request: HttpRequest, player: DicePlayer, code: str) -> HttpResponse:
    game, form = find_game(code), JoinGameForm(request.POST)
    if not form.is_valid():
        return _show(request, live_board(game, player), HTTPStatus.BAD_REQUEST, join_form=form)
    try:
        join_game(by=player, game=game, **form.cleaned_data)
    except Refusal as refusal:
        messages.error(request, refusal.message)
    return redirect(game)


@require_POST
@login_required(redirect_field_name=None)
@player_page
def keep(request: HttpRequest, player: DicePlayer, code: str) -> HttpResponse:
    game = keep_game(by=player, game=find_game(code))
    return done(request, "This game is now in your list.", game.get_absolute_url())


def _move(request: HttpRequest, player: DicePlayer, game: DiceGame) -> HttpResponse:
    player.require_seat(game)
    form = MoveForm(request.POST)
    if form.is_valid():
        number = form.cleaned_data["move"]
        try:
            game = make_move(by=player, game=game, number=number, call=form.cleaned_data["call"], dice=form.dice())
        except StaleMove:
            return _already_made(request, player, find_game(game.code), number)
        except Refusal as refusal:
            add_refusal(form, refusal)
        else:
            return _made(request, player, game, number)
    return _show(request, live_board(game, player), HTTPStatus.BAD_REQUEST, move_form=form)


def _made(request: HttpRequest, player: DicePlayer, game: DiceGame, number: int) -> HttpResponse:
    if _from_script(request):
        return _show(request, board_at(game, player, number, Mode.CATCHING_UP))
    return redirect(f"{game.get_absolute_url()}#board")


def _already_made(request: HttpRequest, player: DicePlayer, game: DiceGame, number: int) -> HttpResponse:
    if _from_script(request):
        return _made(request, player, game, number)
    messages.info(request, "That move was already made, so nothing was rolled again.")
    return redirect(game)


def _next_board(request: HttpRequest, player: DicePlayer, game: DiceGame, seen: int) -> HttpResponse:
    newly_joined = "seat-open" in request.GET and not game.seat_is_open
    if seen >= len(game.moves) and not newly_joined:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return _show(request, board_at(game, player, seen + 1, Mode.CATCHING_UP))


def _show(request: HttpRequest, board: PegBoard, status: int = HTTPStatus.OK, **context: Any) -> HttpResponse:
    usual = {
        "board": board,
        "game": board.game,
        "move_form": MoveForm(),
        "join_form": JoinGameForm(),
        "days_kept": GUEST_GAME_LIFE.days,
        "links_reach_phones": reaches_other_people(public_link("/", request)),
    }
    template = "dice/_table.html" if _from_script(request) else "dice/game.html"
    return render(request, template, usual | context, status=status)


def _from_script(request: HttpRequest) -> bool:
    return "X-Board" in request.headers


def _number(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 10 else None
