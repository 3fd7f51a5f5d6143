"""What gamedays put on people's to-do lists."""

from games.models.games import Game
from games.models.pairing import Draft, PairingSettings
from games.rules.scores import Place
from league.models.calendar import Gameday
from league.models.leagues import Season
from league.models.teams import Team
from league.selectors.calendar import next_gameday
from league.selectors.todo import Todo, Urgency


def committee_todo(season: Season) -> list[Todo]:
    gameday = next_gameday(season)
    if gameday is None:
        if hasattr(season, "championship"):
            return []
        return [Todo("No gameday is on the calendar.", season.url("add-gameday"), Urgency.WHENEVER, "Add one")]
    desk = season.url("desk", gameday.pk)
    if Draft.objects.filter(gameday=gameday).exists():
        return [Todo(f"The pairings for {gameday.title} are still a draft.", desk, Urgency.NOW, "Publish")]
    if gameday.date == season.league.today() and gameday.kind == Gameday.Kind.REGULAR:
        return [Todo("Today is a gameday: check coaches in, pair and start each round.", desk, Urgency.NOW, "Desk")]
    return []


def coach_todo(team: Team) -> list[Todo]:
    season = team.season
    gameday = next_gameday(season)
    if gameday is None or team.is_withdrawn:
        return []
    page = season.url("gameday", gameday.pk)
    if gameday.games.filter(status=Game.Status.SCHEDULED, sides__team=team, sides__place=Place.HOME).exists():
        brings = PairingSettings.of(season).home_brings
        return [Todo(f"You are the home coach: bring {brings}.", page, Urgency.SOON, "Pairings")] if brings else []
    heard_from = gameday.attendances.filter(team=team).exclude(answer="", is_here=False).exists()
    if heard_from or team.is_guest or gameday.games.filter(sides__team=team).exists():
        return []
    return [Todo(f"Are you coming to {gameday.title}?", page, Urgency.SOON, "Answer")]
