"""Locks that every process of a site respects. One is freed when its holder ends or is killed, with no timer."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from django.db import OperationalError, connection, connections

LONGEST_WAIT_SECONDS = 600
BRIEF_WAIT_MILLISECONDS = 100
#: The first release held this number while it migrated. Other locks count up from it.
_FIRST_KEY = 0x62757A7A


def site_lock(name: str = "", *, wait: bool = False) -> AbstractContextManager[bool]:
    """Yields whether the lock is held, which it always is with `wait`. The lock with no name is for migrating."""
    return _file_lock(name, wait) if connection.vendor == "sqlite" else _advisory_lock(name, wait)


@contextmanager
def _file_lock(name: str, wait: bool) -> Iterator[bool]:
    """An empty SQLite database beside the real one is a lock that works on every platform."""
    path = Path(".".join(filter(None, (str(connection.settings_dict["NAME"]), name, "lock"))))
    # Even without `wait` it waits briefly. Otherwise two processes that ask together can both be refused.
    with closing(sqlite3.connect(path, timeout=LONGEST_WAIT_SECONDS if wait else 0.05, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if wait or error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
        yield lock.in_transaction


@contextmanager
def _advisory_lock(name: str, wait: bool) -> Iterator[bool]:
    """On a connection of its own, so that the holder may close and open its usual one."""
    key = _FIRST_KEY + zlib.crc32(name.encode())
    with closing(connections.create_connection("default")) as own, own.cursor() as cursor:
        cursor.execute(f"SELECT pg_{'' if wait else 'try_'}advisory_lock(%s)", [key])
        yield wait or cursor.fetchone()[0]


@contextmanager
def unless_busy() -> Iterator[None]:
    """For a write that can be left out, so that a page never waits for SQLite's one writer."""
    if connection.vendor != "sqlite":
        yield
        return
    connection.ensure_connection()
    database = connection.connection
    (usual,) = database.execute("PRAGMA busy_timeout").fetchone()
    database.execute(f"PRAGMA busy_timeout={BRIEF_WAIT_MILLISECONDS}")
    try:
        yield
    except OperationalError as error:
        if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY:
            raise
    finally:
        database.execute(f"PRAGMA busy_timeout={usual}")
