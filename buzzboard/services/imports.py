"""Importing a file of either kind."""

from buzzboard.selectors.imports import File
from games.services.coach_imports import import_coaches
from games.services.imports import Imported, import_results
from league.models.leagues import Season
from league.selectors.access import Access
from league.sheets.coaches import CoachesFile


def import_file(
    *, by: Access, season: Season, file: File, name: str, seen: str | None, skip_bad_rows: bool
) -> Imported:
    if isinstance(file, CoachesFile):
        return import_coaches(by=by, season=season, file=file, name=name, seen=seen, skip_bad_rows=skip_bad_rows)
    return import_results(by=by, season=season, file=file, name=name, seen=seen, skip_bad_rows=skip_bad_rows)
