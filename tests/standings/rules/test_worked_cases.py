import pytest

from standings.rules.public import public_rows
from standings.rules.table import compute_table
from tests.standings.rules.ledgers import worked_case

CASES = [
    "early-endings",
    "forfeits",
    "games-that-do-not-count",
    "head-to-head-before-points",
    "not-all-met",
    "opponent-met-twice",
    "points-not-percentage",
    "restart",
    "schedule-before-head-to-head",
    "shared-rank",
    "split-series",
    "sweep",
    "three-way-circle",
]


@pytest.mark.parametrize("name", [*(f"cases/standings/{case}" for case in CASES), "data/nfl-2022"])
def test_a_worked_season_gives_its_table(name):
    ledger, expected = worked_case(name)
    rows = [{key: row[key] for key in expected[0]} for row in public_rows(compute_table(ledger), with_working=True)]
    assert rows == sorted(expected, key=lambda row: (row["rank"], row["team"]))
