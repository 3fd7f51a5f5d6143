"""Telling whether an SQLite database is damaged, and setting one aside that is."""

import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from django.db import connection

WHAT_TO_DO = (
    "Run `buzzboard restore FILE --replace` with your latest backup. It keeps the damaged file in the copies folder."
)
#: A check reads the whole file, so the pause after one is this many times as long as it took.
PAUSE_FACTOR = 100
SHORTEST_PAUSE_SECONDS = 1
LONGEST_WAIT_SECONDS = 1


def sqlite_path() -> Path | None:
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def shows_damage(error: BaseException) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) or getattr(error.__cause__, "sqlite_errorcode", 0)
    return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_damaged(path: Path, *, thoroughly: bool = False) -> bool:
    """A file with no tables counts too. One that is missing, busy or locked away does not."""
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True, timeout=1)) as database:
            verdict = database.execute(f"PRAGMA {'integrity' if thoroughly else 'quick'}_check(1)").fetchone()[0]
            return verdict != "ok" or not database.execute("SELECT 1 FROM sqlite_master").fetchone()
    except UnicodeDecodeError:  # in the names of its tables
        return True
    except sqlite3.Error as error:
        return shows_damage(error)


def swap(damaged: Path, *, healthy: Path, aside: Path) -> None:
    """The damaged file's log goes with it: SQLite would otherwise apply it to the healthy one."""
    try:
        aside.hardlink_to(damaged)  # so that a running site never finds the name missing, and makes an empty file
    except OSError:
        damaged.replace(aside)
    for suffix in ("-wal", "-shm"):
        if (log := Path(f"{damaged}{suffix}")).exists():
            log.replace(f"{aside}{suffix}")
    healthy.replace(damaged)


class DamageWatch:
    """Remembers the last check, and makes another in the background when one is due."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._is_damaged, self._due_at = False, float("-inf")

    def is_damaged(self) -> bool:
        if time.monotonic() >= self._due_at and (path := sqlite_path()) and self._lock.acquire(blocking=False):
            check = threading.Thread(target=self._check, args=(path,), name="damage", daemon=True)
            check.start()
            check.join(LONGEST_WAIT_SECONDS)
        return self._is_damaged

    def check_soon(self) -> None:
        self._due_at = float("-inf")

    def _check(self, path: Path) -> None:
        began = time.monotonic()
        try:
            self._is_damaged = is_damaged(path)
        finally:
            took = 0 if self._is_damaged else time.monotonic() - began
            self._due_at = time.monotonic() + max(SHORTEST_PAUSE_SECONDS, PAUSE_FACTOR * took)
            self._lock.release()


watch = DamageWatch()
