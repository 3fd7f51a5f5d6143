"""Who is in line for a seed, and what blocks freezing the seeds."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from games.models.games import Game
from games.rules.scores import Stage
from games.selectors.games import open_games
from league.models.leagues import Season
from league.models.teams import Team
from league.rules.wording import listed
from league.selectors.todo import Todo
from standings.championship.rules.bracket import FEWEST_QUALIFIERS, MOST_QUALIFIERS
from standings.championship.rules.seeding import Queue, front_of, in_order, queue_for_seeds, ties_in
from standings.rules.table import compute_table
from standings.selectors.ledger import season_ledger

_MOST_NAMES = 6
_OPEN_SCORES: dict[str, str] = {
    Game.Status.PENDING: "The score of {} is waiting to be confirmed.",
    Game.Status.DISPUTED: "The score of {} is disputed.",
    Game.Status.REFERRED: "{} is waiting for the committee’s ruling.",
}


@dataclass(frozen=True)
class Lineup:
    """The order in which the standings would hand out seeds now."""

    queue: Queue
    #: Every team of the season, by id.
    teams: dict[int, Team]
    #: The season's number of playoff teams, limited by the bracket's size and by how many teams there are.
    usual_qualifiers: int

    def __len__(self) -> int:
        return len(in_order(self.queue))

    def named(self, ids: Iterable[int]) -> list[Team]:
        return [self.teams[team] for team in ids]

    def level(self, group: Iterable[int]) -> str:
        """Such as "Akron and Bexley are tied"."""
        names = sorted(team.name for team in self.named(group))
        if len(names) > _MOST_NAMES:
            names[_MOST_NAMES - 1 :] = [f"{len(names) - _MOST_NAMES + 1} others"]
        return f"{listed(names)} are tied"

    def seeds(self, qualifiers: int) -> list[Team | None]:
        """None for a seed that depends on an unbroken tie."""
        front = front_of(self.queue, qualifiers)
        return [self.teams[team] if len(group) == 1 else None for group in front for team in group][:qualifiers]


def lineup_of(season: Season, *, without: Collection[int] = ()) -> Lineup:
    """Computed from the database, not the stored table, so that it is correct inside a change too."""
    table = compute_table(season_ledger(season))
    queue = queue_for_seeds(table, without=without)
    usual = max(FEWEST_QUALIFIERS, min(table.settings.qualifiers, MOST_QUALIFIERS, len(in_order(queue))))
    return Lineup(queue, {team.pk: team for team in season.teams.all()}, usual)


def obstacles(season: Season, lineup: Lineup, qualifiers: int) -> list[Todo]:
    reported = open_games(season).filter(stage=Stage.REGULAR, status__in=_OPEN_SCORES)
    scores = [Todo(_OPEN_SCORES[g.status].format(g), season.url("game", g.pk), verb="Resolve") for g in reported]
    draws = [
        Todo(f"{lineup.level(tie)}, and a seed depends on their order.", season.url("draws"), verb="Break the tie")
        for tie in ties_in(front_of(lineup.queue, qualifiers))
    ]
    return scores + draws


def count_unplayed(season: Season) -> int:
    return season.games.filter(stage=Stage.REGULAR, status=Game.Status.SCHEDULED).count()
