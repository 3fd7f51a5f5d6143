"""Small leagues for tests, built through the real services."""

import datetime
from dataclasses import dataclass, replace
from functools import cached_property

from django.test import Client
from rest_framework.test import APIClient

from games.rules.scores import Outcome, Score
from games.services.results import record_result
from games.services.schedule import add_game
from league.models.leagues import League, Season, SeasonRevision
from league.models.people import Membership, Role
from league.selectors.access import ANY_CONSEQUENCE, access_of, server_access
from league.services.accounts import create_token, create_user
from league.services.coaches import add_coach
from league.services.leagues import change_settings, create_league, create_season
from league.services.teams import add_team

OPENING_DAY = datetime.date(2023, 9, 9)
FOUR_TEAMS = ("Akron", "Bexley", "Canton", "Dayton")


@dataclass
class Club:
    """A league with one season. Teams are named by their names, and people are `Access` values."""

    league: League
    season: Season

    @cached_property
    def commissioner(self):
        return self.member(Role.COMMISSIONER)

    @cached_property
    def committee(self):
        return self.member(Role.COMMITTEE)

    def member(self, role, coach=None):
        user = create_user(name=coach.name if coach else f"The {role}")
        Membership.objects.create(league=self.league, user=user, role=role, coach=coach)
        return access_of(user, self.league)

    def coach(self, team, role=Role.COACH):
        """The coach of a team, with an account."""
        coach = self.team(team).coach
        member = Membership.objects.filter(coach=coach).first()
        return access_of(member.user, self.league) if member else self.member(role, coach)

    def team(self, name):
        return self.season.teams.get(name=name)

    def enter(self, name, *, location="", **details):
        by = server_access(self.league)
        coach = add_coach(by=by, name=f"Coach {name}", location=location)
        return add_team(by=by, season=self.season, name=name, coach=coach, **details)

    def game(self, home="Akron", away="Bexley", *, on=OPENING_DAY, **details):
        home, away = self.team(home), self.team(away)
        return add_game(by=server_access(self.league), season=self.season, home=home, away=away, on=on, **details)

    def play(self, home, home_score, away, away_score, outcome=Outcome.PLAYED, *, seconds_left=None, **details):
        score = Score(home_score, away_score, outcome, seconds_left=seconds_left)
        return record_result(by=server_access(self.league), game=self.game(home, away, **details), score=score)

    def set(self, part, **values):
        change_settings(by=server_access(self.league), season=self.season, part=part, values=values)

    def url(self, route, *args):
        return self.season.url(route, *args)

    def audit(self):
        """The actions in the audit log, oldest first."""
        return list(self.league.audit_entries.order_by("pk").values_list("action", flat=True))

    @property
    def revision(self):
        return SeasonRevision.objects.get(season=self.season).number


def make_club(teams=FOUR_TEAMS, *, slug="ohio"):
    league = create_league(founder=None, name=f"{slug.title()} League", slug=slug)
    club = Club(league, create_season(by=server_access(league), name="2023", starts_on=OPENING_DAY))
    for name in teams:
        club.enter(name)
    return club


def consenting(access):
    return replace(access, consent=ANY_CONSEQUENCE)


def client_for(access):
    """A test client that is signed in as this person; None gives a visitor."""
    client = Client()
    if access:
        client.force_login(access.user, backend="league.authentication.NameOrEmailBackend")
    return client


def api_for(access):
    """An API client with this person's token; None gives a visitor."""
    client = APIClient()
    if access:
        client.credentials(HTTP_AUTHORIZATION=f"Bearer {create_token(user=access.user, name='test')}")
    return client
