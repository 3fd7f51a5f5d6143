"""Phones that stall, stop reading or are cut off, and a database that stalls. The rest of the site carries on."""

import json
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests

from tests.requirements import missing
from tests.servers import clients
from tests.servers.installation import Site
from tests.servers.processes import free_port, wait_until
from tests.servers.season import API, SEASON

pytestmark = pytest.mark.processes

PLAIN_WSGI = (
    "import sys; from wsgiref.simple_server import make_server; from buzzboard.wsgi import application; "
    "make_server('127.0.0.1', int(sys.argv[1]), application).serve_forever()"
)


@pytest.fixture
def linux():
    if sys.platform != "linux":
        missing("Linux, to look at its table of connections")


def open_connections(site):
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    return sum(row[1].endswith(f":{site.port:04X}") and row[3] == "01" for row in rows)


@pytest.mark.parametrize("processes", ["1", "2"])
def test_four_hundred_stalled_clients_hold_up_no_page_and_no_score(on_sqlite, linux, processes):
    site = on_sqlite.installation.serve(BUZZBOARD_WEB_PROCESSES=processes, BUZZBOARD_CLIENT_TIMEOUT="600")
    with clients.crowd(site) as (uploads, readers):
        assert site.get("/healthz").ok
        assert all(on_sqlite.record(site, game).ok for game in on_sqlite.games[:5])
        on_sqlite.check_played(site, on_sqlite.games[:5])
        assert not any(map(clients.is_dropped, uploads + readers))


def test_stalled_clients_are_dropped_after_the_timeout_and_a_slow_one_is_not(on_sqlite, linux):
    site = on_sqlite.installation.serve(BUZZBOARD_WEB_PROCESSES="1", BUZZBOARD_CLIENT_TIMEOUT="2")
    with clients.crowd(site, 20) as (uploads, _), clients.connect(site, b"GET / HTTP/1.1\r\nHo"):
        for status, page in map(clients.answer_to, uploads):
            assert (status, "Nothing was saved" in page) == (408, True)
        wait_until(lambda: open_connections(site) == 0, "the site has dropped every one")

    game = on_sqlite.games[0]
    body = json.dumps({"home_score": game.score[0], "away_score": game.score[1]}).encode().ljust(60_000)
    headers = {"Authorization": f"Bearer {on_sqlite.tokens['committee']}", "Content-Type": "application/json"}
    head = clients.head("PUT", f"{API}games/{game.id}/result/", headers | {"Content-Length": len(body)})
    with clients.connect(site, head) as slow:
        for start in range(0, len(body), 6000):
            time.sleep(0.3)
            slow.sendall(body[start : start + 6000])
        assert clients.answer_to(slow)[0] == 200
    assert "Traceback" not in site.output


def requests_that_save(season, site):
    """A form, JSON and multipart, each of which would still parse with its last bytes missing."""
    first, second = season.games[:2]
    token, browser = {"Authorization": f"Bearer {season.tokens['committee']}"}, season.browser(site)
    day = season.query("SELECT gameday_id FROM games_game")[0][0]
    url = f"{site.url}{SEASON}gamedays/{day}/results/"
    fields = {"csrfmiddlewaretoken": browser.cookies["csrftoken"], f"game{first.id}-seen": 1}
    fields |= {f"game{first.id}-outcome": "played", f"game{first.id}-home_score": 14, f"game{first.id}-away_score": 21}
    yield browser.prepare_request(requests.Request("POST", url, data=fields)), 1
    score = '{"home_score": 14, "away_score": 21}\n'
    url = f"{site.url}{API}games/{second.id}/result/"
    yield requests.Request("PUT", url, token | {"Content-Type": "application/json"}, data=score).prepare(), 1
    sheet = {"file": ("a.csv", "home,away,home_score,away_score\nTeam A,Team L,14,21")}
    yield requests.Request("POST", f"{site.url}{API}imports/", token, files=sheet).prepare(), 3


@pytest.mark.parametrize("server", ["buzzboard serve", "another WSGI server"])
def test_a_body_that_is_cut_short_saves_nothing_and_the_whole_one_then_does(on_sqlite, server):
    installation, port = on_sqlite.installation, free_port()
    if server == "buzzboard serve":
        site = installation.serve()
    else:
        site = installation.launch(Site, [sys.executable, "-c", PLAIN_WSGI, port], port).ready()
    for saved, (request, missing_bytes) in enumerate(requests_that_save(on_sqlite, site)):
        body = request.body if isinstance(request.body, bytes) else request.body.encode()
        whole = clients.head(request.method, request.path_url, request.headers) + body
        with clients.connect(site, whole[:-missing_bytes]) as cut_off:
            cut_off.shutdown(1)
            status, words = clients.answer_to(cut_off)
        assert (status, "only part of it arrived" in words) == (400, True)
        assert on_sqlite.results().total() == saved
        with clients.connect(site, whole) as client:
            assert clients.answer_to(client)[0] < 400
    assert [score for _, *score in on_sqlite.results().elements()] == [[14, 21]] * 3


def test_with_the_database_stalled_health_and_pages_answer_503_and_then_recover(on_postgres, postgres):
    site, first, second = on_postgres.installation.serve(BUZZBOARD_WEB_PROCESSES="1"), *on_postgres.games[:2]
    assert on_postgres.record(site, first).ok
    with postgres.stalled(), ThreadPoolExecutor(12) as visitors:
        pages = [visitors.submit(site.get, f"{SEASON}teams/") for _ in range(10)]
        score = visitors.submit(on_postgres.record, site, second)
        health = site.get("/healthz")
        assert (health.status_code, health.text) == (503, "The database does not answer.\n")
        assert {each.result().status_code for each in (*pages, score)} == {503}
    wait_until(lambda: site.get("/healthz").ok, "the site is healthy again")
    assert on_postgres.record(site, second).ok
    on_postgres.check_played(site, [first, second])


def test_scores_that_wait_for_a_lock_hold_up_no_page_and_no_other_league(on_postgres):
    site = on_postgres.installation.serve(BUZZBOARD_WEB_PROCESSES="1")
    with ThreadPoolExecutor(10) as coaches:
        with on_postgres.connect() as blocker:
            blocker.execute("SELECT * FROM league_seasonrevision FOR UPDATE")
            scores = [coaches.submit(on_postgres.record, site, game) for game in on_postgres.games[:10]]
            wait_until(lambda: len(on_postgres.query("SELECT 1 FROM pg_locks WHERE NOT granted")) == 2, "two wait")
            assert site.get(f"{SEASON}teams/").ok
            assert site.request("POST", "/api/v1/leagues/other/join-requests/", json={}).status_code == 404
            assert not any(score.done() for score in scores)
        assert all(score.result().ok for score in scores)


def test_a_compressed_static_file_is_not_sent_twice_and_a_large_one_arrives_whole(empty):
    site = empty.serve()
    first = site.get("/static/css/base.css")
    assert first.headers["Content-Encoding"] == "gzip"
    assert site.get("/static/css/base.css", headers={"If-None-Match": first.headers["ETag"]}).status_code == 304
    assert site.get("/static/css/base.css", headers={"If-None-Match": 'W/"other"'}).status_code == 200
    plain = site.get(clients.LARGE_FILE, headers={"Accept-Encoding": "identity"}).content
    assert len(plain) > 1_000_000
    assert site.get(clients.LARGE_FILE).content == plain
    assert site.get(clients.LARGE_FILE, headers={"Range": "bytes=10-99999"}).content == plain[10:100_000]
    assert site.request("HEAD", clients.LARGE_FILE).ok
    site.signal(signal.SIGINT)
    assert site.popen.wait() == 0


def test_setting_the_clock_back_freezes_no_gameday(on_sqlite, tmp_path):
    library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None) or missing("libfaketime")
    offset = tmp_path / "offset"
    offset.write_text("+0")
    fake = {"FAKETIME_TIMESTAMP_FILE": str(offset), "FAKETIME_NO_CACHE": "1", "FAKETIME_DONT_FAKE_MONOTONIC": "1"}
    site = on_sqlite.installation.serve(BUZZBOARD_WEB_PROCESSES="1", LD_PRELOAD=str(library), **fake)
    pulse = f"{SEASON}gamedays/{on_sqlite.query('SELECT gameday_id FROM games_game')[0][0]}/pulse/"
    before = site.get(pulse)
    assert before.ok
    offset.write_text("-3600")
    assert on_sqlite.record(site, on_sqlite.games[0]).ok
    wait_until(lambda: site.get(pulse).text != before.text, "the pulse changes", seconds=20)
    [(entered,)] = on_sqlite.query("SELECT (julianday('now') - julianday(at)) * 24 FROM games_result")
    assert round(entered) == 1
