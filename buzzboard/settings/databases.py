"""Chooses the database, and sets it up so that a score once acknowledged is never lost."""

from pathlib import Path
from typing import Any

from buzzboard.settings import environment

SQLITE_OPTIONS = {
    # A writer takes the lock when it begins, and so waits its turn instead of failing halfway.
    "transaction_mode": "IMMEDIATE",
    "timeout": 60,
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA temp_store=MEMORY",
}
POSTGRES_OPTIONS = {"connect_timeout": 5, "application_name": "buzzboard"}


def default_database(folder: Path) -> dict[str, Any]:
    config = environment.database() or {"ENGINE": "sqlite", "NAME": str(folder / "buzzboard.sqlite3")}
    if "sqlite" in config["ENGINE"]:
        return {"ENGINE": "buzzboard.sqlite", "NAME": config["NAME"], "OPTIONS": SQLITE_OPTIONS, "CONN_MAX_AGE": None}
    options = POSTGRES_OPTIONS | config.get("OPTIONS", {})
    return config | {"OPTIONS": options, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
