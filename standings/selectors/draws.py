"""Shared ranks, and the coin tosses and drawings that break those ties."""

from collections.abc import Mapping
from dataclasses import dataclass

from league.models.leagues import Season
from league.models.teams import Team
from standings.models.rulings import Draw
from standings.selectors.standings import Standings


@dataclass(frozen=True)
class ListedDraw:
    draw: Draw
    teams: list[Team]
    has_lapsed: bool


@dataclass(frozen=True)
class ListedTie:
    teams: list[Team]
    rank: int
    #: A playoff spot or a seed depends on it.
    needs_draw: bool


def teams_in(draw: Draw, teams: Mapping[int, Team]) -> list[Team]:
    return [teams[team] for team in draw.order if team in teams]


def draws_of(season: Season, standings: Standings) -> list[ListedDraw]:
    teams = season.teams.in_bulk()
    return [ListedDraw(draw, teams_in(draw, teams), draw.pk in standings.lapsed_draws) for draw in season.draws.all()]


def ties_of(season: Season, standings: Standings) -> list[ListedTie]:
    """The ties that the committee has not broken."""
    teams = season.teams.in_bulk()
    return [
        ListedTie([teams[team] for team in tie["teams"] if team in teams], tie["rank"], tie["needs_draw"])
        for tie in standings.open_ties
    ]
