"""Short ways to write a season down."""

import csv
import json
from datetime import date
from pathlib import Path

import pytest

from games.rules.scores import Outcome, Score, Stage
from standings.rules.ledger import Ledger, LedgerTeam, PlayedGame
from standings.rules.settings import TableSettings
from standings.rules.table import compute_table

SHARED = Path(__file__).resolve().parents[4] / "shared"
NAMES = ["Akron", "Bexley", "Canton", "Dayton", "Elyria", "Findlay", "Galion", "Heath"]
A, B, C, D, E, F, G, H = range(8)


def game(home, away, home_score=None, away_score=None, outcome=Outcome.PLAYED, seconds_left=None, **more):
    return PlayedGame(home, away, Score(home_score, away_score, outcome, seconds_left=seconds_left), **more)


def ledger(*games, teams=4, withdrawn=(), guests=(), byes=(), adjustments=(), draws=(), **settings):
    entrants = [LedgerTeam(team, NAMES[team], team in withdrawn, team in guests) for team in range(teams)]
    return Ledger(entrants, games, TableSettings(**settings), byes, adjustments, draws)


def rows(*games, **more):
    """Each team's row by its id, in the table's order."""
    return {row.team.id: row for row in compute_table(ledger(*games, **more)).rows}


def worked_case(name):
    """The ledger and the right rows of a case that is kept outside the project."""
    path = SHARED / f"{name}.csv"
    if not path.exists():
        pytest.skip("the worked cases are not beside this checkout")
    ids, games = {}, []
    for line in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
        home, away = (ids.setdefault(line[side], len(ids)) for side in ("home", "away"))
        scores = (int(line[column]) if line[column] else None for column in ("home_score", "away_score"))
        outcome = Outcome((line.get("outcome") or "played").replace(" ", "-"))
        stage = Stage(line.get("stage") or "regular")
        games.append(game(home, away, *scores, outcome, stage=stage, day=date.fromisoformat(line["date"])))
    teams = [LedgerTeam(team, name) for name, team in ids.items()]
    return Ledger(teams, games), json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
