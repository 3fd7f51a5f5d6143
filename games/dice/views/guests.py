"""Recognizing a player who has no account."""

import re
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any, Concatenate

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache

from games.dice.selectors.players import DicePlayer, new_key
from league.web.pages import View, signed_in_user

COOKIE = "dice_player"


def player_page(view: Callable[Concatenate[HttpRequest, DicePlayer, ...], HttpResponse]) -> View:
    """The view is called as `view(request, player, **route_arguments)`.

    Every page sets the cookie. If it were set only on taking a seat, a double tap could lose that one response.
    """

    @wraps(view)
    def page(request: HttpRequest, **arguments: Any) -> HttpResponse:
        key = request.COOKIES.get(COOKIE, "")
        if not re.fullmatch("[0-9a-f]{48}", key):
            key = new_key()
        response = view(
            request, DicePlayer(signed_in_user(request), key, request.META.get("REMOTE_ADDR", "")), **arguments
        )
        response.set_cookie(
            COOKIE,
            key,
            max_age=timedelta(days=365),
            path=reverse("dice"),
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
        return response

    return never_cache(page)
