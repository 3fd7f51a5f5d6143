"""Backup and restore when they are needed: under load, with a damaged file, a full disk or the wrong folder."""

import itertools
import os
import shutil
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from tests.releases.stored import rows_in
from tests.servers.processes import wait_until
from tests.servers.season import SEASON

pytestmark = pytest.mark.processes


def test_every_score_acknowledged_during_a_restore_is_in_the_database_or_the_safety_copy(on_either):
    season, installation = on_either, on_either.installation
    site, is_over, acknowledged = installation.serve(), threading.Event(), set()
    installation.run("backup", "before.zip")

    def send(games):
        for points, game in itertools.product(range(10, 99), games):
            if is_over.is_set():
                return
            if season.record(site, game, (points, 7)).ok:
                acknowledged.add((game.id, points, 7))

    with ThreadPoolExecutor(3) as coaches:
        sending = [coaches.submit(send, season.games[start::3]) for start in range(3)]
        try:
            wait_until(lambda: acknowledged, "scores are coming in")
            installation.run("restore", "before.zip", "--replace")
            wait_until(season.results, "scores are coming in again")
        finally:
            is_over.set()
    assert [each.exception() for each in sending] == [None] * 3
    [copy] = (installation.data / "copies").glob("*.zip")
    in_copy = {(row["game_id"], row["home_score"], row["away_score"]) for row in rows_in(copy)["games_result"]}
    assert in_copy
    assert acknowledged - in_copy - set(season.results()) == set()


def test_a_restore_that_waits_for_a_score_holds_nothing_that_the_score_needs(on_postgres):
    installation = on_postgres.installation
    installation.run("backup", "before.zip")
    with ThreadPoolExecutor(1) as terminal, psycopg.connect(installation.variables["DATABASE_URL"]) as score:
        score.execute("SELECT FROM league_seasonrevision FOR UPDATE")
        restoring = terminal.submit(installation.run, "restore", "before.zip", "--replace")
        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'league_seasonrevision'::regclass"
        wait_until(lambda: score.execute(waiting).fetchone(), "the restore is waiting")
        score.execute("LOCK TABLE league_league, games_result IN ROW EXCLUSIVE MODE NOWAIT")
    restoring.result()


def spoil_a_table(path):
    with closing(sqlite3.connect(path)) as database:
        [(page, size)] = database.execute(
            "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'league_team'"
        )
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


DAMAGE = {
    "cut short": lambda path: os.truncate(path, path.stat().st_size // 2),
    "overwritten": lambda path: path.write_bytes(b"not a database " * 1000),
    "one page spoiled": spoil_a_table,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_and_the_backup_restored(on_sqlite, damage):
    installation, path = on_sqlite.installation, on_sqlite.installation.data / "buzzboard.sqlite3"
    installation.run("backup", "good.zip")
    good = (installation.folder / "good.zip").read_bytes()
    DAMAGE[damage](path)
    damaged = path.read_bytes()

    backup, unasked = (
        installation.attempt("backup", "good.zip", "--replace"),
        installation.attempt("restore", "good.zip"),
    )
    assert (backup.returncode, "It is damaged. Run `buzzboard restore" in backup.stderr) == (1, True)
    assert (installation.folder / "good.zip").read_bytes() == good
    assert (unasked.returncode, "add --replace" in unasked.stderr) == (2, True)

    said = installation.run("restore", "good.zip", "--replace")
    [aside] = (installation.data / "copies").glob("*.sqlite3")
    assert (str(aside) in said, aside.read_bytes()) == (True, damaged)
    assert on_sqlite.query("SELECT count(*) FROM league_team") == [(12,)]


def test_a_site_whose_database_is_damaged_says_what_to_do_and_recovers_without_a_restart(on_sqlite):
    installation, game = on_sqlite.installation, on_sqlite.games[0]
    installation.run("backup", "good.zip")
    site = installation.serve(BUZZBOARD_WEB_PROCESSES="1")
    spoil_a_table(installation.data / "buzzboard.sqlite3")
    wait_until(lambda: site.get("/healthz").status_code == 503, "the site notices")
    assert "buzzboard restore FILE --replace" in site.get("/healthz").text
    page, score = site.get(f"{SEASON}teams/"), on_sqlite.record(site, game)
    assert (page.status_code, score.status_code, "data is damaged" in page.text) == (503, 503, True)

    installation.run("restore", "good.zip", "--replace")
    wait_until(lambda: site.get("/healthz").ok, "the site is healthy again")
    assert on_sqlite.record(site, game).ok
    on_sqlite.check_played(site, [game])
    assert "Traceback" not in site.output


@pytest.mark.parametrize("sign_of_use", ["secret-key", "copies"])
def test_an_emptied_database_does_not_start_as_a_new_site(on_sqlite, sign_of_use):
    installation, path = on_sqlite.installation, on_sqlite.installation.data / "buzzboard.sqlite3"
    installation.run("backup", "good.zip")
    (installation.data / "secret-key").unlink(missing_ok=True)
    (installation.data / sign_of_use).mkdir() if sign_of_use == "copies" else (
        installation.data / sign_of_use
    ).write_text("k" * 60)
    path.write_bytes(b"")
    start = installation.attempt("migrate")
    assert (start.returncode, "is empty, though this site has been used" in start.stderr) == (1, True)
    assert path.stat().st_size == 0
    assert "Restored 1 league" in installation.run("restore", "good.zip")


def test_a_backup_from_the_wrong_data_folder_leaves_the_good_one_alone(on_sqlite):
    installation = on_sqlite.installation
    installation.run("backup", "good.zip")
    good, elsewhere = (installation.folder / "good.zip").read_bytes(), installation.folder / "elsewhere"
    wrong = {"BUZZBOARD_DATA_DIR": str(elsewhere)}
    nothing_there = installation.attempt("backup", "good.zip", "--replace", **wrong)
    assert (nothing_there.returncode, "There is no database at" in nothing_there.stderr) == (2, True)
    assert not elsewhere.exists()
    installation.run("migrate", **wrong)
    another_site = installation.attempt("backup", "good.zip", "--replace", **wrong)
    assert (another_site.returncode, "has none of its leagues (ohio)" in another_site.stderr) == (2, True)
    assert (installation.folder / "good.zip").read_bytes() == good


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk], capture_output=True).returncode:
        pytest.skip("needs the right to mount a small disk")
    yield disk
    subprocess.run(["umount", disk], check=True)


def test_a_backup_to_another_disk_works_when_the_data_disk_is_full(on_sqlite, small_disk):
    installation = on_sqlite.installation
    shutil.copy(installation.data / "buzzboard.sqlite3", small_disk)
    with pytest.raises(OSError, match="No space left"):
        (small_disk / "filler").write_bytes(bytes(5 * 1024 * 1024))
    assert installation.run("backup", "saved.zip", BUZZBOARD_DATA_DIR=str(small_disk)).startswith("Saved 1 league")
    assert len(rows_in(installation.folder / "saved.zip")["games_game"]) == len(on_sqlite.games)
    same_disk = installation.attempt("backup", small_disk / "here.zip", BUZZBOARD_DATA_DIR=str(small_disk))
    assert (same_disk.returncode, "No space left" in same_disk.stderr) == (2, True)
