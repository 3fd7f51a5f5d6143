"""Turns a sheet that has two rows per game, one for each team, into one with a row per game."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from buzzboard.files.rules.columns import VERSUS, columns_under
from buzzboard.files.rules.header import SAMPLE_ROWS, holds_scores
from buzzboard.files.rules.headings import OTHERS, SideNaming
from buzzboard.files.rules.layout import Column, meanings, venue_column
from buzzboard.files.rules.score_cells import looks_like_number
from league.rules.names import name_key
from league.sheets.grid import Notice, Sheet, SheetError, SheetRow, quoted
from league.sheets.tables import HEADER_SEARCH_ROWS, is_total, repeats_header


@dataclass(frozen=True, slots=True)
class TeamRow:
    row: SheetRow
    team: str
    points: str
    #: These are empty where the sheet does not have them.
    opponent: str
    date: str
    number: str


def join_sides(sheet: Sheet) -> Sheet | None:
    """None unless the sheet itself shows which rows belong together. The second row adds two columns to the first."""
    top = sheet.rows[:HEADER_SEARCH_ROWS]
    start = next((index for index, row in enumerate(top) if holds_scores(row)), 0)
    header = next((row for row in reversed(top[:start]) if len(row.filled) > 1), None)
    if header is None:
        return None
    columns = columns_under(header.cells, sheet.rows[start : start + SAMPLE_ROWS])
    team, points, opponent = _column(columns, None), _points(columns), _column(columns, 1)
    if team is None or points is None or _names_teams_twice(columns, team, opponent):
        return None
    others = OTHERS.match(header.cells)
    places = (team.index, points.index, opponent.index if opponent else None, others.get("date"), others.get("number"))
    body = [row for row in sheet.rows[start:] if row.cell(team.index) and len(row.filled) > 1]
    body = [row for row in body if not repeats_header(header, row) and not is_total(row)]
    sides = [TeamRow(row, *map(row.cell, places)) for row in body]
    _, venue = venue_column(columns) or ("", None)
    pairs = _pairs(sides, has_venues=venue is not None)
    if not pairs:
        return None
    width = max(len(row.cells) for row in sheet.rows)
    renamed = {column.index: f"{column.heading}, not read" for column in _misleading(columns, opponent)}
    renamed |= {team.index: "Team", points.index: "Final score"}
    renamed |= {} if venue is None else {venue: header.cell(venue)}
    headings = [*(renamed.get(index, header.cell(index)) for index in range(width)), "Opponent", "Opponent final score"]
    rows = {row.number: headings if repeats_header(header, row) else [*row.cells] for row in sheet.rows}
    for first, second in pairs:
        # Details such as the date may be on either team's row.
        cells = [
            first.row.cell(index) or ("" if index in renamed else second.row.cell(index)) for index in range(width)
        ]
        rows[first.row.number] = [*cells, second.team, second.points]
        del rows[second.row.number]
    one, two = (side.row.number for side in pairs[0])
    notice = Notice(f"Each team has its own row, so rows {one} and {two} were read as one game, and so on.", one)
    joined = [SheetRow(number, tuple(cells)) for number, cells in rows.items()]
    return replace(sheet, rows=joined, notices=(*sheet.notices, notice))


def _misleading(columns: Sequence[Column], opponent: Column | None) -> list[Column]:
    """Columns that could be mistaken for the two added ones, such as the quarters "1st" and "2nd"."""
    known = [column for naming in SideNaming for column, _ in meanings(columns, naming)]
    return [column for column in known if column is opponent or column.mostly(looks_like_number)]


def _column(columns: Sequence[Column], side: int | None) -> Column | None:
    known = meanings(columns, SideNaming.TEAM_OPPONENT)
    found = [column for column, meant in known if not meant.is_score and meant.side == side]
    return min(found, key=lambda column: column.mostly(looks_like_number), default=None)


def _points(columns: Sequence[Column]) -> Column | None:
    scores = (each for each, meant in meanings(columns, SideNaming.TEAM_OPPONENT) if meant.is_score and meant.side != 1)
    return next((column for column in scores if column.mostly(looks_like_number)), None)


def _names_teams_twice(columns: Sequence[Column], team: Column, opponent: Column | None) -> bool:
    """Whether another column holds team names too. If so, each row is a whole game under unknown headings."""
    teams = set(team.values)
    rest = [each for each in columns if each not in (team, opponent) and not each.mostly(looks_like_number)]
    return any(each.values != team.values and not teams.isdisjoint(each.values) for each in rest)


def _pairs(sides: Sequence[TeamRow], *, has_venues: bool) -> list[tuple[TeamRow, TeamRow]]:
    games = _grouped(sides, has_venues=has_venues)
    odd = [game for game in games if len(game) != 2 or name_key(game[0].team) == name_key(game[1].team)]
    if len(games) < 2 or len(odd) * 2 >= len(games):
        return []
    if odd:
        row = odd[0][0].row
        raise SheetError(f"Each team has its own row, but no opponent goes with {quoted(row.text)}.", row.number)
    return [(first, second) for first, second in games]


def _grouped(sides: Sequence[TeamRow], *, has_venues: bool) -> list[list[TeamRow]]:
    """Groups rows into games by their teams, by game number, or else by dates, blank rows and home/away marks."""
    games: dict[Hashable, list[TeamRow]] = defaultdict(list)
    if all(side.opponent for side in sides):
        met: dict[Hashable, int] = defaultdict(int)
        for side in sides:
            team, opponent = name_key(side.team), name_key(VERSUS.split(f" {side.opponent}")[-1].strip(" @"))
            met[side.date, team, opponent] += 1
            games[side.date, frozenset((team, opponent)), met[side.date, team, opponent]].append(side)
    elif sides[0].number:
        date = number = ""
        for side in sides:
            date, number = side.date or date, side.number or number
            games[date, number].append(side)
    else:
        game, dates_once = 0, not all(side.date for side in sides)
        for before, side in pairwise([sides[0], *sides]):
            new_date = bool(side.date) and side is not before and (dates_once or side.date != before.date)
            game += new_date or side.row.number > before.row.number + 1 or (has_venues and len(games[game]) == 2)
            games[game].append(side)
    return list(games.values())
