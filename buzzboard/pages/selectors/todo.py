"""What needs the committee, or one coach: each app's lines, joined."""

from collections.abc import Callable

from equipment.selectors import todo as equipment_todo
from games.pairing.selectors import todo as gameday_todo
from games.selectors import todo as score_todo
from league.models.leagues import Season
from league.models.teams import Team
from league.selectors import dues_todo, emails, front_page
from league.selectors.todo import Todo
from standings.championship.selectors import todo as championship_todo
from standings.selectors import todo as standings_todo

FOR_THE_COMMITTEE: tuple[Callable[[Season], list[Todo]], ...] = (
    score_todo.committee_todo,
    gameday_todo.committee_todo,
    championship_todo.committee_todo,
    equipment_todo.committee_todo,
    standings_todo.committee_todo,
    dues_todo.committee_todo,
)
FOR_A_COACH: tuple[Callable[[Team], list[Todo]], ...] = (
    gameday_todo.coach_todo,
    championship_todo.coach_todo,
    equipment_todo.coach_todo,
)


def committee_todo(season: Season) -> list[Todo]:
    lines = [] if season.is_finished else [line for source in FOR_THE_COMMITTEE for line in source(season)]
    # People ask to join, and emails fail, between seasons too.
    lines += front_page.committee_todo(season) + emails.committee_todo(season)
    return sorted(lines, key=lambda line: line.urgency)


def coach_todo(team: Team) -> list[Todo]:
    lines = [] if team.season.is_finished else [line for source in FOR_A_COACH for line in source(team)]
    return sorted(lines, key=lambda line: line.urgency)
