"""A made-up league in mid-season, built through the real services."""

import secrets
from dataclasses import dataclass

from django.db import transaction

from buzzboard.demo import championship, dice, emails, equipment, files, front, gamedays, seasons, standings, tableside
from buzzboard.demo.context import SLUG, Demo
from league.models.leagues import League
from league.models.people import User
from league.services.accounts import set_password
from league.services.leagues import finish_season
from league.services.links import sign_in_link

PARTS = (equipment, gamedays, standings, championship, front, files, tableside, dice, emails)


@dataclass(frozen=True)
class DemoSignIn:
    role: str
    username: str
    password: str
    #: A link that signs in with one tap.
    path: str


def build_demo() -> list[DemoSignIn]:
    """Builds the demo unless it is there already, and gives each role a new password."""
    if not League.objects.filter(slug=SLUG).exists():
        build_league()
    users = {user.username: user for user in User.objects.filter(memberships__league__slug=SLUG)}
    return [_sign_in(role.value, users[name]) for role, name in reversed(seasons.USERNAMES.items()) if name in users]


@transaction.atomic
def build_league() -> Demo:
    demo = seasons.build()
    for part in PARTS:
        part.add_to(demo)
    finish_season(by=demo.commissioner, season=demo.last_season)
    return demo


def _sign_in(role: str, user: User) -> DemoSignIn:
    password = f"{secrets.token_hex(3)}-{secrets.token_hex(3)}"
    set_password(user=user, password=password)
    return DemoSignIn(role, user.username, password, sign_in_link(user))
