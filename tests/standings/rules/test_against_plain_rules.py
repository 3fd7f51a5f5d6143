"""The engine is written for speed. Here the same rules are written the slow, obvious way, and the two must agree."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

import pytest

from standings.rules.settings import TieBreaker
from standings.rules.table import compute_ranks
from standings.rules.tally import tally_season
from tests.standings.rules.seasons import random_season


def results(ledger, team, opponent):
    """1, 0 or -1 for each game between the two."""
    for game in ledger.games:
        if {game.home, game.away} == {team, opponent}:
            if game.score.winner:
                yield 1 if getattr(game, game.score.winner) == team else -1
            else:
                yield -1 if game.score.outcome == "double-forfeit" else 0


def head_to_head(ledger, team, group):
    series = [list(results(ledger, team, other)) for other in group if other != team]
    if all(list(results(ledger, *pair)) for pair in permutations(group, 2)):
        worth = {1: ledger.settings.win_points, 0: ledger.settings.tie_points, -1: ledger.settings.loss_points}
        games = [result for each in series for result in each]
        return Fraction(sum(worth[result] for result in games), len(games))
    return all(sum(each) > 0 for each in series) - all(sum(each) < 0 for each in series)


def measure(ledger, tallies, breaker, team, group):
    match breaker:
        case TieBreaker.STRENGTH_OF_SCHEDULE:
            return sum(tallies[other].wins for other in tallies if other != team for _ in results(ledger, team, other))
        case TieBreaker.HEAD_TO_HEAD:
            return head_to_head(ledger, team, group)
        case TieBreaker.POINTS_FOR:
            return tallies[team].points_for
        case TieBreaker.POINT_DIFFERENCE:
            return tallies[team].points_for - tallies[team].points_against
    return -tallies[team].points_against


def teams_ahead(ledger, tallies, team, group):
    for breaker in ledger.settings.tie_breakers if len(group) > 1 else ():
        figures = {each: measure(ledger, tallies, breaker, each, group) for each in group}
        still_level = [each for each in group if figures[each] == figures[team]]
        if still_level != group:
            ahead = sum(figure > figures[team] for figure in figures.values())
            return ahead + teams_ahead(ledger, tallies, team, still_level)
    return 0


@pytest.mark.fuzzing
def test_the_engine_ranks_as_the_rules_read():
    for seed in range(1000):
        ledger = random_season(random.Random(seed))
        ledger = replace(ledger, settings=replace(ledger.settings, game_cap=None))
        tallies = tally_season(ledger)
        expected = {}
        for team, tally in tallies.items():
            level = [other for other in tallies if tallies[other].points == tally.points]
            on_points = sum(other.points > tally.points for other in tallies.values())
            expected[team] = 1 + on_points + teams_ahead(ledger, tallies, team, level)
        assert compute_ranks(ledger) == expected
