from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.template.defaultfilters import pluralize

from buzzboard.backup.manifest import BackupError
from buzzboard.backup.restoring import holds_data, open_backup, restore
from buzzboard.backup.writing import write_backup
from buzzboard.hosting.database import path_for_copy
from league.models.leagues import League


class Command(BaseCommand):
    help = "Load a backup, from either kind of database. The file is checked first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="a file that `buzzboard backup` wrote")
        parser.add_argument(
            "--replace", action="store_true", help="replace the leagues and people here, after saving a copy of them"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            with open_backup(file) as backup:
                if holds_data():
                    self._make_way(replace=replace)
                restore(backup)
        except BackupError as error:
            raise CommandError(f"{file} {error}. Nothing was changed.", returncode=2) from None
        except OSError as error:
            raise CommandError(
                f"{error.filename or file}: {error.strerror}. Nothing was changed.", returncode=2
            ) from None
        leagues = League.objects.count()
        self.stdout.write(f"Restored {leagues} league{pluralize(leagues)} from {file}.")

    def _make_way(self, *, replace: bool) -> None:
        if not replace:
            raise CommandError(
                "This installation already holds data. To replace all of it, add --replace.", returncode=2
            )
        copy = path_for_copy("restore", ".zip")
        write_backup(copy)
        self.stdout.write(f"What was here is kept as {copy}.")
