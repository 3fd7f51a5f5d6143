"""The playoffs' to-do items for the committee and for a coach."""

from equipment.selectors.boards import playable_boards
from games.models.games import Game
from league.models.calendar import Gameday
from league.models.leagues import Season
from league.models.teams import Team
from league.selectors.calendar import upcoming_gamedays
from league.selectors.todo import Todo, Urgency
from standings.championship.models import Closing, Seed
from standings.championship.rules.bracket import FINAL, BracketTeam, MatchState, game_name
from standings.championship.selectors.boards import BracketContext
from standings.championship.selectors.bracket import Playoffs, playoffs_of
from standings.rules.wording import ordinal


def committee_todo(season: Season) -> list[Todo]:
    playoffs = playoffs_of(season)
    if playoffs is None:
        return _time_to_close(season)
    todo = []
    if Closing.objects.filter(pk=season.pk, in_question=True).exists():
        text = "The standings no longer match the frozen seeds. Follow the standings, or keep the seeds."
        todo.append(Todo(text, season.url("seeds"), Urgency.NOW, "Decide"))
    if playoffs.title_candidates and not playoffs.championship.decision:
        text = "Double forfeits left the final without a winner."
        todo.append(Todo(text, season.url("decide-title"), Urgency.NOW, "Decide"))
    day = playoffs.championship.gameday
    if (day is None or day.is_cancelled) and not playoffs.bracket.final.settled:
        todo.append(Todo("The championship has no date.", season.url("arrange-championship"), Urgency.SOON, "Choose"))
    if playoffs.is_over:
        text = "The championship is over. The commissioner can finish the season."
        todo.append(Todo(text, season.url("championship"), Urgency.WHENEVER))
    return todo + _board_to_choose(season, playoffs) + _boards_gone(season, playoffs)


def coach_todo(team: Team) -> list[Todo]:
    seed = Seed.objects.filter(team=team).first()
    playoffs = playoffs_of(team.season) if seed else None
    if seed is None or playoffs is None:
        return []
    return [Todo(_progress(playoffs, seed, team), team.season.url("championship"), Urgency.WHENEVER, "See the bracket")]


def _progress(playoffs: Playoffs, seed: Seed, team: Team) -> str:
    if seed.place == 1:
        return "You are the champion."
    lost = playoffs.knocked_out_in(team)
    finish = f"You finished {ordinal(seed.place)} in the playoffs." if seed.place else ""
    if lost is None:
        byes = (match for match in playoffs.bracket.rounds[0] if match.state is MatchState.BYE)
        has_bye = any(entrant.team == team.pk for match in byes for entrant in match.entrants)
        is_waiting = has_bye and not any(team in (game.home, game.away) for game in playoffs.games)
        return f"You are the No. {seed.number} seed in the playoffs{', with a first-round bye' if is_waiting else ''}."
    if finish and lost.round == FINAL:
        return finish
    name = game_name(lost.round)
    if isinstance(lost.winner, BracketTeam):
        how = f"{playoffs.team_of(lost.winner)} won your {name}."
    else:
        how = f"Your {name} was a double forfeit."
    if playoffs.plays_for_third(team):
        return f"{how} You play for third place."
    return f"{how} {finish or 'You are out of the playoffs.'}" if finish or lost.round != FINAL else how


def _time_to_close(season: Season) -> list[Todo]:
    coming = upcoming_gamedays(season).first()
    if coming is None or coming.kind != Gameday.Kind.CHAMPIONSHIP:
        return []
    text = "The Championship Gameday is next. Close the regular season to freeze the seeds."
    return [Todo(text, season.url("close-season"), Urgency.SOON, "Close")]


def _board_to_choose(season: Season, playoffs: Playoffs) -> list[Todo]:
    if playoffs.bracket.final.settled:
        return []
    board, boards = playoffs.championship.board, playable_boards(season, playoffs.championship.gameday)
    if board in boards or not (board or boards):
        return []
    text = f"The championship board, {board}, cannot be played on." if board else "Choose a championship board."
    return [Todo(text, season.url("arrange-championship"), Urgency.SOON, "Choose")]


def _boards_gone(season: Season, playoffs: Playoffs) -> list[Todo]:
    """A coach can leave after a game has been put on their board."""
    day = playoffs.championship.gameday
    games = [game for game in playoffs.games if game.status == Game.Status.SCHEDULED and game.board]
    if day is None or not games:
        return []
    context = BracketContext(day, playoffs)
    return [
        Todo(
            f"{game} is on {game.board}, whose owner has left.", season.url("move-game", game.pk), Urgency.NOW, "Change"
        )
        for game in games
        if context.has_gone(game.board)
    ]
