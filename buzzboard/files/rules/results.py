"""A results file, in whatever layout, to games and a list of everything doubtful about it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime

from buzzboard.files.rules import names
from buzzboard.files.rules.calendar import carry_dates_down, date_games, several_seasons
from buzzboard.files.rules.model import Choices, GameRow, Known, NearMiss, ResultsFile
from buzzboard.files.rules.repeats import number_meetings, settle_repeats
from buzzboard.files.rules.sides import join_sides
from buzzboard.files.rules.walk import Walk
from games.rules.scores import IMPOSSIBLE_TOTAL, Stage
from league.rules.progress import begin_step
from league.sheets.dates import within_year, year_in
from league.sheets.grid import Notice, Sheet, SheetError, about_rows, by_row, quoted
from league.sheets.reading import pick_sheets
from league.sheets.tables import MissingColumnsError, other_sheets

MAX_NAMES = 5_000
MOST_SHEETS_TRIED = 50


def read_results(sheets: Sequence[Sheet], choices: Choices | None = None, *, known: Known | None = None) -> ResultsFile:
    """A caller must look at the answer's `problems` as well as its `notices`."""
    choices, known = choices or Choices(), known or Known()
    begin_step("Reading the file", 5, 45)
    offered = pick_sheets(sheets, choices.sheet)
    walk = _first_with_games(offered, choices)
    sheet, header, layout = walk.sheet, walk.first_header, walk.first_layout
    notices = [*sheet.notices, *other_sheets(offered, sheet), *walk.notices, *_date(walk, choices, known)]
    notices += [Notice(doubt, header.number or None) for doubt in layout.doubts]
    games = _within(walk.games, choices, notices)
    if len({name for game in games for name in (game.home, game.away)}) > MAX_NAMES:
        raise SheetError(f"The file is over the limit of {MAX_NAMES:,} names of teams.")
    if not layout.is_export:
        notices += names.strip_marks(games)
    names.unify(games, known.teams)
    misses = names.near_misses(games, set(known.teams))
    rows = _rows_by_name(games)
    became = names.merge(games, choices.merges, known)
    notices += _name_doubts(rows, misses, became)
    alone = [Notice(f"{game.home} cannot play itself.", game.row) for game in games if game.home == game.away]
    games, repeats = settle_repeats([game for game in games if game.home != game.away], layout.pairing, choices.repeats)
    number_meetings(games)
    notices += [*repeats, *several_seasons(games), *_oddities(games)]
    return ResultsFile(
        games, by_row(notices), by_row(walk.problems + alone), misses, became, sheet, header, layout.columns
    )


def _first_with_games(sheets: Sequence[Sheet], choices: Choices) -> Walk:
    """A workbook may open on its standings or its fixtures, with the results on a later sheet."""
    walks, refusals = [], []
    for sheet in sheets[:MOST_SHEETS_TRIED]:
        try:
            walk = Walk(sheet, choices.columns)
        except MissingColumnsError as error:
            refusals.append(error)
            continue
        if walk.problems or any(game.score for game in walk.games):
            return walk
        walks.append(walk)
    if not walks:
        for joined in filter(None, map(join_sides, sheets[:MOST_SHEETS_TRIED])):
            with suppress(MissingColumnsError):
                return Walk(joined, choices.columns)
        raise max(refusals, key=lambda error: len(error.sheet.rows))
    walk = max(walks, key=lambda each: len(each.games))
    if not walk.games:
        raise SheetError("There are no games under the headings.", walk.header.number or None)
    return walk


def _date(walk: Walk, choices: Choices, known: Known) -> list[Notice]:
    titles = " ".join([*(row.text for row in walk.titles), walk.sheet.name])
    year = year_in(titles)
    near = within_year(year) if year else known.opening_day or within_year(datetime.now(UTC).year)
    may_carry = "date" in walk.layout.columns and not walk.layout.is_export
    cells, notices = carry_dates_down(walk.dates) if may_carry else (walk.dates, [])
    return notices + date_games(walk.games, cells, near, choices.date_order)


def _within(games: list[GameRow], choices: Choices, notices: list[Notice]) -> list[GameRow]:
    first, last = choices.first_day, choices.last_day
    if not first and not last:
        return games
    inside = {game.row for game in games if game.date and (first or game.date) <= game.date <= (last or game.date)}
    if outside := [game.row for game in games if game.row not in inside]:
        notices.append(about_rows("Left out, as not within the dates asked for", outside))
    return [game for game in games if game.row in inside]


def _oddities(games: Sequence[GameRow]) -> list[Notice]:
    notices = []
    if ones := [game.row for game in games if game.score and IMPOSSIBLE_TOTAL in (game.score.home, game.score.away)]:
        message = f"A score of {IMPOSSIBLE_TOTAL} cannot happen in miniature football; counted as it is"
        notices.append(about_rows(message, ones))
    if unplayed := [game.row for game in games if game.score is None]:
        notices.append(about_rows("No score; read as not yet played", unplayed))
    if games and all(game.stage is not Stage.REGULAR for game in games):
        notices.append(Notice("Every game was read as a playoff or exhibition game, so none counts in the standings."))
    return notices


def _rows_by_name(games: Sequence[GameRow]) -> dict[str, list[int]]:
    rows: dict[str, list[int]] = {}
    for game in games:
        rows.setdefault(game.home, []).append(game.row)
        rows.setdefault(game.away, []).append(game.row)
    return rows


def _name_doubts(rows: Mapping[str, list[int]], misses: Sequence[NearMiss], became: Mapping[str, str]) -> list[Notice]:
    told = {
        miss.name: f"may be {quoted(miss.likely)}; kept apart"
        for miss in misses
        if became.get(miss.likely) != miss.name
    }
    told |= {name: f"was read as {quoted(team)}" for name, team in became.items() if name != team}
    return [about_rows(f"{quoted(name)} {what}", rows[name]) for name, what in told.items()]
