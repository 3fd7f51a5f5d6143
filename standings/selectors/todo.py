"""What the table needs from the committee."""

from league.models.leagues import Season
from league.rules.wording import counted
from league.selectors.todo import Todo, Urgency
from standings.rules.wording import ordinal
from standings.selectors.current import current_standings
from standings.selectors.standings import OpenTie, Standings


def committee_todo(season: Season) -> list[Todo]:
    standings, url = current_standings(season), season.url("draws")
    todo = [
        Todo(f"{len(tie['teams'])} teams share {ordinal(tie['rank'])} place, and a seed hangs on it.", url, verb="Draw")
        for tie in standings.open_ties
        if tie["needs_draw"] and _is_final(tie, standings)
    ]
    if lapsed := len(standings.lapsed_draws):
        text = f"{counted(lapsed, 'draw')} for seeds lapsed, because the table has changed since."
        todo.append(Todo(text, url, Urgency.SOON, "Review"))
    return todo


def _is_final(tie: OpenTie, standings: Standings) -> bool:
    """While there are games to play, most ties settle themselves."""
    prospects = [row["prospects"] for row in standings.rows if row["team_id"] in tie["teams"]]
    return not standings.open_games and all(each and not each["games_left"] for each in prospects)
