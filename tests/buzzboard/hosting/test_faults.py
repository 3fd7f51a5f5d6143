"""The web server and the database, failing and crowded. A score that was acknowledged is there afterward, once."""

import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests.servers.season import API, SEASON

pytestmark = pytest.mark.processes

CLIENTS = 50


def burst(season, site, disaster):
    """Sends every game's score from eight clients, and has the disaster strike a quarter of the way through."""
    statuses, under_way = {}, threading.Event()

    def send(game):
        try:
            statuses[game] = season.record(site, game).status_code
        except requests.RequestException:
            statuses[game] = None
        if len(statuses) >= len(season.games) // 4:
            under_way.set()

    with ThreadPoolExecutor(8) as clients:
        sending = clients.map(send, season.games)
        assert under_way.wait(90)
        disaster()
        list(sending)
    return statuses


def check_and_send_the_rest(season, site, statuses):
    acknowledged = [game for game, status in statuses.items() if status == 200]
    assert 0 < len(acknowledged) < len(season.games)
    stored = season.results()
    assert [game for game in acknowledged if stored[(game.id, *game.score)] != 1] == []
    # Some were stored though their answer was lost. The phones send those again too.
    season.check_played(site, [game for game in season.games if stored[(game.id, *game.score)]])
    assert all(season.record(site, game).ok for game in season.games if game not in acknowledged)
    season.check_played(site, season.games)
    entries = season.query("SELECT count(*) FROM league_auditentry WHERE action LIKE 'result.%'")
    assert entries == [(len(season.games),)]


def test_a_web_server_killed_during_a_burst_of_scores_loses_and_doubles_none(on_either):
    site = on_either.installation.serve()
    statuses = burst(on_either, site, site.kill)
    assert set(statuses.values()) == {200, None}
    check_and_send_the_rest(on_either, on_either.installation.serve(), statuses)


def test_a_database_that_is_cut_off_and_comes_back_needs_no_restart_of_the_site(on_postgres, postgres):
    site = on_postgres.installation.serve()
    try:
        statuses = burst(on_postgres, site, postgres.crash)
        while_down = [site.get(path).status_code for path in ("/healthz", f"{SEASON}standings/", f"{API}games/")]
    finally:
        postgres.start()
    assert set(statuses.values()) == {200, 503}
    assert while_down == [503, 503, 503]
    assert site.get("/healthz").ok
    check_and_send_the_rest(on_postgres, site, statuses)


def test_fifty_clients_reporting_confirming_and_correcting_at_once_get_no_error(on_either):
    season = on_either
    sites = [season.installation.serve(BUZZBOARD_WEB_PROCESSES="1") for _ in range(2)]
    contested, own_games = season.games[:3], season.games[3 : 3 + CLIENTS]
    together = threading.Barrier(CLIENTS)

    def client(number):
        chance, own, shared = random.Random(number), own_games[number], contested[number % len(contested)]
        together.wait()
        on_shared = season.report(chance.choice(sites), shared, chance.choice([shared.home, shared.away]))
        sure = [
            season.report(sites[0], own, own.home),
            season.report(sites[1], own, own.away),
            season.record(chance.choice(sites), shared, (40 + number, 0)),
            season.record(chance.choice(sites), own, (90, 2 + number)),
            chance.choice(sites).get(f"{SEASON}standings/"),
        ]
        return on_shared.status_code, [answer.status_code for answer in sure]

    with ThreadPoolExecutor(CLIENTS) as clients:
        answers = list(clients.map(client, range(CLIENTS)))
    # A report that arrives after the committee's ruling is refused, as it should be.
    assert {on_shared for on_shared, _ in answers} <= {200, 409}
    assert {status for _, sure in answers for status in sure} == {200}
    assert [site.output for site in sites if "locked" in site.output or "Traceback" in site.output] == []

    expected = Counter()
    for number, own in enumerate(own_games):
        shared = contested[number % len(contested)]
        expected.update([(own.id, *own.score), (own.id, 90, 2 + number), (shared.id, 40 + number, 0)])
    stored = season.results()
    assert expected - stored == Counter()
    assert stored - expected <= Counter((game.id, *game.score) for game in contested)
    versions = season.query("SELECT game_id, home_score, away_score FROM games_result ORDER BY id")
    latest = {game: (home, away) for game, home, away in versions}
    for site in sites:
        season.check_table(site, {game: latest[game.id] for game in season.games if game.id in latest})
