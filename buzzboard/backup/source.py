"""Opens the database for a backup. Nothing is made or migrated, so it works when the data disk is full."""

from django.apps import apps
from django.apps.registry import Apps
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import OperationalError, connection
from django.db.migrations.loader import MigrationLoader

from buzzboard.hosting import database
from buzzboard.sqlite import damage


def open_for_backup() -> Apps:
    """Returns the models as the database has them, which may be as an earlier release left it."""
    if path := damage.sqlite_path():
        if not (path.is_file() and path.stat().st_size):
            message = f"There is no database at {path}. Check BUZZBOARD_DATA_DIR. Nothing was saved."
            raise CommandError(message, returncode=2)
        _connect_to_sqlite()
    loader = MigrationLoader(connection)
    applied = set(loader.applied_migrations)
    if not applied:
        message = f"The database {connection.settings_dict['NAME']} has no tables. Nothing was saved."
        raise CommandError(message, returncode=2)
    if database.unknown_migrations(loader, applied):
        raise ImproperlyConfigured(database.TOO_NEW)
    known = loader.graph.nodes.keys()
    return apps if applied >= known else loader.project_state(sorted(applied & known)).apps


def _connect_to_sqlite() -> None:
    try:
        connection.introspection.table_names()
    except OperationalError:
        # SQLite creates a shared-memory file for its readers. On a full disk, an exclusive lock does without it.
        connection.close()
        connection.settings_dict["OPTIONS"] = {"init_command": "PRAGMA locking_mode=EXCLUSIVE"}
