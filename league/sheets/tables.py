"""Finding the table in a sheet: its header among the title rows, and its records among notes and totals."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from league.sheets.cells import fold, is_blank, number, words
from league.sheets.grid import MAX_COLUMNS, Notice, Sheet, SheetError, SheetRow, column_letter, quoted
from league.sheets.reading import pick_sheets

#: Each column's key, and the other headings that it goes by, best first.
Aliases = Mapping[str, Sequence[str]]

HEADER_SEARCH_ROWS = 100
BRACKETS = re.compile(r"[(\[][^()\[\]]*[)\]]")
TOTALS = frozenset(
    {"total", "totals", "grandtotal", "subtotal", "sum", "average", "averages", "avg", "mean", "count"}
    | {"summe", "gesamt", "totale", "totaal", "totales", "totaux", "suma", "razem", "итого"}
)
LETTERS = {column_letter(index): index for index in range(MAX_COLUMNS)}


class MissingColumnsError(SheetError):
    """The headings do not identify every needed column. A page can show `sheet` and ask which column is which."""

    def __init__(
        self,
        message: str,
        sheet: Sheet,
        header: SheetRow,
        found: Mapping[str, int] | None = None,
        missing: Sequence[str] = (),
    ) -> None:
        super().__init__(message, header.number or None)
        self.found = found or {}
        self.missing = missing
        self.sheet = sheet
        self.header = header


@dataclass(frozen=True, slots=True)
class TableRow:
    number: int
    values: Mapping[str, str]

    def __getitem__(self, key: str) -> str:
        """Empty where the sheet has no such column."""
        return self.values.get(key, "")


@dataclass(frozen=True, slots=True)
class SheetTable:
    sheet: Sheet
    header: SheetRow
    #: Where each column that was found is.
    columns: Mapping[str, int]
    records: Sequence[TableRow]
    notices: Sequence[Notice]

    def heading(self, key: str) -> str:
        """As the sheet spells it, with any unit: "Weight (oz)"."""
        return self.header.cell(self.columns.get(key))


class Vocabulary:
    """Tells which column a heading names. Case, accents, punctuation and anything in brackets make no difference."""

    def __init__(self, aliases: Aliases) -> None:
        self.known: dict[str, tuple[str, int]] = {}
        for key, names in aliases.items():
            for rank, name in enumerate((key, *names)):
                self.known.setdefault(fold(name), (key, rank))
        self.known.pop("", None)

    def look_up(self, heading: str) -> tuple[str, int] | None:
        """The column's key and how good a name this is for it (0 is best)."""
        return self.known.get(fold(heading)) or self.known.get(fold(BRACKETS.sub("", heading)))

    def match(self, headings: Sequence[str]) -> dict[str, int]:
        found = [(known[1], index, known[0]) for index, text in enumerate(headings) if (known := self.look_up(text))]
        return {key: index for _, index, key in sorted(found, reverse=True)}


def find_table(
    sheets: Sequence[Sheet],
    aliases: Aliases,
    *,
    required: Sequence[str] = (),
    chosen: Mapping[str, str] | None = None,
    sheet: str | None = None,
) -> SheetTable:
    """The table whose header names the most columns. `chosen` gives a heading, letter or number for a key."""
    vocabulary = Vocabulary(aliases)
    offered = pick_sheets(sheets, sheet)
    candidates = [
        (candidate, row, with_chosen(vocabulary.match(row.cells), row, chosen or {}))
        for candidate in offered
        for row in candidate.rows[:HEADER_SEARCH_ROWS]
    ]
    found, header, columns = max(
        candidates, key=lambda each: (set(required) <= each[2].keys(), len(each[2]), len(each[1].filled) > 1)
    )
    check_chosen(found, header, chosen or {})
    if missing := [key for key in required or list(aliases)[: not columns] if key not in columns]:
        message = f"There is no column for {' or '.join(missing)}. The headings here are {headings_of(header)}."
        raise MissingColumnsError(message, found, header, columns)
    notices = [*found.notices, *other_sheets(offered, found), *_doubled(header, columns)]
    if not vocabulary.match(header.cells):
        notices.append(Notice(f"Used as the row of headings: {quoted(header.text)}.", header.number))
    records = _records((row for row in found.rows if row.number > header.number), header, columns, notices)
    return SheetTable(found, header, columns, records, notices)


def locate(header: SheetRow, wanted: str) -> int | None:
    """A column by its heading, else by its letter or its number (from 1). `#3` is the third, whatever the headings."""
    if re.fullmatch(r"#\d+", wanted):
        return position(wanted)
    folded = [fold(cell) for cell in header.cells]
    if wanted in header.cells:
        return header.cells.index(wanted)
    if fold(wanted) and fold(wanted) in folded:
        return folded.index(fold(wanted))
    return position(wanted)


def position(wanted: str) -> int | None:
    if re.fullmatch(r"#?[1-9][0-9]{0,2}", wanted):
        return int(wanted.removeprefix("#")) - 1
    return LETTERS.get(wanted.upper()) if len(wanted) == 1 or wanted.isupper() else None


def with_chosen(columns: Mapping[str, int], header: SheetRow, chosen: Mapping[str, str]) -> dict[str, int]:
    """The person's choices override the headings. An empty choice means that there is no such column."""
    placed = {key: index for key, wanted in chosen.items() if wanted and (index := locate(header, wanted)) is not None}
    return {key: index for key, index in columns.items() if key not in chosen and index not in placed.values()} | placed


def check_chosen(sheet: Sheet, header: SheetRow, chosen: Mapping[str, str]) -> None:
    width = max(len(row.cells) for row in sheet.rows)
    taken: dict[int, str] = {}
    for key, wanted in chosen.items():
        if not wanted:
            continue
        index = locate(header, wanted)
        if index is None or index >= width:
            message = f"There is no column {quoted(wanted)}. The headings here are {headings_of(header)}."
            raise MissingColumnsError(message, sheet, header)
        if taken.setdefault(index, key) != key:
            message = f"Column {quoted(wanted)} cannot be both {taken[index]} and {key}."
            raise MissingColumnsError(message, sheet, header)


def headings_of(header: SheetRow) -> str:
    return ", ".join(quoted(cell) for cell in header.filled[:20])


def other_sheets(sheets: Sequence[Sheet], read: Sheet) -> list[Notice]:
    others = ", ".join(quoted(sheet.name) for sheet in sheets[:20] if sheet.name != read.name)
    return [Notice(f"Only the sheet {quoted(read.name)} was read, not {others}.")] if others else []


def is_total(row: SheetRow) -> bool:
    """A label such as "Total", and beside it nothing but numbers."""
    label, *rest = row.filled
    is_label = fold(label) in TOTALS or (label.endswith(":") and not TOTALS.isdisjoint(words(label)))
    return is_label and all(is_blank(cell) or number(cell) is not None for cell in rest)


def repeats_header(header: SheetRow, row: SheetRow) -> bool:
    pairs = zip(row.cells, header.cells, strict=False)
    same = sum(bool(cell) and fold(cell) == fold(heading) for cell, heading in pairs)
    return same > len(header.filled) / 2 and same > len(row.filled) / 2


def _doubled(header: SheetRow, columns: Mapping[str, int]) -> list[Notice]:
    folded = [fold(cell) for cell in header.cells]
    return [
        Notice(f"Two columns are named {quoted(header.cell(index))}; {column_letter(index)} was read.", header.number)
        for index in columns.values()
        if header.cell(index) and folded.count(folded[index]) > 1
    ]


def _is_note(row: SheetRow, header: SheetRow) -> bool:
    """A lone sentence. A lone name or number is a record with its other cells empty."""
    text = row.text
    if len(row.filled) > 1:
        return False
    marked = text.startswith(("# ", "* ", "//")) or bool(re.match(r"[^\W\d][\w ]*:(\s|$)", text))
    return marked or (len(header.filled) > 1 and len(text.split()) > 5)


def _records(
    rows: Iterable[SheetRow], header: SheetRow, columns: Mapping[str, int], notices: list[Notice]
) -> list[TableRow]:
    records = []
    for row in rows:
        values = {key: row.cell(index) for key, index in columns.items()}
        if repeats_header(header, row) or all(is_blank(cell) for cell in row.cells):
            continue
        if is_total(row) or _is_note(row, header) or not any(values.values()):
            notices.append(Notice(f"Left out as a note or a total: {quoted(row.text)}.", row.number))
        else:
            records.append(TableRow(row.number, values))
    return records
