from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.apps.registry import Apps
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.template.defaultfilters import pluralize

from buzzboard.backup.manifest import leagues_in, looks_like_a_backup
from buzzboard.backup.source import open_for_backup
from buzzboard.backup.writing import write_backup
from buzzboard.jobs.terminal import progress_in_terminal
from league.models.leagues import League


class Command(BaseCommand):
    help = "Save everything to one file. People can keep using the site while it runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="where to write the backup, such as league.zip")
        parser.add_argument("--replace", action="store_true", help="overwrite an earlier backup of that name")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            _check_place(file, replace=replace)
            registry = open_for_backup()
            _check_it_is_the_same_site(file, registry)
            with progress_in_terminal():
                manifest = write_backup(file.resolve(), registry=registry)
        except OSError as error:
            raise CommandError(f"{file} cannot be written: {error.strerror}.", returncode=2) from None
        leagues = manifest.tables[League._meta.db_table]["rows"]
        self.stdout.write(f"Saved {leagues} league{pluralize(leagues)} ({manifest.rows:,} rows) to {file}.")


def _check_place(file: Path, *, replace: bool) -> None:
    if not file.exists():
        return
    if not file.is_file():
        raise CommandError(f"{file} is not a file; name one, such as league.zip.", returncode=2)
    if file.stat().st_size and not looks_like_a_backup(file):
        raise CommandError(f"{file} exists and is not a backup; choose another name.", returncode=2)
    if file.stat().st_size and not replace:
        raise CommandError(f"{file} exists; choose another name, or add --replace.", returncode=2)


def _check_it_is_the_same_site(file: Path, registry: Apps) -> None:
    """With the wrong data folder, --replace would write over the only copy of other leagues."""
    saved = leagues_in(file)
    if saved and saved.isdisjoint(registry.get_model("league", "League").objects.values_list("slug", flat=True)):
        raise CommandError(
            f"{file} was left as it is, because the database {connection.settings_dict['NAME']} has none of its "
            f"leagues ({', '.join(sorted(saved)[:5])}). "
            "Check BUZZBOARD_DATA_DIR and DATABASE_URL, or choose another name.",
            returncode=2,
        )
