import io
import json

import pytest
from django.core.management import CommandError, call_command

from games.models.games import Game
from league.models.leagues import League, Season
from league.sheets.reading import read_text
from tests.buzzboard.files.sheets import OPENING, played
from tests.factories import client_for

INTO = ("--league", "ohio", "--season", "2023")


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def assert_same_standings(rows, expected):
    """Rows may have more fields, and those that share a rank may come in any order."""
    found = {row["team"]: {key: row[key] for key in expected[0]} for row in rows}
    assert found == {row["team"]: row for row in expected}
    assert [row["rank"] for row in rows] == [row["rank"] for row in expected]


@pytest.fixture
def sheet(tmp_path):
    def write(text):
        (path := tmp_path / "scores.csv").write_text(text, encoding="utf-8")
        return path

    return write


def test_every_worked_case_and_real_season_gives_its_standings_with_no_options(shared):
    answers = [*shared.glob("cases/standings/*.json"), *shared.glob("data/*.json")]
    assert len(answers) > 10
    for answer in answers:
        out, _ = run("standings", answer.with_suffix(".csv"), "--format", "json")
        assert_same_standings(json.loads(out), json.loads(answer.read_text()))


def test_each_doubtful_row_of_an_amateur_leagues_sheet_is_named(shared):
    out, err = run("standings", shared / "data/messy-amateur.csv", "--format", "json")
    assert all(f"Row {row}:" in err for row in (21, 29, 36, 37, 39, 40, 41, 42, 43, 44))
    assert "has no year" in err
    assert not any("forfeit" in row["team"] for row in json.loads(out))


def test_a_real_season_gives_its_standings_on_the_page_and_in_the_api_after_import(db, shared):
    expected = json.loads((shared / "data/nfl-2022.json").read_text())
    arguments = ("import_results", shared / "data/nfl-2022.csv", "--league", "nfl", "--season", "2022", "--create")
    assert run(*arguments)[0].startswith("284 games added")
    assert run(*arguments)[0].startswith("0 games added, 0 changed, 284 already there")
    season, visitor = Season.objects.get(), client_for(None)
    assert_same_standings(visitor.get(season.url("api-standings")).json()["rows"], expected)
    page = visitor.get(season.url("standings")).text
    places = [page.index(f"/teams/{row['team'].lower()}/") for row in expected]
    assert places == sorted(places)


def test_the_standings_print_for_people_and_for_spreadsheets(sheet):
    path = sheet(OPENING.replace("Elyria", "=Elyria"))
    lines = run("standings", path)[0].splitlines()
    assert lines[0].split() == ["#", "Team", "W", "L", "T", "Pen", "Pts", "SoS", "PF", "PA", "Why"]
    assert lines[1].split()[:10] == ["1", "=Elyria", "1", "0", "0", "0", "3", "0", "28", "7"]
    out = run("standings", path, "--format", "csv")[0]
    assert "\n1,'=Elyria,1,1,0,0," in out
    assert read_text(out)[0].rows[1].cells[1] == "=Elyria"


def test_columns_merges_and_dates_can_be_given_as_flags(sheet):
    path = sheet("Wann;Wir;Die;Stand\n3/4/23;Akron;Bexley;21:14\n5/4/23;Akrn;Canton;7:0\n1/5/23;Akron;Dayton;7:0")
    with pytest.raises(CommandError, match="--column home=") as refusal:
        run("standings", path)
    assert refusal.value.returncode == 2
    flags = "--column home=Wir --column away=Die --column score=Stand"
    flags += " --merge Akrn=Akron --date-order dmy --until 2023-04-30"
    top = json.loads(run("standings", path, "--format", "json", *flags.split())[0])[0]
    assert (top["team"], top["wins"]) == ("Akron", 2)


@pytest.mark.parametrize("command", [("standings",), ("import_results", *INTO, "--create")])
def test_an_unreadable_row_is_named_and_nothing_is_printed_or_stored(db, sheet, command):
    out, err = io.StringIO(), io.StringIO()
    with pytest.raises(CommandError) as refusal:
        call_command(*command, str(sheet(OPENING + "2023-09-09,Akron,Dayton,lots,7,,")), stdout=out, stderr=err)
    assert (refusal.value.returncode, out.getvalue(), League.objects.count()) == (2, "", 0)
    assert 'Row 4: "lots" is not a score.' in err.getvalue()


def test_a_dry_run_shows_the_standings_and_stores_nothing(db, sheet):
    out, _ = run("import_results", sheet(OPENING), *INTO, "--create", "--dry-run")
    assert "Elyria" in out.splitlines()[1]
    assert "nothing was saved" in out
    assert (League.objects.count(), Game.objects.count()) == (0, 0)


def test_a_league_is_made_only_when_asked(db, sheet):
    with pytest.raises(CommandError, match=r'no league "ohio"\. Add --create'):
        run("import_results", sheet(OPENING), *INTO)


def test_the_command_says_which_scores_it_corrected(club, sheet):
    club.play("Akron", 0, "Bexley", 7)
    assert (
        "Changed: Row 2: Sep 9, 2023: Bexley 7 at Akron 0 → Bexley 14 at Akron 21"
        in run("import_results", sheet(OPENING), *INTO)[1]
    )
    assert played(club)[0] == "Bexley 14 at Akron 21"
