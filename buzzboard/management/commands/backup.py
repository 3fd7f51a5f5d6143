from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.template.defaultfilters import pluralize

from buzzboard.backup.manifest import looks_like_a_backup
from buzzboard.backup.writing import write_backup
from league.models.leagues import League


class Command(BaseCommand):
    help = "Save everything to one file. The site can stay in use meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="where to write the backup, such as league.zip")
        parser.add_argument("--replace", action="store_true", help="write over an earlier backup of that name")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            _check_place(file, replace=replace)
            manifest = write_backup(file.resolve())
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
