import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from equipment.rules.roster_sheet import HEADER, sheet_row
from league.sheets.writing import csv_bytes
from tests.equipment.rules.players import extras, player, regulars


def run(path, *flags):
    out = StringIO()
    try:
        call_command("check_roster", path, *flags, stdout=out, stderr=StringIO())
    except SystemExit as stop:
        return stop.code, out.getvalue()
    return 0, out.getvalue()


@pytest.fixture
def sheet(tmp_path):
    def write(players):
        (tmp_path / "roster.csv").write_bytes(csv_bytes(HEADER, map(sheet_row, players)))
        return tmp_path / "roster.csv"

    return write


def test_the_worked_cases_give_their_answers(shared):
    cases = sorted((shared / "cases" / "rosters").glob("*.csv"))
    assert cases
    for case in cases:
        expected = json.loads(case.with_suffix(".json").read_text())
        status, printed = run(case, "--format", "json")
        report = json.loads(printed)
        assert (status, report["passed"]) == (0 if expected["passed"] else 1, expected["passed"])
        assert sorted(report["roster_failed"]) == sorted(expected["roster_failed"])
        assert [{key: each[key] for key in ("number", "verdict", "failed")} for each in report["players"]] == expected[
            "players"
        ]


def test_a_full_legal_roster_exits_with_0_and_one_more_regular_with_1(sheet):
    assert run(sheet(regulars(60) + extras()))[0] == 0
    status, printed = run(sheet(regulars(61)), "--format", "json")
    assert (status, json.loads(printed)["roster_failed"]) == (1, ["size"])


def test_the_table_says_what_fails_and_what_is_not_given(sheet):
    status, printed = run(sheet([player(34, weight_g="4.06"), player(35, height_mm=None)]))
    assert status == 1
    assert "#34 weighs 4.06 g: 0.06 g over" in printed
    assert "Not given: height." in printed


@pytest.mark.parametrize(
    "content", [None, b"", b"%PDF-1.7", b"home,away\nAkron,Bexley\n", b"number,weight_g\n1,heavy\n"]
)
def test_an_unreadable_file_exits_with_2(tmp_path, content):
    if content is not None:
        (tmp_path / "roster.csv").write_bytes(content)
    with pytest.raises(CommandError) as refusal:
        run(tmp_path / "roster.csv")
    assert refusal.value.returncode == 2
