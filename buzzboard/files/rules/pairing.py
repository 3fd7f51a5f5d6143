"""Turns a sheet of coaches and a results file into input for the pairing rules."""

import datetime
from collections.abc import Sequence

from buzzboard.files.rules.coaches import CoachRow
from buzzboard.files.rules.model import GameRow
from games.pairing.rules.record import PastGame, SeasonSoFar
from games.pairing.rules.terms import PairingTeam
from games.rules.scores import Outcome, Stage
from league.places import look_up
from league.rules.geography import Point
from league.rules.names import name_key
from league.sheets.cells import fold
from league.sheets.grid import Notice, SheetError, by_row

MOST_COACHES = 1_000
_ABSENT = frozenset(map(fold, ("withdrawn", "withdrew", "absent", "not coming", "not here")))


def entrants_of(rows: Sequence[CoachRow], *, located: bool) -> tuple[list[PairingTeam], list[Notice]]:
    """Sorted by name, so that row order cannot change a draw. One error lists every unclear location."""
    notices = [Notice(f"{row.team} is left out ({row.status.lower()}).", row.row) for row in rows if _is_absent(row)]
    present = sorted((row for row in rows if not _is_absent(row)), key=lambda row: name_key(row.team))
    if len(present) > MOST_COACHES:
        raise SheetError(f"The file is over the limit of {MOST_COACHES:,} coaches.")
    entrants, questions = [], []
    for key, row in enumerate(present):
        point, question = _point(row) if located else (None, "")
        entrants.append(PairingTeam(key, row.team, point, guest=fold(row.status) == "guest"))
        questions += [Notice(question, row.row)] if question else []
    if questions:
        lines = map(str, by_row(questions))
        raise SheetError("\n".join([*lines, "Fix each location, or leave it empty to pair that coach without one."]))
    return entrants, notices


def record_of(games: Sequence[GameRow], entrants: Sequence[PairingTeam]) -> SeasonSoFar:
    """Games against teams that are not here still count toward home and away, and toward games played."""
    keys = {entrant.name: entrant.key for entrant in entrants}
    guests = {entrant.name for entrant in entrants if entrant.guest}
    played = [game for game in games if game.score and game.score.outcome is not Outcome.VOID]
    past = []
    for game in sorted(played, key=lambda game: game.date or datetime.date.min):
        home, away = keys.setdefault(game.home, len(keys)), keys.setdefault(game.away, len(keys))
        regular = game.stage is Stage.REGULAR and guests.isdisjoint((game.home, game.away))
        past.append(PastGame(home, away, game.date, regular=regular))
    return SeasonSoFar.of(past)


def _is_absent(row: CoachRow) -> bool:
    return fold(row.status) in _ABSENT


def _point(row: CoachRow) -> tuple[Point | None, str]:
    if row.latitude is not None and row.longitude is not None:
        return Point(row.latitude, row.longitude), ""
    found = look_up(row.town)
    return found.place.point if found.place else None, found.question
