"""Settling many games together: a gameday's results, or a withdrawn team's open games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from games.models.games import Game
from games.rules.scores import Outcome, Place, Score, Stage
from games.selectors.games import format_score, open_games
from games.services.editing import edit_game
from games.services.results import record_result
from games.services.schedule import add_game, check_unchanged, remove_game, reread
from league.models.calendar import Gameday
from league.models.leagues import Season
from league.models.teams import Team
from league.rules.calendar import MOST_ROUNDS
from league.rules.refusals import Conflict, Refusal
from league.rules.stamps import Seen
from league.rules.wording import matchup
from league.selectors.access import Access
from league.services.calendar import gameday_on
from league.services.changes import SeasonChange, change_season, update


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


def enter_results(*, by: Access, gameday: Gameday, entries: Sequence[ScheduledEntry | NewEntry]) -> Gameday:
    """Saves every entry, or none if any is refused. A gameday that is not stored yet is added to the calendar."""
    with change_season(gameday.season, by=by) as change:
        change.refuse_a_repeat()
        if not gameday.pk:
            games = Counter(team for each in entries if isinstance(each, NewEntry) for team in (each.home, each.away))
            rounds = min(max(games.values(), default=1), MOST_ROUNDS)
            gameday = gameday_on(change, gameday.date, planned_rounds=rounds)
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
    return gameday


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
    home, away = entry.home, entry.away
    game = _waiting_for_a_date(change.season, entry)
    if game and game.current_reports:
        reported = format_score(game, game.current_reports[0].score)
        change.ask(f"A game with no date has a report that is not settled: {reported}. This adds another game.")
    if game and not game.current_reports:
        is_exhibition = game.stage == Stage.EXHIBITION
        game = edit_game(
            by=change.by, game=game, date=gameday.date, home=home, away=away, exhibition=is_exhibition, seen=None
        )
        update(game, {"gameday": gameday})  # the date may have two gamedays
    else:
        game = add_game(by=change.by, season=change.season, home=home, away=away, on=gameday)
    if entry.score:
        record_result(by=change.by, game=game, score=entry.score)


def _waiting_for_a_date(season: Season, entry: NewEntry) -> Game | None:
    """An undated open game between the two teams, if possible an unreported one with the same home team."""
    stage = Stage.EXHIBITION if entry.home.is_guest or entry.away.is_guest else Stage.REGULAR
    undated = open_games(season).filter(gameday=None, stage=stage)
    between = undated.filter(sides__team=entry.home).filter(sides__team=entry.away)
    return min(between, key=lambda game: (bool(game.current_reports), game.home != entry.home), default=None)


def _score_for_ruling(game: Game, team: Team, ruling: OpenGameRuling) -> Score:
    if ruling is OpenGameRuling.CONFIRM:
        if game.status != Game.Status.PENDING:
            raise Conflict(f"{game} no longer has one report to confirm.")
        return game.current_reports[0].score
    if ruling is OpenGameRuling.VOID:
        return Score(outcome=Outcome.VOID)
    return Score(outcome=Outcome.HOME_FORFEIT if game.team_at(Place.HOME) == team else Outcome.AWAY_FORFEIT)
