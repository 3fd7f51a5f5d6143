"""Rows to CSV and xlsx that open cleanly in a spreadsheet, run no formulas, and read back the same."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.worksheet._write_only import WriteOnlyWorksheet

from league.rules.progress import tracked
from league.sheets.cells import FORMULA, INVISIBLE
from league.sheets.grid import column_letter

#: Pass numbers and dates as such. A str is always written as text, so "00" and "=SUM(A1)" stay as they are.
Value = str | int | float | Decimal | date | None

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
WIDEST_COLUMN = 50
MEASURED_ROWS = 200


def csv_text(header: Sequence[str], rows: Iterable[Sequence[Value]], *, line_end: str = "\n") -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator=line_end)
    writer.writerow(header)
    writer.writerows([_guarded(value) if isinstance(value, str) else value for value in row] for row in rows)
    return out.getvalue()


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[Value]]) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    return csv_text(header, rows, line_end="\r\n").encode("utf-8-sig")


def xlsx_bytes(header: Sequence[str], rows: Iterable[Sequence[Value]], *, title: str = "Sheet") -> bytes:
    listed = list(rows)
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet(re.sub(r"[\[\]:*?/\\']", " ", title)[:31])
    sheet.freeze_panes = "A2"
    for index, column in enumerate(zip(header, *listed[:MEASURED_ROWS], strict=False)):
        longest = max(len(str(value or "")) for value in column)
        sheet.column_dimensions[column_letter(index)].width = min(max(longest, 10) + 2, WIDEST_COLUMN)
    headings = [_text_cell(sheet, heading) for heading in header]
    for cell in headings:
        cell.font = Font(bold=True)
    sheet.append(headings)
    for row in tracked(listed, len(listed)):
        sheet.append(
            [(_text_cell(sheet, value) if value else None) if isinstance(value, str) else value for value in row]
        )
    out = io.BytesIO()
    workbook.save(out)
    return out.getvalue()


def _printable(text: str) -> str:
    return INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n").strip()


def _guarded(text: str) -> str:
    text = _printable(text)
    return f"'{text}" if FORMULA.match(text) else text


def _text_cell(sheet: WriteOnlyWorksheet, text: str) -> Cell:
    # A cell marked as text needs no apostrophe, unless reading would take one off or unwrap it.
    cell = WriteOnlyCell(sheet, _guarded(text) if text.lstrip().startswith(("'", '="')) else _printable(text))
    cell.data_type = "s"
    if FORMULA.match(text):
        cell.quotePrefix = True
    return cell
