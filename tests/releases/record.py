"""`python -m tests.releases.record COMMIT` records a release, with that commit's own code and its demo league."""

import json
import lzma
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.releases.stored import answers
from tests.servers.installation import ROOT, Installation
from tests.servers.postgres import Postgres, postgres_program

BUILD_DEMO = "from buzzboard.demo import build_demo; print(build_demo()[0].username)"
MAKE_TOKEN = (
    "from league.models.people import User; from league.services.accounts import create_token; "
    "print(create_token(user=User.objects.get(username={!r}), name='Made-up token'))"
)


def record(commit, scratch):
    folder, code = Path(__file__).parent / commit, scratch / "code"
    folder.mkdir()
    subprocess.run(["git", "clone", "--quiet", ROOT, code], check=True)
    subprocess.run(["git", "-C", code, "checkout", "--quiet", commit], check=True)
    with Installation(scratch / "site", PYTHONPATH=str(code)) as release:
        listed = release.execute([sys.executable, "-P", folder.parent / "interface.py"])
        listed.check_returncode()
        (folder / "interface.txt").write_text(listed.stdout, encoding="utf-8")
        release.run("migrate")
        commissioner = release.run("shell", "--no-imports", "-c", BUILD_DEMO).strip()
        token = release.run("shell", "--no-imports", "-c", MAKE_TOKEN.format(commissioner)).strip()
        release.run("backup", folder / "backup.zip")
        _pack(folder / "database.sqlite3.xz", _sqlite_file(release))
        _pack(folder / "database.sql.xz", _postgres_dump(release, folder / "backup.zip"))
        recorded = {"token": token, "answers": answers(release.serve(), token)}
        _pack(folder / "answers.json.xz", json.dumps(recorded).encode())


def _sqlite_file(release):
    with closing(sqlite3.connect(release.data / "buzzboard.sqlite3")) as database:
        database.execute("VACUUM")
    return (release.data / "buzzboard.sqlite3").read_bytes()


def _postgres_dump(release, backup):
    with Postgres() as server:
        url = server.new_database()
        release.run("restore", backup, DATABASE_URL=url)
        dump = [postgres_program("pg_dump"), "--inserts", "--no-owner", "--no-privileges", url]
        lines = subprocess.run(dump, check=True, capture_output=True).stdout.splitlines(keepends=True)
    return b"".join(line for line in lines if not line.startswith(b"\\"))  # psql's own commands


def _pack(path, content):
    path.write_bytes(lzma.compress(content))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        record(sys.argv[1], Path(name))
