"""Whether a game counts, where a sheet says so under a heading of its own."""

import pytest

from tests.buzzboard.files.rules.reading import game_lines, notice_text, read


def season(heading, usual, last):
    """A sheet longer than the sample of rows used to find its layout."""
    rows = [f"Akron,Bexley,{points},7,{usual}" for points in range(10, 90)]
    return read("\n".join([f"Home,Away,Home Score,Away Score,{heading}", *rows, f"Akron,Canton,21,14,{last}"]))


@pytest.mark.parametrize(
    ("heading", "usual", "last", "read_as"),
    [
        ("Type", "", "Playoff", "21-14 Canton championship"),
        ("Competition", "League", "Playoffs", "21-14 Canton championship"),
        ("Description", "Week 1", "Semifinal 2", "21-14 Canton championship"),
        ("Group", "A", "Final", "21-14 Canton championship"),
        ("Season", "Regular", "Postseason", "21-14 Canton championship"),
        ("Playoffs", "League", "SF", "21-14 Canton championship"),
        ("Round", "1", "Title game", "21-14 Canton championship"),
        ("season_type", "2", "3", "21-14 Canton championship"),
        ("Counts?", "yes", "no", "21-14 Canton exhibition"),
        ("Ruling", "", "void", "v Canton void"),
        ("Tap out", "", "Y", "21-14 Canton tap-out"),
        ("Game Type", "Non-conference", "Conference", "21-14 Canton"),
        ("Type", "Divisional", "Divisional", "21-14 Canton"),
        ("Championship", "2023", "2023", "21-14 Canton"),
        ("Division", "Premier", "Championship", "21-14 Canton"),
        ("Progress", "Final", "Final", "21-14 Canton"),
        ("Stadium", "The hall", "Rose Bowl", "21-14 Canton"),
    ],
)
def test_the_last_game_of_a_long_sheet_is_read_as_it_says(heading, usual, last, read_as):
    games = game_lines(season(heading, usual, last))
    assert (games[0], games[-1]) == ("Akron 10-7 Bexley", f"Akron {read_as}")


@pytest.mark.parametrize("second", ["7-28,Final", ",Scheduled"])
def test_final_may_only_say_that_a_game_is_over(second):
    file = read(f"Home,Away,Score,Progress\nAkron,Bexley,21-14,Final\nCanton,Dayton,{second}")
    assert game_lines(file)[0] == "Akron 21-14 Bexley"


def test_a_divisional_game_is_a_playoff_once_the_playoffs_have_begun():
    file = read("Home,Away,Score,Type\nAkron,Bexley,7-0,Wild card\nAkron,Canton,0-7,Divisional")
    assert game_lines(file)[1] == "Akron 0-7 Canton championship"


def test_a_note_that_a_game_does_not_count_is_shown():
    assert """Row 82: The row says "doesn't count"; counted""" in notice_text(
        season("Notes", "", "doesn't count").notices
    )
