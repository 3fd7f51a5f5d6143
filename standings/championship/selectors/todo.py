"""The playoffs' to-do items for the committee and for a coach."""

from equipment.selectors.boards import playable_boards
from league.models.calendar import Gameday
from league.models.leagues import Season
from league.models.teams import Team
from league.selectors.calendar import upcoming_gamedays
from league.selectors.todo import Todo, Urgency
from standings.championship.models import Closing, Seed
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
    return todo + _board_to_choose(season, playoffs)


def coach_todo(team: Team) -> list[Todo]:
    seed = Seed.objects.filter(team=team).first()
    if seed is None:
        return []
    text = f"You are the No. {seed.number} seed in the playoffs."
    if seed.place:
        text = "You are the champion." if seed.place == 1 else f"You finished {ordinal(seed.place)} in the playoffs."
    return [Todo(text, team.season.url("championship"), Urgency.WHENEVER, "See the bracket")]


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
