"""A season as an import sees it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from django.db.models import FilteredRelation, Q

from buzzboard.files.rules.model import Choices, Known, ResultsFile
from buzzboard.files.rules.planning import Plan, StoredGame, plan_import
from buzzboard.files.rules.results import read_results
from games.models.results import Result
from games.rules.scores import Outcome, Place, Score, Stage
from games.selectors.games import games_of
from league.models.leagues import Season
from league.rules.progress import begin_step
from league.sheets.grid import Sheet

SCORE_COLUMNS = ("home_score", "away_score", "outcome", "stopped_by", "seconds_left")


def read_for(season: Season, sheets: Sequence[Sheet], choices: Choices) -> ResultsFile:
    """A team answers to its own name, to its coach's, and to whatever an earlier file called it."""
    teams = {pk: (name, coach) for pk, name, coach in season.teams.values_list("pk", "name", "coach__name")}
    coaches = Counter(coach for _, coach in teams.values())
    aliases = {coach: name for name, coach in teams.values() if coaches[coach] == 1}
    for names in season.import_batches.filter(undone_at=None).order_by("pk").values_list("names", flat=True):
        aliases |= {alias: teams[pk][0] for alias, pk in names.items() if pk in teams}
    return read_results(sheets, choices, known=Known([name for name, _ in teams.values()], aliases, season.starts_on))


def plan_for(season: Season, file: ResultsFile) -> Plan:
    begin_step("Comparing it with the season", 55, 80)
    teams = dict(season.teams.values_list("name", "is_guest"))
    return plan_import(file, list(stored_games(season)), teams, {name for name, is_guest in teams.items() if is_guest})


def stored_games(season: Season) -> Iterator[StoredGame]:
    """Those that have both their teams, in the order of play. Plain rows, since there may be tens of thousands."""
    overruled = _overruled(season)
    games = games_of(season).annotate(
        home_side=FilteredRelation("sides", condition=Q(sides__place=Place.HOME.value)),
        away_side=FilteredRelation("sides", condition=Q(sides__place=Place.AWAY.value)),
    )
    rows = games.prefetch_related(None).values_list(
        *("pk", "gameday__date", "home_side__team__name", "away_side__team__name", "stage", "status"),
        *("result", "bracket_game"),
        *(f"result__{column}" for column in SCORE_COLUMNS),
    )
    for pk, date, home, away, stage, status, result, bracket, *columns in rows:
        if home and away:
            score = _score(*columns) if result else None
            yield StoredGame(
                pk, date, home, away, Stage(stage), status, score, result, bool(bracket), overruled.get(pk)
            )


def _overruled(season: Season) -> dict[int, Score]:
    """The last imported score of each game whose result no longer comes from a file."""
    imported = Result.objects.filter(batch__season=season, batch__undone_at=None, game__result__batch=None)
    return {game: _score(*columns) for game, *columns in imported.values_list("game", *SCORE_COLUMNS)}


@lru_cache(maxsize=4096)
def _score(home: int | None, away: int | None, outcome: str, stopped_by: str, seconds_left: int | None) -> Score:
    return Score(home, away, Outcome(outcome), Place(stopped_by) if stopped_by else None, seconds_left)
