"""Runs inside an installation, through `buzzboard shell`, and prints JSON for the test outside."""

import itertools
import json

from django.contrib.auth.hashers import make_password
from django.db import connection, transaction

from league.models.leagues import Season
from league.models.people import User
from league.services.accounts import create_token
from standings.selectors.current import season_stamp, stored_standings
from standings.selectors.standings import build_standings
from tests.factories import make_club
from tests.servers.season import PASSWORD

TEAMS = [f"Team {letter}" for letter in "ABCDEFGHIJKL"]


@transaction.atomic
def seed():
    """Twelve teams whose coaches have tokens and e-mail addresses, and an unplayed game for each pair."""
    club = make_club(TEAMS)
    people = {club.team(name).slug: club.coach(name).user for name in TEAMS} | {"committee": club.committee.user}
    for name, user in people.items():
        User.objects.filter(pk=user.pk).update(email=f"{name}@example.org")
    User.objects.filter(pk=people["committee"].pk).update(
        username="owner", is_superuser=True, password=make_password(PASSWORD)
    )
    games = [club.game(home, away) for home, away in itertools.combinations(TEAMS, 2)]
    tokens = {name: create_token(user=user, name="test") for name, user in people.items()}
    print(json.dumps({"tokens": tokens, "games": [[game.pk, game.home.slug, game.away.slug] for game in games]}))


def shape():
    """Each table's columns, constraints and indexes, without the order or the names that a database makes up."""
    found = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names(cursor):
            columns = connection.introspection.get_table_description(cursor, table)
            constraints = connection.introspection.get_constraints(cursor, table).values()
            found[table] = sorted(
                [str((each.name, each.type_code, each.display_size, each.null_ok)) for each in columns]
                + [json.dumps(each | {"definition": None}, sort_keys=True) for each in constraints]
            )
        cursor.execute("SELECT app, name FROM django_migrations UNION SELECT '', codename FROM auth_permission")
        print(json.dumps(found | {"rows": sorted(cursor.fetchall())}))


def tables():
    season = Season.objects.get()
    fresh = build_standings(season, season_stamp(season).revision)
    _, stored = stored_standings(season)
    print(json.dumps({"revision": fresh.revision, "fresh": fresh.rows, "stored": stored and stored.rows}))
