"""Compares a file's games with a season's: which are new, which are corrections, and which are already there."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from buzzboard.files.rules.model import GameRow, ResultsFile
from buzzboard.files.rules.previews import Preview
from games.rules.scores import Outcome, Score, Stage
from games.rules.wording import describe_score
from league.rules.wording import matchup
from league.sheets.grid import Notice, by_row

STAGE_COLUMNS = frozenset({"stage", "kind", "playoff", "exhibition", "counts", "season_code"})
OTHER_SIDES_FORFEIT = {Outcome.HOME_FORFEIT: Outcome.AWAY_FORFEIT, Outcome.AWAY_FORFEIT: Outcome.HOME_FORFEIT}


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: int
    date: datetime.date | None
    home: str
    away: str
    stage: Stage
    status: str
    score: Score | None
    result_id: int | None
    in_bracket: bool
    #: The last imported score, if someone has changed the result since.
    overruled: Score | None = None


@dataclass(frozen=True, slots=True)
class Correction:
    row: int
    game: StoredGame
    #: With home and away as in the stored game, even if the file has them reversed.
    score: Score | None
    stage: Stage


@dataclass(slots=True)
class ResultsPlan:
    file: ResultsFile
    new_teams: list[str]
    added: list[GameRow] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)
    skipped: list[Notice] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)
    unchanged: int = 0

    def preview(self) -> Preview:
        return Preview(
            unit="game",
            added=[Notice(_dated(game, _describe(game, game.score, game.stage)), game.row) for game in self.added],
            changed=[Notice(" → ".join(before_and_after(each)), each.row) for each in self.corrections],
            skipped=self.skipped,
            unchanged=self.unchanged,
            new_teams=self.new_teams,
            warnings=by_row([*self.file.notices, *self.warnings]),
            problems=self.file.problems,
        )


def plan_import(
    file: ResultsFile, stored: Sequence[StoredGame], teams: Collection[str], guests: Collection[str]
) -> ResultsPlan:
    """Matches games by date, teams, and which of those teams' meetings that day it is."""
    plan = ResultsPlan(file, [name for name in file.teams if name not in teams])
    meetings: dict[Hashable, list[StoredGame]] = defaultdict(list)
    for game in stored:
        meetings[_day_and_teams(game)].append(game)
    matched = dict(_match(file, meetings)) if stored else {}
    listed = {game.id for game in matched.values()}
    elsewhere = {_teams_and_score(game): game for game in stored if game.score and game.id not in listed}
    for row in file.games:
        if row.home in guests or row.away in guests:
            row = replace(row, stage=Stage.EXHIBITION)
        if row.row in matched:
            _compare(plan, row, matched[row.row])
            continue
        plan.added.append(row)
        if elsewhere and (twin := elsewhere.get(_teams_and_score(row))) and twin.date != row.date:
            when = f"on {twin.date}" if twin.date else "with no date"
            plan.warnings.append(Notice(f"The season also has this result {when}; added as another game.", row.row))
    return plan


def before_and_after(correction: Correction) -> tuple[str, str]:
    game = correction.game
    return _dated(game, _describe(game, game.score, game.stage)), _describe(game, correction.score, correction.stage)


def _match(file: ResultsFile, meetings: dict[Hashable, list[StoredGame]]) -> Iterator[tuple[int, StoredGame]]:
    rows: dict[Hashable, list[GameRow]] = defaultdict(list)
    for row in file.games:
        rows[_day_and_teams(row)].append(row)
    for key, listed in rows.items():
        stored = meetings.get(key, [])
        if "meeting" in file.columns:
            yield from ((row.row, stored[row.meeting - 1]) for row in listed if row.meeting <= len(stored))
        elif stored:
            yield from _pair_off(listed, stored)


def _pair_off(rows: Sequence[GameRow], stored: Sequence[StoredGame]) -> Iterable[tuple[int, StoredGame]]:
    """Matches equal scores first, so that a file with only the day's second meeting does not overwrite the first."""
    by_score: dict[Hashable, list[StoredGame]] = defaultdict(list)
    for game in reversed(stored):
        by_score[_teams_and_score(game)].append(game)
    pairs = {row.row: same.pop() for row in rows if (same := by_score[_teams_and_score(row)])}
    taken = {game.id for game in pairs.values()}
    rest = (row.row for row in rows if row.row not in pairs), (game for game in stored if game.id not in taken)
    return [*pairs.items(), *zip(*rest, strict=False)]


def _compare(plan: ResultsPlan, row: GameRow, game: StoredGame) -> None:
    """A file corrects only what it has columns for: with no outcome column, a tap-out stays a tap-out."""
    columns = plan.file.columns
    filed = row.score and (row.score if row.home == game.home else _with_sides_swapped(row.score))
    score = game.score if filed is None or _agrees(filed, game.score, "outcome" in columns) else filed
    gives_stage = row.stage is not Stage.REGULAR or not STAGE_COLUMNS.isdisjoint(columns)
    stage = row.stage if gives_stage else game.stage
    now = _describe(game, game.score, game.stage)
    if filed is None and game.score:
        plan.skipped.append(Notice(f"The file has no score, so this stays: {now}.", row.row))
    elif (score, stage) == (game.score, game.stage):
        plan.unchanged += 1
    elif game.in_bracket:
        plan.skipped.append(Notice(f"Correct a bracket game on its own page. This stays: {now}.", row.row))
    elif score != game.score and score == game.overruled:
        plan.skipped.append(Notice(f"It was corrected after it was imported, so this stays: {now}.", row.row))
    else:
        plan.corrections.append(Correction(row.row, game, score, stage))
        if game.date is None and game.score and score != game.score:
            message = "With no date, this was treated as a correction. If it is another game, give it a date."
            plan.warnings.append(Notice(message, row.row))


def _agrees(filed: Score, stored: Score | None, has_outcomes: bool) -> bool:
    if stored is None or (filed.home, filed.away) != (stored.home, stored.away):
        return False
    if filed.outcome is stored.outcome:
        return filed.seconds_left in (None, stored.seconds_left)
    if filed.outcome is Outcome.OVERTIME:
        return stored.outcome is Outcome.OVERTIME_YARDS
    return filed.outcome is Outcome.PLAYED and not has_outcomes


def _with_sides_swapped(score: Score) -> Score:
    outcome = OTHER_SIDES_FORFEIT.get(score.outcome, score.outcome)
    return Score(score.away, score.home, outcome, score.stopped_by and score.stopped_by.other, score.seconds_left)


def _day_and_teams(game: GameRow | StoredGame) -> Hashable:
    return game.date, min(game.home, game.away), max(game.home, game.away)


def _teams_and_score(game: GameRow | StoredGame) -> Hashable:
    score = game.score or Score()
    return frozenset(((game.home, score.home), (game.away, score.away))), game.score is None


def _describe(game: GameRow | StoredGame, score: Score | None, stage: Stage) -> str:
    teams = matchup(home=game.home, away=game.away)
    if score is None:
        text = f"{teams}, not yet played"
    else:
        text = describe_score(score, game.home, game.away)
        text = f"{teams}: {text}" if score.home is None else text
    return text if stage is Stage.REGULAR else f"{text} [{stage}]"


def _dated(game: GameRow | StoredGame, text: str) -> str:
    day = game.date
    return f"{day:%b} {day.day}, {day.year}: {text}" if day else text
