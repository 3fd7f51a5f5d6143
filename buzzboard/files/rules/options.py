"""The flags of the commands that read a results file, and the lines that they print about it."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Mapping
from datetime import date
from typing import Any

from buzzboard.files.rules.model import COLUMN_KEYS, Choices, Repeats, ResultsFile
from league.rules.wording import counted
from league.sheets.dates import DateOrder
from league.sheets.grid import SheetError
from league.sheets.options import add_sheet_options
from league.sheets.tables import MissingColumnsError


def add_results_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a CSV, TSV, xlsx, xls or ods file, or - for standard input")
    add_sheet_options(parser, COLUMN_KEYS)
    parser.add_argument(
        "--merge", type=_merge, action="append", default=[], metavar="NAME=TEAM", help="treat a name as this team"
    )
    parser.add_argument("--date-order", choices=[*map(str, DateOrder)], help="how to read dates such as 03/04/23")
    parser.add_argument("--repeats", choices=[*map(str, Repeats)], help="what to do with a game listed twice")
    parser.add_argument("--from", dest="first_day", type=_day, metavar="YYYY-MM-DD", help="leave out earlier games")
    parser.add_argument("--until", dest="last_day", type=_day, metavar="YYYY-MM-DD", help="leave out later games")
    parser.add_argument("--skip-bad-rows", action="store_true", help="skip rows that cannot be read")


def choices_from(options: Mapping[str, Any]) -> Choices:
    return Choices.of({**options, "columns": options["column"], "merges": options["merge"]})


def warning_lines(file: ResultsFile) -> list[str]:
    lines = [f"Warning: {notice}" for notice in file.notices]
    return lines + [f"Cannot read: {problem}" for problem in file.problems]


def check_rows(file: ResultsFile, options: Mapping[str, Any]) -> None:
    if file.problems and not options["skip_bad_rows"]:
        rows = counted(len(file.problems), "row")
        raise SheetError(f"Stopped, because {rows} cannot be read. Fix the file, or add --skip-bad-rows.")


def error_message(error: SheetError) -> str:
    if isinstance(error, MissingColumnsError) and error.missing:
        flags = " ".join(f"--column {key}=…" for key in error.missing)
        return f"{error} Identify each by its heading, letter or number: {flags}"
    return str(error)


def _merge(text: str) -> tuple[str, str]:
    name, _, team = text.rpartition("=")
    if not name.strip() or not team.strip():
        raise ArgumentTypeError('write NAME=TEAM, as in "Akrn=Akron"')
    return name, team


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError("write a date such as 2023-09-09") from None
