from buzzboard.files.rules.model import Choices
from buzzboard.files.selectors.previews import read_file
from buzzboard.files.services.imports import import_file
from games.selectors.games import format_score, games_of
from league.selectors.access import server_access
from league.sheets.reading import read_bytes

HEADER = "date,home,away,home_score,away_score,outcome,stage\n"
OPENING = HEADER + "2023-09-09,Akron,Bexley,21,14,,\n2023-09-09,Canton,Elyria,7,28,,\n"


def load(club, content, kind="results", *, by=None, seen=None, skip_bad_rows=False, **choices):
    data = content.encode() if isinstance(content, str) else content
    file = read_file(club.season, kind, read_bytes(data), Choices(**choices))
    by = by or server_access(club.league)
    return import_file(by=by, season=club.season, file=file, name="sheet.csv", seen=seen, skip_bad_rows=skip_bad_rows)


def played(club):
    return [format_score(game, game.score) if game.score else f"{game}" for game in games_of(club.season)]


def teams(club):
    return list(club.season.teams.values_list("name", flat=True))
