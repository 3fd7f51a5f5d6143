import json
import zipfile

import pytest

from tests.servers.installation import Installation

pytestmark = pytest.mark.processes


def contents(path):
    """Each table's rows, without the marks that a restore renews."""
    tables = {}
    with zipfile.ZipFile(path) as archive:
        for name, table in json.loads(archive.read("manifest.json"))["tables"].items():
            lines = archive.read(f"tables/{name}.jsonl").splitlines()
            rows = [dict(zip(table["columns"], json.loads(line), strict=True)) for line in lines]
            kept = [row | {"mark": None} if name == "league_seasonrevision" else row for row in rows]
            tables[name] = sorted(json.dumps(row, sort_keys=True) for row in kept)
    return tables


def test_the_demo_moves_from_sqlite_to_postgresql_and_back_and_loses_nothing(tmp_path, postgres):
    first, second, third = (tmp_path / f"{name}.zip" for name in ("first", "second", "third"))
    laptop, other_laptop = Installation(tmp_path / "laptop"), Installation(tmp_path / "other")
    server = Installation(tmp_path / "server", DATABASE_URL=postgres.new_database())
    laptop.run("migrate")
    laptop.run("shell", "--no-imports", "-c", "from buzzboard.demo import build_demo; build_demo()")
    laptop.run("backup", first)
    server.run("restore", first)
    server.run("backup", second)
    other_laptop.run("restore", second)
    other_laptop.run("backup", third)

    original = contents(first)
    assert all(original[table] for table in ("games_result", "league_logo", "league_payment", "league_player"))
    assert contents(second) == original
    assert contents(third) == original


def test_a_running_site_shows_a_restore_right_away_even_when_the_revision_comes_around_again(on_either):
    installation, (first, second) = on_either.installation, on_either.games[:2]
    site = installation.serve(BUZZBOARD_WEB_PROCESSES="1")
    installation.run("backup", "before.zip")
    assert on_either.record(site, first).ok
    on_either.check_played(site, [first])
    installation.run("restore", "before.zip", "--replace")
    assert on_either.record(site, second).ok
    on_either.check_played(site, [second])
