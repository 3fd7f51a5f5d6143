"""Reading rosters."""

from collections.abc import Iterable

from league.models.rosters import Player
from league.models.teams import Team


def rosters_of(teams: Iterable[Team]) -> dict[int, list[Player]]:
    """Each team's players in roster order, by the team's id, in one query."""
    rosters: dict[int, list[Player]] = {team.pk: [] for team in teams}
    for player in sorted(Player.objects.filter(team__in=list(rosters)), key=lambda player: player.details.order):
        rosters[player.team_id].append(player)
    return rosters


def roster_of(team: Team) -> list[Player]:
    return rosters_of([team])[team.pk]


def earlier_team(team: Team) -> Team | None:
    """This coach's team in the latest earlier season in which they kept a roster."""
    earlier = Team.objects.filter(coach=team.coach_id, season__starts_on__lte=team.season.starts_on).exclude(pk=team.pk)
    return earlier.exclude(players=None).select_related("season").order_by("-season__starts_on", "-season").first()
