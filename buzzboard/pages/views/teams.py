"""A team's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from games.selectors.games import games_played_by
from league.models.people import Role
from league.selectors.access import SeasonAccess
from league.web.pages import season_page, show
from standings.selectors.current import current_standings


@season_page()
def team_page(request: HttpRequest, here: SeasonAccess, team: str) -> HttpResponse:
    found = get_object_or_404(here.season.teams.select_related("coach"), slug=team)
    games = list(games_played_by(found))
    return show(
        request,
        here,
        "pages/team.html",
        team=found,
        row=current_standings(here.season).row_of(found),
        coming=[game for game in games if not game.result],
        played=[game for game in reversed(games) if game.result],
        is_ours=here.may(Role.COMMITTEE, or_coaches=[found.coach_id]),
    )
