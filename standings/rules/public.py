"""The standings as plain data, the same for the command line, the API and the stored table."""

from typing import NotRequired, TypedDict

from standings.rules.breakdown import Section, rank_breakdown
from standings.rules.table import Row, Table


class PublicRow(TypedDict):
    rank: int
    team: str
    played: int
    wins: int
    losses: int
    ties: int
    penalty: int
    adjustment: int
    points: int
    strength_of_schedule: int
    points_for: int
    points_against: int
    point_difference: int
    shares_rank: bool
    seed: int | None
    qualifying: str
    withdrawn: bool
    form: list[str]
    explanation: str
    working: NotRequired[list[Section]]


def public_rows(table: Table, *, with_working: bool = False) -> list[PublicRow]:
    rows = [public_row(row) for row in table.rows]
    if with_working:
        for public, row in zip(rows, table.rows, strict=True):
            public["working"] = rank_breakdown(table, row)
    return rows


def public_row(row: Row) -> PublicRow:
    tally = row.tally
    return {
        "rank": row.rank,
        "team": tally.team.name,
        "played": tally.played,
        "wins": tally.wins,
        "losses": tally.losses,
        "ties": tally.ties,
        "penalty": tally.penalty,
        "adjustment": tally.adjustment,
        "points": tally.points,
        "strength_of_schedule": tally.strength_of_schedule,
        "points_for": tally.points_for,
        "points_against": tally.points_against,
        "point_difference": tally.point_difference,
        "shares_rank": row.shares_rank,
        "seed": row.seed,
        "qualifying": row.qualifying.value,
        "withdrawn": tally.team.withdrawn,
        "form": tally.form(),
        "explanation": row.explanation,
    }
