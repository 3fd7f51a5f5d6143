"""One league's pages on the real server, alone and among 1,000 leagues of its own size."""

# ruff: noqa: E402 (the models can be imported only once Django is set up)
from benchmarks.scratch import copy_database, setup_django

setup_django()

import random
import statistics

from django.apps import apps
from django.db import connection, transaction
from django.db.models import Model

from benchmarks.first_page import played_season
from benchmarks.real_server import Browser, real_server, session_cookie
from buzzboard.backup.tables import columns, stored_models
from buzzboard.settings.release import PACKAGES
from games.models.games import Game
from league.models.leagues import League, Season
from league.models.links import AccessLink
from league.models.people import Membership, Role, User
from league.services.accounts import create_user

LEAGUES = 1_000
IDS_FOR_EACH = 10_000
VISITS = 40


def copy_the_league() -> None:
    """In SQL, with every id moved along: the services would take an hour over a quarter of a million games."""
    ours = [model for model in stored_models(apps).values() if model.__module__.partition(".")[0] in PACKAGES]
    copied = [model for model in ours if model not in (User, Membership, AccessLink) and model._base_manager.exists()]
    numbers = f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {LEAGUES - 1})"
    with transaction.atomic(), connection.cursor() as cursor:
        for model in copied:
            names, table = ", ".join(f'"{name}"' for name in columns(model)), model._meta.db_table
            values = ", ".join(_copied_value(model, name, copied) for name in columns(model))
            cursor.execute(f"{numbers} INSERT INTO {table} ({names}) SELECT {values} FROM copies CROSS JOIN {table}")
        if connection.vendor == "postgresql":
            cursor.execute("ANALYZE")  # as its autovacuum would have by now


def _copied_value(model: type[Model], name: str, copied: list[type[Model]]) -> str:
    field = columns(model)[name]
    if field.primary_key or field.related_model in copied:
        return f'"{name}" + n * {IDS_FOR_EACH}'
    return "slug || '-' || n" if (model, name) == (League, "slug") else f'"{name}"'


def pages(season: Season, cookie: dict[str, str]) -> dict[str, tuple[str, dict[str, str]]]:
    team, game = season.teams.all()[0], season.games.all()[0]
    return {
        "front page": (season.url("season"), {}),
        "standings": (season.url("standings"), {}),
        "results": (season.url("results"), {}),
        "a team": (season.url("team", team.slug), {}),
        "a game": (season.url("game", game.pk), {}),
        "a gameday": (season.url("gameday", game.gameday_id), {}),
        "records": (season.league.url("records"), {}),
        "games, by API": (season.url("api-games"), {}),
        "the commissioner's home": (season.url("season"), cookie),
        "standings, signed in": (season.url("standings"), cookie),
    }


def main() -> None:
    season, commissioner = played_season(random.Random(1)), create_user(name="Commissioner")
    Membership.objects.create(league=season.league, user=commissioner, role=Role.COMMISSIONER)
    visits = pages(season, session_cookie(commissioner))
    one_league = copy_database()
    copy_the_league()
    print(f"Among {League.objects.count():,} leagues and {Game.objects.count():,} games (goal: 1.2 times as long)")
    with real_server(DATABASE_URL=one_league) as quiet, real_server() as busy:
        for name, (path, headers) in visits.items():
            # Taking turns, so that whatever else the machine is doing falls on both alike.
            browsers = Browser(quiet, headers), Browser(busy, headers)
            turns = [[browser.get(path).seconds for browser in browsers] for _ in range(VISITS)]
            alone, crowded = (1000 * statistics.median(times) for times in zip(*turns, strict=True))
            print(f"  {name}: {alone:.1f} ms alone, {crowded:.1f} ms among them, {crowded / alone:.2f} times")


if __name__ == "__main__":
    main()
