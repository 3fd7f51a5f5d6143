import pytest

from games.models.games import Game
from games.rules.scores import Outcome, Place, Score
from games.services.reports import report_score
from games.services.schedule import reread
from tests.factories import client_for


@pytest.fixture
def game(club):
    return club.game("Akron", "Bexley")


@pytest.fixture
def send(club, game):
    client = client_for(club.committee)

    def post(scheduled, new, **more):
        rows = {
            f"game{game.pk}": {"seen": game.version, **scheduled},
            "new0": {"home": "", **new},
            "new1": {"home": ""},
        }
        data = {f"{prefix}-{name}": value for prefix, row in rows.items() for name, value in row.items()}
        return client.post(club.url("enter-results", game.gameday_id), data | more)

    return post


TAP_OUT = {
    "home": "canton",
    "away": "dayton",
    "home_score": 28,
    "away_score": 0,
    "ending": "tap-out/away",
    "seconds_left": "9:00",
}


def test_scheduled_and_new_games_go_in_together_as_one_change(club, send):
    revision = club.revision
    send({"home_score": 21, "away_score": 14}, TAP_OUT)
    assert [game.score for game in Game.objects.order_by("pk")] == [
        Score(21, 14),
        Score(28, 0, Outcome.TAP_OUT, Place.AWAY, 540),
    ]
    assert club.revision == revision + 1


def test_one_bad_row_saves_nothing_and_keeps_every_row(send):
    page = send({"home_score": 21, "away_score": 1}, TAP_OUT)
    assert "A team cannot finish with 1 point" in page.text
    assert 'value="28"' in page.text
    assert [game.score for game in Game.objects.all()] == [None]


def test_a_score_with_no_teams_is_not_dropped_in_silence(send):
    assert "Choose both teams" in send({}, {"home_score": 7, "away_score": 0}).text


def test_a_resent_page_adds_its_games_once(send):
    for _ in range(2):
        send({}, TAP_OUT, csrfmiddlewaretoken="drawn-once")
    assert Game.objects.count() == 2


def test_a_second_game_between_two_teams_in_a_day_is_asked_about(send):
    page = send({}, {"home": "bexley", "away": "akron", "home_score": 7, "away_score": 0})
    assert "already have a game on this day" in page.text
    assert Game.objects.count() == 1


def test_a_row_whose_game_was_settled_meanwhile_does_not_overwrite_it(club, game, send):
    for team in ("Akron", "Bexley"):
        report_score(by=club.coach(team), game=game, score=Score(3, 0))
    assert "has changed since you opened it" in send({"home_score": 21, "away_score": 14}, {}).text
    assert reread(game).score == Score(3, 0)


def test_the_days_unanswered_reports_are_confirmed_together_but_not_one_that_changed(club, game):
    other = club.game("Canton", "Dayton")
    seen = [report_score(by=club.coach(g.home.name), game=g, score=Score(7, 0)) for g in (game, other)]
    report_score(by=club.coach("Canton"), game=other, score=Score(70, 0))
    client_for(club.committee).post(club.url("confirm-unanswered"), {"game": [f"{g.pk}:{g.version}" for g in seen]})
    assert (reread(game).score, reread(other).status) == (Score(7, 0), "pending")
