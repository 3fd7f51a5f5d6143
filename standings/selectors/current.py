"""A season's current standings. A stored table is used only while its stamp matches the season's."""

from typing import NamedTuple

from django.conf import settings
from django.db import connection

from league.models.leagues import League, Season, SeasonRevision
from standings.selectors.standings import Standings, build_standings

_STAMP_BY_SLUGS = f"""
    SELECT revision.number, revision.mark
    FROM {League._meta.db_table} league
    JOIN {Season._meta.db_table} season ON season.league_id = league.id
    JOIN {SeasonRevision._meta.db_table} revision ON revision.season_id = season.id
    WHERE league.slug = %s AND season.slug = %s
"""


class Stamp(NamedTuple):
    revision: int
    edition: str

    @classmethod
    def of(cls, revision: int, mark: str) -> "Stamp":
        return cls(revision, f"{settings.RELEASE}-{mark}")


def current_standings(season: Season) -> Standings:
    """One query once the job has run. Inside a change, use the ledger instead: the revision has not moved yet."""
    stamp, stored = stored_standings(season)
    return stored or build_standings(season, stamp.revision)


def stored_standings(season: Season) -> tuple[Stamp, Standings | None]:
    """The season's stamp, and its stored table if that is up to date."""
    stored = ("season__stored_table__revision", "season__stored_table__edition", "season__stored_table__body")
    number, mark, revision, edition, body = SeasonRevision.objects.values_list("number", "mark", *stored).get(
        season=season
    )
    stamp = Stamp.of(number, mark)
    return stamp, Standings(**body) if stamp == (revision, edition) else None


def season_stamp(season: Season) -> Stamp:
    return Stamp.of(*SeasonRevision.objects.values_list("number", "mark").get(season=season))


def stamp_at(league: str, season: str) -> Stamp | None:
    """Takes slugs. This is a cached page's only query. It is raw SQL because the ORM would take most of the time."""
    with connection.cursor() as cursor:
        cursor.execute(_STAMP_BY_SLUGS, (league, season))
        row = cursor.fetchone()
    return Stamp.of(*row) if row else None
