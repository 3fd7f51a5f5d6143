"""Importing a file of either kind."""

from buzzboard.files.rules.coaches import CoachesFile
from buzzboard.files.selectors.previews import File
from buzzboard.files.services.coaches import import_coaches
from buzzboard.files.services.results import Imported, import_results
from league.models.leagues import Season
from league.rules.stamps import Seen
from league.selectors.access import Access


def import_file(*, by: Access, season: Season, file: File, name: str, seen: Seen, skip_bad_rows: bool) -> Imported:
    if isinstance(file, CoachesFile):
        return import_coaches(by=by, season=season, file=file, name=name, seen=seen, skip_bad_rows=skip_bad_rows)
    return import_results(by=by, season=season, file=file, name=name, seen=seen, skip_bad_rows=skip_bad_rows)
