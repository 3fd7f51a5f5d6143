"""Scores on the wrong game, and games that nobody reported."""

import pytest

from games.models.settings import ScoreSettings
from games.pairing.selectors.context import PairingContext
from games.pairing.services.canceling import cancel_gameday
from games.pairing.services.publishing import publish_draft
from games.rules.scores import Outcome, Score
from games.selectors.games import open_games
from games.services.reports import report_score, withdraw_report
from games.services.results import record_result, reopen_game
from games.services.schedule import reread
from league.rules.refusals import Conflict, NeedsConsent
from tests.factories import client_for
from tests.games.pairing.mornings import morning
from tests.games.tableside.phones import Phone, tap, whole_game

pytestmark = pytest.mark.django_db


def in_round_1(teams):
    day = morning(teams)
    day.pair_and_publish()
    day.start(1)
    return day


def home_coach(day, game):
    return day.club.coach(game.home.name)


def report(day, game):
    report_score(by=home_coach(day, game), game=game, score=Score(7, 0))


def withdraw(day, game):
    withdraw_report(by=home_coach(day, game), game=game, report_id=game.reports.get().pk)


def record(day, games):
    for game in games:
        record_result(by=day.by, game=game, score=Score(7, 0))


def open_rounds(day):
    return [each.number for each in PairingContext(day.gameday).open_rounds]


def test_a_round_3_scorebook_in_round_1_neither_takes_the_tv_nor_locks_its_round():
    day = in_round_1(8)
    game = day.games(3)[0]
    Phone(home_coach(day, game), game).send(*whole_game(tap("touchdown", "home")))
    assert day.schedule.current.number == 1
    withdraw(day, game)
    assert (day.schedule.current.number, open_rounds(day)) == (1, [2, 3])


def test_a_scorebook_starts_its_round_once_both_teams_have_played_their_earlier_games():
    day = in_round_1(8)
    game = day.games(2)[0]
    first, second = (each for each in day.games(1) if {each.home, each.away} & {game.home, game.away})
    phone = Phone(home_coach(day, game), game)
    report(day, first)
    phone.send(tap("start-clock"))
    assert open_rounds(day) == [2, 3]
    report(day, second)
    phone.send(tap("touchdown", "home"))
    assert (day.schedule.current.number, open_rounds(day)) == (2, [3])


def test_a_game_scored_live_out_of_turn_is_not_dropped_without_a_question():
    day = morning(8)
    day.pair_and_publish()
    game = day.games(3)[0]
    Phone(home_coach(day, game), game).send(tap("touchdown", "home"))
    with pytest.raises(Conflict, match="Play has begun"):
        cancel_gameday(**day.agreeing)
    day.leave(game.away.name)
    day.pair()
    with pytest.raises(NeedsConsent, match="scorebook will be thrown away"):
        publish_draft(**day.asking)
    assert reread(game).scorebook.home == 7
    day.publish()
    assert game not in day.schedule.games


@pytest.mark.parametrize("stray", ["result", "trusted report", "trusted scorebook"])
def test_a_re_pair_asks_and_then_voids_a_dropped_game_whose_result_was_taken_back(stray):
    day = in_round_1(8)
    day.club.set(ScoreSettings, trust_first_report=True)
    game = day.games(3)[0]
    if stray == "result":
        record(day, [game])
        reopen_game(by=day.by, game=game, reason="Wrong game")
    elif stray == "trusted report":
        report(day, game)
        withdraw(day, game)
    else:
        Phone(home_coach(day, game), game).send(*whole_game(tap("touchdown", "home")))
        withdraw(day, game)
    day.leave(game.away.name)
    seen = day.pair().row.pk
    answer = client_for(day.club.committee).post(day.url("publish-draft"), {"seen": seen})
    assert f"{game} in round 3 once had a result. It will be voided" in answer.text
    assert (game in day.games(3), game.results.count()) == (True, 1)

    day.publish()
    assert [result.outcome for result in game.results.all()] == [Outcome.PLAYED, Outcome.VOID]
    assert reread(game).score.outcome is Outcome.VOID
    assert game not in [*day.schedule.games, *open_games(day.club.season)]
    assert (open_rounds(day), PairingContext(day.gameday).reasons_to_pair_again) == ([2, 3], [])
    for route in ("game", "tableside"):
        assert client_for(home_coach(day, game)).get(day.club.url(route, game.pk)).status_code == 200

    day.arrive(game.away.name)
    day.pair_and_publish()
    assert len(day.games(3)) == 4


@pytest.mark.parametrize("teams", [3, 6, 8])
def test_a_stray_round_3_report_leaves_the_tv_on_each_earlier_round_until_it_is_over(teams):
    day = in_round_1(teams)
    stray = day.games(3)[0]
    report(day, stray)
    for number in (1, 2):
        day.start(number)
        for game in sorted(day.games(number), key=lambda game: not {game.home, game.away} & {stray.home, stray.away}):
            assert day.schedule.current.number == number
            record(day, [game])
    assert (day.schedule.current.number, day.schedule.rounds[2].has_early_score) == (3, False)


@pytest.mark.parametrize("teams", [2, 3, 4])
@pytest.mark.parametrize("tapped_start", [False, True])
def test_the_tv_moves_on_from_a_round_1_that_was_never_reported(teams, tapped_start):
    day = morning(teams)
    day.pair_and_publish()
    if tapped_start:
        day.start(1)
    for number in (2, 3):
        record(day, day.games(number))
        assert day.schedule.current.number == 3
        assert not any(each.has_early_score for each in day.schedule.rounds)
