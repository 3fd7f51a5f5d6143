"""Fetching what a page is about, and checking who may see it."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from equipment.models.boards import Board
from equipment.selectors.occasions import Occasion, occasion_of
from league.models.calendar import Gameday
from league.models.people import Role
from league.models.teams import Team
from league.selectors.access import SeasonAccess


def any_team(here: SeasonAccess, slug: str) -> Team:
    return get_object_or_404(here.season.teams.select_related("coach"), slug=slug)


def own_team(here: SeasonAccess, slug: str) -> Team:
    """The team, if this person is its coach or on the committee."""
    team = any_team(here, slug)
    here.require(Role.COMMITTEE, or_coaches=[team.coach_id])
    return team


def any_board(here: SeasonAccess, pk: int) -> Board:
    return get_object_or_404(here.league.boards, pk=pk)


def own_board(here: SeasonAccess, pk: int) -> Board:
    board = any_board(here, pk)
    here.require(Role.COMMITTEE, or_coaches=[board.owner_id])
    return board


def asked_gameday(request: HttpRequest, here: SeasonAccess) -> Gameday | None:
    wanted = request.GET.get("gameday")
    if not wanted:
        return None
    if not (wanted.isascii() and wanted.isdigit() and len(wanted) < 18):
        raise Http404
    return get_object_or_404(here.season.gamedays, pk=wanted)


def asked_occasion(request: HttpRequest, here: SeasonAccess) -> Occasion:
    return occasion_of(here.season, asked_gameday(request, here))


def is_inspecting(here: SeasonAccess, occasion: Occasion) -> bool:
    """Whether a page offers this person the inspector's controls."""
    return here.is_committee and occasion.inspects_teams and not here.season.is_finished
