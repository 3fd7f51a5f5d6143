"""Settling many games together: a gameday's results, or a withdrawn team's open games."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from games.models.games import Game
from games.rules.scores import Outcome, Place, Score
from games.services.results import record_result
from games.services.schedule import add_game, check_unchanged, remove_game, reread
from league.models.calendar import Gameday
from league.models.leagues import Season
from league.models.teams import Team
from league.rules.refusals import Conflict, Refusal
from league.rules.stamps import Seen
from league.rules.wording import matchup
from league.selectors.access import Access
from league.services.calendar import gameday_on
from league.services.changes import SeasonChange, change_season


@dataclass(frozen=True)
class ScheduledEntry:
    game: Game
    seen: Seen
    score: Score


@dataclass(frozen=True)
class NewEntry:
    home: Team
    away: Team
    #: None puts the game on the schedule, to be played.
    score: Score | None


class RowRefusals(Refusal):
    """What is wrong with each faulty entry, by its place in the list. None of the list was stored."""

    def __init__(self, rows: Mapping[int, Refusal]) -> None:
        super().__init__("Nothing was saved. Fix the marked rows and save again.")
        self.rows = rows


class OpenGameRuling(StrEnum):
    FORFEIT = "forfeit"
    CONFIRM = "confirm"
    VOID = "void"
    REMOVE = "remove"


def open_day(*, by: Access, season: Season, date: datetime.date) -> Gameday:
    with change_season(season, by=by) as change:
        return gameday_on(change, date)


def enter_results(*, by: Access, gameday: Gameday, entries: Sequence[ScheduledEntry | NewEntry]) -> None:
    """Saves every entry, or none if any is refused."""
    with change_season(gameday.season, by=by) as change:
        change.refuse_a_repeat()
        refused = {}
        for row, entry in enumerate(entries):
            try:
                if isinstance(entry, NewEntry):
                    _enter_new(change, gameday, entry)
                else:
                    record_result(by=by, game=entry.game, score=entry.score, seen=entry.seen)
            except Refusal as refusal:
                refused[row] = refusal
        if refused:
            raise RowRefusals(refused)


def settle_loose_ends(*, by: Access, team: Team, rulings: Sequence[tuple[Game, Seen, OpenGameRuling]]) -> None:
    """Rules on the open games of a team that has withdrawn. Each comes with its version as the committee saw it."""
    reason = f"{team} withdrew."
    with change_season(team.season, by=by):
        for listed, seen, ruling in rulings:
            game = reread(listed)
            check_unchanged(game, seen)
            if ruling is OpenGameRuling.REMOVE:
                remove_game(by=by, game=game, reason=reason)
            else:
                record_result(by=by, game=game, score=_score_for_ruling(game, team, ruling), reason=reason)


def _enter_new(change: SeasonChange, gameday: Gameday, entry: NewEntry) -> None:
    if gameday.games.filter(sides__team=entry.home).filter(sides__team=entry.away).exists():
        change.ask(f"{entry.away} and {entry.home} already have a game on this day. This adds another.")
    if gameday.kind == Gameday.Kind.CHAMPIONSHIP:
        change.ask(
            f"{matchup(home=entry.home, away=entry.away)} will count in the regular season: "
            "championship games come only from the bracket."
        )
    game = add_game(by=change.by, season=change.season, home=entry.home, away=entry.away, on=gameday)
    if entry.score:
        record_result(by=change.by, game=game, score=entry.score)


def _score_for_ruling(game: Game, team: Team, ruling: OpenGameRuling) -> Score:
    if ruling is OpenGameRuling.CONFIRM:
        if game.status != Game.Status.PENDING:
            raise Conflict(f"{game} no longer has one report to confirm.")
        return game.current_reports[0].score
    if ruling is OpenGameRuling.VOID:
        return Score(outcome=Outcome.VOID)
    return Score(outcome=Outcome.HOME_FORFEIT if game.team_at(Place.HOME) == team else Outcome.AWAY_FORFEIT)
