"""Tables in HTML or Excel's old XML, which is what many sites' "xls" downloads hold."""

import re
from html.parser import HTMLParser

from league.rules.names import tidy
from league.sheets.cells import whole_number
from league.sheets.delimited import numbered
from league.sheets.grid import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, TOO_MANY_CELLS, TOO_MANY_ROWS, Sheet, SheetError

LONGEST_CELL = 2_000
ROWS = frozenset({"tr", "row"})
CELLS = frozenset({"td", "th", "cell"})
UNSEEN = frozenset({"script", "style", "sup", "comment"})
START = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|meta|body|div|style|table)\b", re.IGNORECASE)


def is_markup(text: str) -> bool:
    return bool(START.match(text))


def read_markup(text: str) -> list[Sheet]:
    parser = TableParser()
    try:
        parser.feed(text)
    except AssertionError:  # how HTMLParser reports a broken declaration
        raise SheetError("This web page is damaged. Copy its table and paste it instead.") from None
    sheets = [Sheet(name, rows) for name, records in parser.tables if (rows := numbered(records))]
    if not sheets:
        raise SheetError("This is a web page or XML with no table in it. Save the sheet as CSV or xlsx and try again.")
    return sheets


class TableParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[tuple[str, list[list[str]]]] = []
        self.next_name = ""
        self.open_cell: int | None = None
        self.unseen = False
        self.rows = self.cells = 0
        #: Cells that reach down into later rows: column -> (the last row they reach, the row they began in).
        self.spans: dict[int, tuple[int, list[str]]] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name.removeprefix("ss:"): value or "" for name, value in attrs}
        if tag == "worksheet":
            self.next_name = values.get("name", "")
        elif tag == "table":
            self.tables.append((self.next_name or f"Table {len(self.tables) + 1}", []))
            self.open_cell, self.spans = None, {}
        elif tag in ROWS and self.tables:
            self.tables[-1][1].append([])
            self.open_cell = None
            self.rows += 1
        elif tag in CELLS and self.tables and self.tables[-1][1]:
            self.start_cell(self.tables[-1][1][-1], values)
        elif tag in UNSEEN:
            self.unseen = True
        elif tag == "br":
            self.handle_data(" ")
        if self.rows > MAX_ROWS or self.cells > MAX_CELLS:
            raise SheetError(TOO_MANY_ROWS if self.rows > MAX_ROWS else TOO_MANY_CELLS)

    def start_cell(self, record: list[str], values: dict[str, str]) -> None:
        def count(name: str) -> int:
            return min(whole_number(values.get(name, "")) or 0, MAX_COLUMNS)

        before = len(record)
        while (span := self.spans.get(len(record))) and span[0] >= self.rows:
            record.append(span[1][len(record)])
        record.extend([""] * (count("index") - 1 - len(record)))
        self.open_cell = len(record)
        if count("rowspan") > 1:
            self.spans[self.open_cell] = (self.rows + count("rowspan") - 1, record)
        record.extend([""] * max(count("colspan"), count("mergeacross") + 1, 1))
        self.cells += len(record) - before

    def handle_endtag(self, tag: str) -> None:
        if tag in UNSEEN:
            self.unseen = False
        elif tag in CELLS and self.open_cell is not None:
            record = self.tables[-1][1][-1]
            record[self.open_cell] = tidy(record[self.open_cell])
            self.open_cell = None

    def handle_data(self, data: str) -> None:
        if self.open_cell is not None and not self.unseen:
            record = self.tables[-1][1][-1]
            record[self.open_cell] = (record[self.open_cell] + data)[:LONGEST_CELL]
