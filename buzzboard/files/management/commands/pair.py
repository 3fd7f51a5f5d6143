import json
import secrets
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from buzzboard.files.rules.coaches import COLUMNS, CoachesFile, read_coaches
from buzzboard.files.rules.model import KnownSeason
from buzzboard.files.rules.options import warning_lines
from buzzboard.files.rules.pairing import entrants_of, record_of
from buzzboard.files.rules.results import read_results
from games.pairing.rules.plans import lay_out
from games.pairing.rules.reasons import RoundReasons, explain, unlocated_note
from games.pairing.rules.record import SeasonSoFar
from games.pairing.rules.rounds import pair_rounds
from games.pairing.rules.terms import HIGHEST_SEED, NEW_SEEDS, PairingMethod, PairingTeam, RoundRequest
from league.rules.calendar import MOST_ROUNDS
from league.rules.wording import listed
from league.sheets.grid import SheetError, quoted
from league.sheets.options import add_sheet_options
from league.sheets.reading import read_path

UNREADABLE = 2
HIGHEST_CAP = 999
MOST_NAMED = 10
PLACE_COLUMNS = frozenset({"town", "zip", "latitude"})


class Command(BaseCommand):
    help = "Pair a gameday from a sheet of coaches. Saves nothing. Exits with 2 if a file cannot be read."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", metavar="FILE", help="a sheet with the columns team, and town or latitude and longitude")
        add("--by", choices=["location", "draw"], default="location")
        add("--far-apart", action="store_true", help="pair coaches who live far apart")
        add("--rounds", type=whole_number(1, MOST_ROUNDS), default=1, metavar="N", help="default: 1")
        add("--seed", type=whole_number(0, HIGHEST_SEED), metavar="S", help="a draw number, to repeat a draw")
        add("--results", metavar="FILE", help="the season's games so far, to avoid rematches and even out home games")
        add("--cap", type=whole_number(1, HIGHEST_CAP), metavar="N", help="flag each coach's games after the first N")
        add("--format", choices=["table", "json"], default="table")
        add_sheet_options(parser, COLUMNS)

    def handle(self, *args: Any, **options: Any) -> None:
        by_location = PairingMethod.FAR if options["far_apart"] else PairingMethod.NEAR
        method = PairingMethod.DRAW if options["by"] == "draw" else by_location
        entrants, record = self.read(options, method)
        seed = options["seed"]
        if seed is None:
            # Pairing by location uses the seed only to break ties, so a fixed one keeps the output repeatable.
            seed = secrets.randbelow(NEW_SEEDS) if method is PairingMethod.DRAW else 0
        rounds = pair_day(entrants, record, method, seed=seed, count=options["rounds"], cap=options["cap"])
        names = {entrant.key: entrant.name for entrant in entrants}
        if options["format"] == "json":
            self.stdout.write(json.dumps([as_json(each, names, seed) for each in rounds], indent=2))
        else:
            lines = [line for number, each in enumerate(rounds, 1) for line in as_table(number, each, names)]
            how = f"Paired by draw number {seed}." if method is PairingMethod.DRAW else "Paired by location."
            self.stdout.write("\n".join([*lines, how]))

    def read(self, options: Mapping[str, Any], method: PairingMethod) -> tuple[list[PairingTeam], SeasonSoFar]:
        try:
            file = read_coaches(read_path(options["file"]), chosen=dict(options["column"]), sheet=options["sheet"])
            entrants, notices = entrants_of(file.coaches, located=method is not PairingMethod.DRAW)
        except SheetError as error:
            raise CommandError(str(error), returncode=UNREADABLE) from error
        too_few = "There are fewer than two coaches, so there are no games." if len(entrants) < 2 else None
        unlocated = unlocated_note(entrants, method)
        if unlocated and PLACE_COLUMNS.isdisjoint(file.table.columns):
            unlocated += " If a column holds their towns, name it with --column town=HEADING."
        for notice in filter(None, [*file.notices, *notices, too_few or unlocated]):
            self.stderr.write(f"Warning: {notice}", style_func=str)
        return entrants, self.read_record(options["results"], file, entrants) if options["results"] else SeasonSoFar()

    def read_record(self, path: str, coaches: CoachesFile, entrants: list[PairingTeam]) -> SeasonSoFar:
        teams = [row.team for row in coaches.coaches]
        aliases = {row.coach: row.team for row in coaches.coaches if row.coach not in ("", *teams)}
        try:
            file = read_results(read_path(path), known=KnownSeason(teams, aliases))
        except SheetError as error:
            raise CommandError(f"{path}: {error}", returncode=UNREADABLE) from error
        for warning in warning_lines(file):
            self.stderr.write(f"{path}: {warning}", style_func=str)
        if file.problems:
            raise CommandError(f"{path}: stopped, because some rows cannot be read.", returncode=UNREADABLE)
        if unknown := sorted(set(file.teams).difference(teams)):
            more = [f"{len(unknown) - MOST_NAMED:,} more"] if len(unknown) > MOST_NAMED else []
            named = listed([*map(quoted, unknown[:MOST_NAMED]), *more])
            self.stderr.write(f"{path}: Warning: Not in the sheet of coaches: {named}.", style_func=str)
        return record_of(file.games, entrants)


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) <= len(str(highest)) and lowest <= int(text) <= highest):
            raise ArgumentTypeError(f"give a whole number from {lowest} to {highest:,}")
        return int(text)

    return read


def pair_day(
    entrants: list[PairingTeam], record: SeasonSoFar, method: PairingMethod, *, seed: int, count: int, cap: int | None
) -> list[RoundReasons]:
    requests = [RoundRequest(frozenset(entrant.key for entrant in entrants))] * count
    pairs = pair_rounds(entrants, record.history, requests, method=method, seed=seed)
    guests = {entrant.key for entrant in entrants if entrant.guest}
    plans = lay_out(pairs, record, boards=[()] * count, kept=[()] * count, guests=guests, seed=seed)
    return explain(plans, entrants, record, method=method, cap=cap)


def as_json(reasons: RoundReasons, names: Mapping[int, str], seed: int) -> dict[str, Any]:
    games = [
        {
            "home": names[each.game.home],
            "away": names[each.game.away],
            "table": table,
            "miles": None if each.miles is None else round(each.miles, 1),
            "reason": each.reason,
            "flags": each.cautions,
        }
        for table, each in enumerate(reasons.games, 1)
    ]
    bye = next((names[key] for key in reasons.byes), None)
    return {"games": games, "bye": bye, "compromises": reasons.compromises, "seed": seed}


def as_table(number: int, reasons: RoundReasons, names: Mapping[int, str]) -> Iterator[str]:
    width = max(len(name) for name in ("Visitor", *names.values()))
    yield f"Round {number}"
    if reasons.games:
        yield f"  Table  {'Visitor':<{width}}  {'Home':<{width}}  Why"
    for table, each in enumerate(reasons.games, 1):
        home, away = (names[key].ljust(width) for key in each.game.sides)
        yield f"  {table:>5}  {away}  {home}  {' '.join([each.reason, *each.cautions])}"
    yield from (f"    Bye  {names[key]:<{2 * width + 2}}  {reason}" for key, reason in reasons.byes.items())
    yield from (f"  Note: {compromise}" for compromise in reasons.compromises)
    yield ""
