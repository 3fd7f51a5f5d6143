"""Adding, moving and removing games."""

import datetime

from games.models.games import Game, Side
from games.models.rounds import Round
from games.rules.scores import Place, Stage
from games.rules.wording import describe_score
from games.selectors.games import format_score, games_of, is_open_to_reports
from league.models.calendar import Gameday
from league.models.leagues import Season
from league.models.teams import Team
from league.rules.refusals import Conflict, Refusal
from league.rules.stamps import Seen, has_changed
from league.rules.wording import matchup
from league.selectors.access import Access
from league.services.calendar import gameday_on, refresh_and_refuse_if_canceled
from league.services.changes import SeasonChange, change_season, update


def add_game(
    *,
    by: Access,
    season: Season,
    home: Team,
    away: Team,
    on: Gameday | datetime.date | None,
    round_number: int | None = None,
    exhibition: bool = False,
) -> Game:
    with change_season(season, by=by) as change:
        change.refuse_a_repeat()
        gameday = gameday_on(change, on) if isinstance(on, datetime.date) else on
        if gameday:
            refresh_and_refuse_if_canceled(gameday)
        if round_number and gameday is None:
            raise Refusal("A game in a round needs a date.", field="date")
        game = create_game(
            change,
            home=home,
            away=away,
            gameday=gameday,
            round=gameday.rounds.get_or_create(number=round_number)[0] if gameday and round_number else None,
            stage=Stage.EXHIBITION if exhibition else Stage.REGULAR,
        )
        change.record(
            "game.added", f"Added {matchup(home=home, away=away)}" + (f" to {gameday.title}" if gameday else "")
        )
    return reread(game)


def create_game(
    change: SeasonChange,
    *,
    home: Team | None,
    away: Team | None,
    gameday: Gameday | None,
    round: Round | None = None,
    stage: Stage = Stage.REGULAR,
) -> Game:
    """For services that make games as part of something larger, and write their own audit entry."""
    teams = {Place.HOME: home, Place.AWAY: away}
    if home and home == away:
        raise Refusal("A team cannot play itself.", field="away")
    for place, team in teams.items():
        if team and team.season_id != change.season.pk:
            raise Refusal(f"{team} is not in this season.", field=place)
        if team and round and round.sides.filter(team=team).exists():
            raise Refusal(f"{team} already has a game in round {round.number}.", field=place)
    if gameday and gameday.season_id != change.season.pk:
        raise Refusal("That gameday is not in this season.")
    if any(team.is_guest for team in teams.values() if team):
        stage = Stage.EXHIBITION
    game = change.season.games.create(gameday=gameday, round=round, stage=stage.value)
    Side.objects.bulk_create(
        Side(game=game, place=place.value, team=team, round=round) for place, team in teams.items()
    )
    return game


def edit_game(
    *,
    by: Access,
    game: Game,
    home: Team,
    away: Team,
    date: datetime.date | None,
    exhibition: bool,
    seen: Seen,
    reason: str = "",
) -> Game:
    """Fixes a game's date, teams or type. The home score stays the home score, whichever team is now at home."""
    with change_season(game.season, by=by) as change:
        game = reread(game)
        check_unchanged(game, seen)
        _refuse_if_in_bracket(game)
        if home == away:
            raise Refusal("A team cannot play itself.", field="away")
        before = (str(game), game.gameday.date if game.gameday else None)
        counted_as = Stage.CHAMPIONSHIP if game.stage == Stage.CHAMPIONSHIP else Stage.REGULAR
        stage = Stage.EXHIBITION if exhibition or home.is_guest or away.is_guest else counted_as
        if game.score and (home, away, stage) != (game.home, game.away, game.stage):
            if not reason.strip():
                raise Refusal("This game has a result, so say why it is being corrected.", field="reason")
            if (home, away) != (game.home, game.away):
                change.ask(f"The result will read: {describe_score(game.score, home.name, away.name)}.")
        changes = update(game, {"stage": stage.value})
        if date != before[1]:
            game.sides.update(round=None)
            unplaced = {"round": None, "board": None, "table": None, "wave": 1}
            update(game, {"gameday": gameday_on(change, date) if date else None, **unplaced})
            changes["date"] = (before[1], date)
        if (home, away) != (game.home, game.away):
            _replace_teams(game, home, away)
            changes["teams"] = (before[0], matchup(home=home, away=away))
        if changes:
            update(game, {"version": game.version + 1})
            own = own_game_mark(by, [*game.coach_ids, home.coach_id, away.coach_id])
            change.record("game.edited", f"Changed {before[0]}{own}", changes=changes, reason=reason.strip())
    return reread(game)


def remove_game(*, by: Access, game: Game, reason: str = "") -> None:
    """For a game that will not be played. One that has ever had a result keeps its history, and is voided instead."""
    with change_season(game.season, by=by) as change:
        game = reread(game)
        _refuse_if_in_bracket(game)
        if game.results.exists():
            raise Conflict("This game has had a result, so it cannot be removed. Record it as void instead.")
        if game.current_reports:
            change.ask(f"The score that was reported for {game} will be thrown away.")
        elif hasattr(game, "scorebook"):
            change.ask(f"{game} is being scored live, and its scorebook will be thrown away.")
        change.record("game.removed", f"Removed {game}{own_game_mark(by, game.coach_ids)}", reason=reason)
        game.delete()


def reread(game: Game) -> Game:
    """The game as it stands now. A writer calls this once it holds the season's lock."""
    fresh = games_of(game.season).filter(pk=game.pk).first()
    if fresh is None:
        raise Conflict("That game has just been taken off the schedule.")
    return fresh


def check_unchanged(game: Game, seen: Seen) -> None:
    if has_changed(seen, game.version):
        status = format_score(game, game.score) if game.score else game.get_status_display()
        raise Conflict(f"{game} has changed since you opened it. It is now: {status}. To go ahead, send this again.")


def own_game_mark(by: Access, coach_ids: list[int]) -> str:
    """The suffix for the audit entry of a committee member who rules on a game that they play in."""
    return ", their own game" if by.coach_id in coach_ids else ""


def _refuse_if_in_bracket(game: Game) -> None:
    if hasattr(game, "bracket_game"):
        raise Conflict("The bracket decides who plays in a championship game.")


def _replace_teams(game: Game, home: Team, away: Team) -> None:
    if game.current_reports and is_open_to_reports(game):
        raise Conflict("A coach has reported on this game. Settle that before you change who played.")
    for place, team in ((Place.HOME, home), (Place.AWAY, away)):
        if game.round and game.round.sides.filter(team=team).exclude(game=game).exists():
            raise Refusal(f"{team} already has a game in round {game.round.number}.", field=place)
    game.reports.update(is_current=False)  # they came from the previous teams' coaches
    game.sides.update(team=None)  # so that swapping the two never has a team on both sides
    game.sides.filter(place=Place.HOME).update(team=home)
    game.sides.filter(place=Place.AWAY).update(team=away)
