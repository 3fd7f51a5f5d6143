"""The standings as spreadsheet rows, as aligned text for a terminal, and as plain lines for a post."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

SHEET_COLUMNS = (
    "rank",
    "team",
    "played",
    "wins",
    "losses",
    "ties",
    "penalty",
    "adjustment",
    "points",
    "strength_of_schedule",
    "points_for",
    "points_against",
    "point_difference",
    "explanation",
)
TERMINAL_COLUMNS = {
    "rank": "#",
    "team": "Team",
    "wins": "W",
    "losses": "L",
    "ties": "T",
    "penalty": "Pen",
    "points": "Pts",
    "strength_of_schedule": "SoS",
    "points_for": "PF",
    "points_against": "PA",
    "explanation": "Why",
}
LEFT_ALIGNED = frozenset({"team", "explanation"})
Rows = Sequence[Mapping[str, Any]]


def sheet_rows(rows: Rows) -> list[list[Any]]:
    return [[row[column] for column in SHEET_COLUMNS] for row in rows]


def terminal_table(rows: Rows) -> str:
    lines = [TERMINAL_COLUMNS, *({key: str(row[key]) for key in TERMINAL_COLUMNS} for row in rows)]
    widths = {key: max(_width(line[key]) for line in lines) for key in TERMINAL_COLUMNS}

    def padded(key: str, text: str) -> str:
        room = " " * (widths[key] - _width(text))
        return text + room if key in LEFT_ALIGNED else room + text

    return "\n".join("  ".join(padded(key, text) for key, text in line.items()).rstrip() for line in lines)


def post_lines(rows: Rows) -> list[str]:
    """Nothing is lined up, since a post is set in a proportional font."""
    any_ties = any(row["ties"] for row in rows)
    lines = []
    for row in rows:
        record = "–".join(str(row[key]) for key in ("wins", "losses", "ties")[: 3 if any_ties else 2])
        points = f"{row['points']} {'pt' if row['points'] == 1 else 'pts'}"
        marks = ", withdrawn" if row["withdrawn"] else ""
        lines.append(f"{'T' if row['shares_rank'] else ''}{row['rank']}. {row['team']} ({record}), {points}{marks}")
    return lines


def _width(text: str) -> int:
    """Chinese, Japanese and Korean characters take two columns in a terminal."""
    return len(text) if text.isascii() else sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)
