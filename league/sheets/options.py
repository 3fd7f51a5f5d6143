"""The flags that every command which reads a sheet takes."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterable

from league.sheets.cells import fold


def add_sheet_options(parser: ArgumentParser, keys: Iterable[str]) -> None:
    """`--column` gathers (key, heading) pairs, and `--sheet` a name or number."""
    known = {fold(key): key for key in keys}
    listed = ", ".join(known.values())

    def column(text: str) -> tuple[str, str]:
        key, equals, heading = text.partition("=")
        if not equals or fold(key) not in known:
            raise ArgumentTypeError(f"write KEY=HEADING, where KEY is one of {listed}")
        return known[fold(key)], heading.strip()

    parser.add_argument(
        "--column",
        type=column,
        action="append",
        default=[],
        metavar="KEY=HEADING",
        help=f"which column holds what, by heading, letter or number; may be repeated. Keys: {listed}",
    )
    parser.add_argument("--sheet", help="the sheet of a workbook to read, by name or number")
