"""Reading a roster from a spreadsheet, and writing one."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal

from equipment.rules.measures import MEASURES
from equipment.rules.readings import Unit, plain, read, unit_sizes
from equipment.rules.sheet_sections import KIND_NAMED, SIDE_NAMED, SheetSection, section_at, sections_of
from league.rules.names import name_key, tidy
from league.rules.players import MEASUREMENTS, TEXT_LENGTHS, PlayerDetails, SideOfBall, read_number
from league.sheets import cells
from league.sheets.grid import Notice, Sheet, SheetError, quoted
from league.sheets.tables import Aliases, MissingColumnsError, SheetTable, TableRow, find_table

PUBLIC_HEADER = ("number", "side", "kind", "jersey", "name", "position", "maker", "base_notes")
HEADER = (*PUBLIC_HEADER, *MEASUREMENTS)

_MEASUREMENT_NAMES = {
    "weight_g": ("weight", "wt", "mass", "total weight", "weight with base"),
    "height_mm": ("height", "ht"),
    "span_mm": ("span", "arm span", "wingspan"),
    "platform_length_mm": ("platform length", "platform l", "length"),
    "platform_width_mm": ("platform width", "platform w", "width"),
    "overhang_mm": ("overhang",),
    "device_mm": ("device", "passing device", "device height"),
    "apex_mm": ("apex", "release point", "release", "release height"),
    "strip_mm": ("strip", "rubber strip"),
}
COLUMNS: Aliases = {
    "number": ("jersey number", "player number", "uniform number", "jersey no", "no", "num", "nr", "#"),
    "side": ("unit", "squad", "side of ball", "offense defense", "o d"),
    "kind": ("type", "figure type", "figure kind"),
    "jersey": ("jersey colour", "jersey color", "uniform", "colour", "color"),
    "name": ("player", "player name"),
    "position": ("pos",),
    "maker": ("manufacturer", "brand", "make", "figure maker"),
    "base_notes": ("base", "notes", "note"),
    "team": ("team name",),
} | {
    key: [
        f"{name}{gap}{unit}"
        for name in names
        for unit in ("", *unit_sizes(MEASURES[key].unit))
        for gap in (" ", " in ")
    ]
    for key, names in _MEASUREMENT_NAMES.items()
}

#: Headings to try if the sheet has no number column. One is used only if its column holds numbers.
_ALSO_THE_NUMBER = ("jersey", "uniform", "player", "figure")


@dataclass(frozen=True, slots=True)
class RosterFile:
    players: Sequence[PlayerDetails]
    #: The row of the sheet that each player came from.
    rows: Sequence[int]
    notices: Sequence[Notice]
    #: The details that the sheet has a column for. An import leaves the others unchanged.
    given: frozenset[str]
    table: SheetTable


def sheet_row(player: PlayerDetails, header: Sequence[str] = HEADER) -> list[str | Decimal | None]:
    values = [getattr(player, key) for key in header]
    return [Decimal(plain(value)) if isinstance(value, Decimal) else value and str(value) for value in values]


def read_roster(
    sheets: Sequence[Sheet], *, team: str = "", chosen: Mapping[str, str] | None = None, sheet: str | None = None
) -> RosterFile:
    """From a sheet that holds several teams, `team` picks one."""
    table = _find_players(sheets, chosen or {}, sheet)
    sections = sections_of(table)
    notices = [*(notice for notice in table.notices if notice.row not in sections), *_unread_columns(table)]
    table, units = _take_units(table)
    players, rows = [], []
    for record in _of_one_team(table, team, notices):
        if record.number in sections:
            continue
        if label := _lone_label(record):
            notices.append(Notice(f"Skipped as a note: {quoted(label)}.", record.number))
            continue
        try:
            players.append(_player(record, units, section_at(record.number, sections)))
        except ValueError as error:
            raise SheetError(str(error), record.number) from error
        rows.append(record.number)
    if not players:
        raise SheetError("There are no players under the headings.", table.header.number)
    given = _given(table, players)
    return RosterFile(players, rows, [*notices, *_assumptions(players, given)], given, table)


def _find_players(sheets: Sequence[Sheet], chosen: Mapping[str, str], sheet: str | None) -> SheetTable:
    def find(columns: Aliases) -> SheetTable:
        return find_table(sheets, columns, required=["number"], chosen=chosen, sheet=sheet)

    try:
        return find(COLUMNS)
    except MissingColumnsError:
        for heading in _ALSO_THE_NUMBER:
            with suppress(MissingColumnsError):
                table = find({**COLUMNS, "number": [heading]})
                if any(_is_number(record["number"]) for record in table.records):
                    return table
        raise


def _unread_columns(table: SheetTable) -> list[Notice]:
    read_from = set(table.columns.values())
    unread = [quoted(heading) for index, heading in enumerate(table.header.cells) if heading and index not in read_from]
    return [Notice(f"These columns were not read: {', '.join(unread[:20])}.")] if unread else []


def _given(table: SheetTable, players: Sequence[PlayerDetails]) -> frozenset[str]:
    by_section = {
        key for key in ("side", "kind") for player in players if getattr(player, key) != getattr(SheetSection(), key)
    }
    return frozenset({*table.columns, *by_section} - {"team"})


def _assumptions(players: Sequence[PlayerDetails], given: frozenset[str]) -> Iterator[Notice]:
    if "kind" not in given:
        yield Notice("There is no column for kind, so everyone counts as a regular figure.")
    if "side" not in given:
        yield Notice("There is no column for side, so everyone counts as special teams.")
    if any(sum(player.number == "0" and player.side is side for player in players) > 1 for side in SideOfBall):
        yield Notice("0 is listed twice on one side. If one is 00, type it as '00 to keep both digits.")


def _take_units(table: SheetTable) -> tuple[SheetTable, dict[str, str]]:
    """Each measurement's unit, from its heading or from a row of units just below."""
    below = table.records[0] if table.records else TableRow(0, {})
    has_units = any(_unit_of(below[key], MEASURES[key].unit) for key in MEASUREMENTS)
    if has_units and not any(letter.isdigit() for text in below.values.values() for letter in text):
        table = replace(table, records=table.records[1:])
    else:
        below = TableRow(0, {})
    usual = {key: MEASURES[key].unit for key in MEASUREMENTS}
    return table, {
        key: _unit_of(below[key], unit) or _unit_of(table.heading(key), unit) or unit for key, unit in usual.items()
    }


def _of_one_team(table: SheetTable, team: str, notices: list[Notice]) -> Sequence[TableRow]:
    named = [record for record in table.records if record["team"] and not _lone_label(record)]
    teams = {name_key(record["team"]): record["team"] for record in named}
    wanted = name_key(team)
    if len(teams) <= 1:
        if team and teams and wanted not in teams:
            notices.append(Notice(f"This is the roster of {quoted(named[0]['team'])}, not of {quoted(team)}."))
        return table.records
    if wanted not in teams:
        listed = ", ".join(quoted(name) for name in list(teams.values())[:20])
        advice = f"None of them is {quoted(team)}." if team else "Name one with --team."
        raise SheetError(f"This sheet holds several teams: {listed}. {advice}")
    if unnamed := [record for record in table.records if not record["team"] and not _lone_label(record)]:
        raise SheetError("This sheet holds several teams, and this row names none.", unnamed[0].number)
    notices.append(Notice(f"The sheet holds {len(teams)} teams. Only {quoted(teams[wanted])} was read."))
    return [record for record in named if name_key(record["team"]) == wanted]


def _lone_label(record: TableRow) -> str:
    """A row that holds only some words, such as "Defense" or "Checked by Pat"."""
    filled = [text for text in record.values.values() if text]
    return filled[0] if len(filled) == 1 and filled[0][0].isalpha() and not _is_number(record["number"]) else ""


def _is_number(text: str) -> bool:
    try:
        read_number(text)
    except ValueError:
        return False
    return True


def _player(record: TableRow, units: Mapping[str, str], section: SheetSection) -> PlayerDetails:
    if cells.is_blank(record["number"]):
        raise ValueError("This player has no number. Every figure needs one.")
    side = section.side if cells.is_blank(record["side"]) else SIDE_NAMED.get(cells.fold(record["side"]))
    if side is None:
        raise ValueError(f"{quoted(record['side'])} is not a side. Use offense, defense or special.")
    kind = section.kind if cells.is_blank(record["kind"]) else KIND_NAMED.get(cells.fold(record["kind"]))
    if kind is None:
        raise ValueError(f"{quoted(record['kind'])} is not a kind. Use regular, stationary, passer or kicker.")
    texts = {key: _text(record, key) for key in TEXT_LENGTHS}
    measured = {key: _measurement(record[key], key, units[key]) for key in MEASUREMENTS if record[key]}
    return PlayerDetails(read_number(record["number"]), side, kind, **texts, **measured)  # type: ignore[arg-type]


def _text(record: TableRow, key: str) -> str:
    text = tidy(record[key])
    if len(text) > TEXT_LENGTHS[key]:
        raise ValueError(f"The {key.replace('_', ' ')} {quoted(text)} is over {TEXT_LENGTHS[key]} characters long.")
    return "" if key == "jersey" and cells.is_blank(text) else text


def _measurement(text: str, key: str, unit: str) -> Decimal | None:
    if cells.is_blank(text):
        return None
    measure = MEASURES[key]
    if (bare := cells.number(text)) is not None:
        text = plain(bare)
    if text[-1].isdigit():
        text = f"{text} {unit}"
    try:
        return read(text, measure.unit)
    except ValueError as error:
        raise ValueError(f"{measure.label}: {error}") from error


def _unit_of(heading: str, usual: Unit) -> str:
    """A heading such as "Weight (oz)" gives its unit. One that we do not convert is kept, so that it is refused."""
    last = "".join(cells.words(heading)[-1:])
    if last in unit_sizes(usual) or last in ("kg", "mg", "lb", "lbs", "ct", "gn", "m", "ft"):
        return last
    return "in" if '"' in heading and usual is not Unit.GRAM else ""
