import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from buzzboard.files.rules.model import ResultsFile
from buzzboard.files.rules.options import add_results_options, check_rows, choices_from, error_message, warning_lines
from buzzboard.files.rules.results import read_results
from league.sheets.grid import SheetError
from league.sheets.reading import read_path
from league.sheets.writing import csv_text
from standings.rules.ledger import Ledger, LedgerTeam, PlayedGame
from standings.rules.printing import SHEET_COLUMNS, sheet_rows, terminal_table
from standings.rules.public import public_rows
from standings.rules.table import compute_table


class Command(BaseCommand):
    help = "Print a results file's standings by the handbook's rules. Saves nothing. Exits with 2 if unreadable."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_results_options(parser)
        parser.add_argument("--format", choices=["table", "json", "csv"], default="table")
        parser.add_argument("--dry-run", action="store_true", help="has no effect, since nothing is saved")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            file = read_results(read_path(options["file"]), choices_from(options))
            for warning in warning_lines(file):
                self.stderr.write(warning, style_func=str)
            check_rows(file, options)
        except SheetError as error:
            raise CommandError(error_message(error), returncode=2) from error
        rows = public_rows(compute_table(ledger_of(file)))
        if options["format"] == "json":
            self.stdout.write(json.dumps(rows, indent=2))
        elif options["format"] == "csv":
            self.stdout.write(csv_text(SHEET_COLUMNS, sheet_rows(rows)))
        else:
            self.stdout.write(terminal_table(rows))


def ledger_of(file: ResultsFile) -> Ledger:
    ids = {name: index for index, name in enumerate(file.teams)}
    games = [
        PlayedGame(ids[game.home], ids[game.away], game.score, game.stage, game.date)
        for game in file.games
        if game.score
    ]
    return Ledger([LedgerTeam(index, name) for name, index in ids.items()], games)
