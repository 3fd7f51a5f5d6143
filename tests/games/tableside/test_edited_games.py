"""The committee changes a game while its book is open."""

import pytest

from games.rules.scores import Score
from games.services.editing import edit_game
from games.services.results import record_result
from games.services.schedule import reread
from games.tableside.selectors.live import live_scores
from league.services.leagues import finish_season
from tests.factories import client_for, consenting
from tests.games.tableside.phones import reasons_in, score_in, tap, whole_game


def edit(club, game, home, away):
    teams = {"home": club.team(home), "away": club.team(away)}
    rest = {"date": game.gameday.date, "exhibition": False, "seen": None, "reason": "Entered wrongly"}
    edit_game(by=consenting(club.committee), game=game, **teams, **rest)


@pytest.mark.parametrize(
    ("home", "away", "score"),
    [
        ("Bexley", "Akron", (3, 7)),
        ("Canton", "Akron", (3, 7)),
        ("Bexley", "Canton", (3, 7)),
        ("Akron", "Canton", (7, 3)),
    ],
)
def test_a_team_keeps_its_points_whichever_side_it_is_moved_to(club, game, akron, home, away, score):
    akron.send(tap("touchdown", "home"), tap("field-goal", "away"))
    edit(club, game, home, away)
    live = live_scores(club.season)[game.pk]
    assert score_in(akron.look()) == (live.home, live.away) == score


def test_the_right_team_is_reported_as_the_winner_after_a_swap(club, game, akron):
    akron.send(tap("touchdown", "home"))
    edit(club, game, "Bexley", "Akron")
    book = akron.send(*whole_game(tap("safety", "away")))
    assert (book["headline"], book["keeper"]["name"]) == ("Akron won 9–0.", "Akron")
    assert reread(game).current_reports[0].score == Score(0, 9)


def test_a_tap_from_a_page_that_was_opened_before_the_swap_counts_for_the_team_that_it_showed(club, game, akron):
    edit(club, game, "Bexley", "Akron")
    book = akron.send(tap("touchdown", "home", team="akron"))
    assert (score_in(book), book["teams"]) == ((0, 7), {"home": "bexley", "away": "akron"})


def test_a_tap_for_a_team_that_has_been_replaced_does_not_count(club, game, akron):
    edit(club, game, "Akron", "Canton")
    book = akron.send(tap("touchdown", "away", team="bexley"))
    assert (score_in(book), reasons_in(book)) == ((0, 0), ["That was for a team that does not play in this game."])


def test_the_book_of_a_final_game_stays_with_its_sides_as_the_result_does(club, game, akron):
    akron.send(tap("touchdown", "home"))
    record_result(by=club.committee, game=game, score=Score(7, 0))
    edit(club, game, "Bexley", "Akron")
    assert (score_in(akron.look()), reread(game).score) == ((7, 0), Score(7, 0))


def test_the_screen_is_told_when_the_committee_has_decided_the_game(club, game, akron):
    assert akron.send(tap("touchdown", "home"))["standing"]["takes_taps"]
    record_result(by=club.committee, game=game, score=Score(0, 14))
    assert not akron.look()["standing"]["takes_taps"]


def test_the_screen_is_told_when_the_season_is_finished(club, akron):
    finish_season(by=consenting(club.commissioner), season=club.season)
    standing = akron.look()["standing"]
    assert (standing["takes_taps"], "is finished" in standing["text"]) == (False, True)


def test_the_screen_of_a_dropped_game_tells_a_coach_and_leads_on(club, game):
    url = club.url("tableside", game.pk + 1)
    assert "no longer on the schedule" in client_for(club.coach("Akron")).get(url, follow=True).text
    assert client_for(None).get(url).status_code == 404
