"""A game's page: its score, what each person can do about it, and the result's history."""

from django.http import HttpRequest, HttpResponse

from buzzboard.pages.selectors.coach_games import own_game
from games.rules.scores import CLAIMS
from games.views.scores import find_game
from league.selectors.access import SeasonAccess
from league.web.pages import season_page, show


@season_page()
def game_page(request: HttpRequest, here: SeasonAccess, game: int) -> HttpResponse:
    found = find_game(here, game)
    return show(
        request,
        here,
        "pages/game.html",
        game=found,
        own=own_game(found, here.coach_id),
        versions=list(found.results.select_related("by").order_by("-pk")),
        can_rule=here.is_committee and not here.season.is_finished,
        claims=CLAIMS,
    )
