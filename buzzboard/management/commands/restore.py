from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.template.defaultfilters import pluralize

from buzzboard.backup.manifest import BackupError
from buzzboard.backup.restoring import open_backup, restore
from buzzboard.jobs.terminal import progress_in_terminal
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
            with progress_in_terminal(), open_backup(file) as backup:
                copy = restore(backup, replace=replace)
        except BackupError as error:
            raise CommandError(f"{file} {error}. Nothing was changed.", returncode=2) from None
        except OSError as error:
            raise CommandError(
                f"{error.filename or file}: {error.strerror}. Nothing was changed.", returncode=2
            ) from None
        if copy:
            self.stdout.write(f"What was here is kept as {copy}.")
        leagues = League.objects.count()
        self.stdout.write(f"Restored {leagues} league{pluralize(leagues)} from {file}.")
