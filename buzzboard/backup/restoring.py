"""Puts a backup in place of whatever the database holds, all or nothing."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from zipfile import ZipFile

from django.apps import apps
from django.apps.registry import Apps
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from buzzboard.backup import tables
from buzzboard.backup.manifest import LONGEST_ROW, ZIP_ERRORS, BackupError, Manifest, member_name, read_checked
from buzzboard.backup.writing import write_backup
from buzzboard.hosting.database import unknown_migrations
from league.models.leagues import League, SeasonRevision, new_mark
from league.models.people import User

STAGING = "staging"
BAD_ROW_ERRORS = (ValueError, TypeError, OverflowError, RecursionError, ValidationError, IntegrityError, DataError)


@dataclass(frozen=True)
class Backup:
    archive: ZipFile
    manifest: Manifest


def holds_data() -> bool:
    return User.objects.exists() or League.objects.exists()


@contextmanager
def open_backup(path: Path) -> Iterator[Backup]:
    """Checks the file, and yields it as this release would have written it."""
    with ExitStack() as stack:
        backup = _open(path, stack)
        loader = MigrationLoader(None)
        applied = set(backup.manifest.migrations)
        if unknown_migrations(loader, applied):
            raise BackupError("was made by a newer Buzzboard; install that release or a later one")
        if not applied.issuperset(loader.graph.nodes):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="buzzboard-restore-")))
            backup = _open(_brought_forward(backup, folder), stack)
        yield backup


def restore(backup: Backup) -> None:
    with transaction.atomic():
        _load(backup, DEFAULT_DB_ALIAS, apps)
        # Revisions have gone back, and will count up again through numbers that caches and browsers still hold.
        SeasonRevision.objects.update(mark=new_mark())


def _open(path: Path, stack: ExitStack) -> Backup:
    file = stack.enter_context(path.open("rb"))
    try:
        archive = stack.enter_context(ZipFile(file))
    except ZIP_ERRORS:
        raise BackupError("is not a Buzzboard backup, or was cut short") from None
    return Backup(archive, read_checked(archive))


def _brought_forward(backup: Backup, folder: Path) -> Path:
    """Rebuilds the older database in a scratch file, migrates that, and backs it up afresh."""
    with scratch_database(folder) as alias:
        executor = MigrationExecutor(connections[alias])
        applied = set(backup.manifest.migrations)
        whole_plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
        state = executor.migrate([], [step for step in whole_plan if (step[0].app_label, step[0].name) in applied])
        with transaction.atomic(alias):
            _load(backup, alias, state.apps)
        call_command("migrate", database=alias, verbosity=0, interactive=False, skip_checks=True)
        write_backup(folder / "current.zip", alias=alias)
    return folder / "current.zip"


@contextmanager
def scratch_database(folder: Path) -> Iterator[str]:
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(folder / "scratch.sqlite3")}
    complete = connections.configure_settings({DEFAULT_DB_ALIAS: config})[DEFAULT_DB_ALIAS]
    connections[STAGING] = DatabaseWrapper(complete, STAGING)
    try:
        yield STAGING
    finally:
        connections[STAGING].close()
        del connections[STAGING]


def _load(backup: Backup, alias: str, registry: Apps) -> None:
    connection = connections[alias]
    models = tables.stored_models(registry)
    for name, model in models.items():
        table = backup.manifest.tables.get(name)
        if table is None or sorted(table["columns"]) != sorted(tables.columns(model)):
            raise BackupError(f"does not fit this release: its table {name} is missing or has other columns")
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), list(models)))
    for name, model in models.items():
        with backup.archive.open(member_name(name)) as member:
            lines = iter(partial(member.readline, LONGEST_ROW), b"")
            try:
                tables.insert_lines(model, backup.manifest.tables[name]["columns"], lines, alias)
            except BAD_ROW_ERRORS:
                raise BackupError(f"is damaged: the table {name} has a row that cannot be stored") from None
    try:
        connection.check_constraints()
    except IntegrityError:
        raise BackupError("is damaged: a row refers to another that is missing") from None
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
