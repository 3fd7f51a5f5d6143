"""Sheets that name the winner in a separate cell, or give each team its own row."""

import pytest

from buzzboard.files.rules.results import read_results
from league.sheets.grid import Sheet, SheetError
from league.sheets.reading import read_text
from league.sheets.tables import MissingColumnsError
from tests.buzzboard.files.rules.reading import days, game_lines, notice_text, read

GAMES = ["Akron 21-14 Bexley", "Canton 7-28 Akron"]


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("Score,Won by", "21-14,Akron", "28-7,akron"),
        ("Score,Winner", "21-14,H", "28-7,A"),
        ("Score,Loser", "21-14,Bexley", "28-7,Canton"),
        ("Score,Result", "21-14,Akron", "28-7,Akron"),
        ("Score,Notes", "21-14,", "28-7,Akron won"),
        ("Result", "Akron won 21-14", "Akron 28-7"),
        ("Result", "21-14 Akron", "28-7 (Akron)"),
    ],
)
def test_the_higher_score_goes_to_the_winner_that_the_row_names(header, first, second):
    file = read(f"Home,Away,{header}\nAkron,Bexley,{first}\nCanton,Akron,{second}")
    assert game_lines(file) == GAMES
    assert "Row 3: The winner is Akron, so the higher score is theirs" in notice_text(file.notices)


def test_a_host_that_is_named_beside_the_score_is_not_the_winner():
    assert game_lines(read("Home,Away,Score,\nAkron,Bexley,21-14,Akron\nCanton,Akron,7-28,Canton")) == GAMES


@pytest.mark.parametrize(("last", "warns"), [("9-2", True), ("2-9", False)])
def test_scores_that_all_have_the_higher_score_first_get_a_warning(last, warns):
    rows = [f"Akron,Bexley,{points}-7" for points in range(10, 15)]
    file = read("\n".join(["Home,Away,Score", *rows, f"Bexley,Akron,{last}"]))
    assert ("higher number first" in notice_text(file.notices)) is warns


@pytest.mark.parametrize(
    "text",
    [
        "Game,Coach,Score\n1,Akron,21\n2,Canton,7\n1,Bexley,14\n2,Akron,28",
        "Team,Q1,Total\nAkron,7,21\nBexley,0,14\n\nCanton,0,7\nAkron,7,28",
        "Date,Team,Score\n9/16/23,Akron,21\n,Bexley,14\n9/16/23,Canton,7\n,Akron,28",
        "VH,Team,1st,2nd,Final\nV,Bexley,7,7,14\nH,Akron,7,14,21\nV,Akron,0,28,28\nH,Canton,7,0,7",
        "Team,Opponent,Points\nAkron,Bexley,21\nCanton,Akron,7\nAkron,at Canton,28\nBexley,Akron,14",
    ],
)
def test_a_row_for_each_side_makes_one_game(text):
    file = read(text)
    assert (game_lines(file), file.problems) == (GAMES, [])
    assert "Each team has its own row" in notice_text(file.notices)


def test_a_side_without_its_opponent_is_reported():
    with pytest.raises(SheetError, match=r'Row 6: .* no opponent goes with "3 Dayton 9"'):
        read("Game,Coach,Score\n1,Akron,21\n1,Bexley,14\n2,Canton,7\n2,Akron,28\n3,Dayton,9")


@pytest.mark.parametrize(
    "text",
    [
        "Team,Points\nAkron,7\nBexley,3",
        "Date,Team,Points\n9/16/23,Akron,7\n9/16/23,Bexley,3\n9/16/23,Canton,6\n9/16/23,Dayton,4",
        "Day,Date,Coach,Score,Foe\n1,9/16,Al,21,Bo\n1,9/16,Cy,7,Di\n2,9/23,Bo,3,Al\n2,9/23,Di,6,Cy",
    ],
)
def test_standings_and_strange_headings_are_asked_about(text):
    with pytest.raises(MissingColumnsError):
        read(text)


def test_a_second_column_of_scores_gets_a_warning():
    assert 'not D ("Score"), which has a similar heading' in notice_text(
        read("Home,Away,Score,Score\nAkron,Bexley,21-14,7-3").notices
    )


def test_a_gamedays_own_sheet_gives_its_games_the_date_in_its_name():
    rows = read_text("Home,Away,Score\nAkron,Bexley,21-14")[0].rows
    assert days(read_results([Sheet("Sep 16 2023", rows)])) == ["2023-09-16"]
