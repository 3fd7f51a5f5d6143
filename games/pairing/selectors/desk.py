"""What the committee's desk shows beside the pairings."""

from dataclasses import dataclass

from games.pairing.selectors.context import PairingContext
from games.selectors.byes import open_byes
from league.models.calendar import Attendance
from league.models.teams import Team
from league.selectors.calendar import expected


@dataclass(frozen=True)
class Tile:
    attendance: Attendance
    #: Empty for a team that has passed.
    inspection: str


@dataclass(frozen=True)
class Door:
    tiles: list[Tile]
    here: list[Attendance]
    #: Slugs, for the buttons that check in several at once.
    said_yes: list[str]
    not_here: list[str]


def door_of(hall: PairingContext) -> Door:
    rows = expected(hall.roll)
    # A guest belongs to the day that they came on.
    away = [row for row in rows if not row.is_here and not row.team.is_guest]
    return Door(
        tiles=[Tile(row, hall.not_passed.get(row.team.pk, "")) for row in sorted(rows, key=lambda r: r.team.is_guest)],
        here=[row for row in rows if row.is_here],
        said_yes=[row.team.slug for row in away if row.answer == Attendance.Answer.YES],
        not_here=[row.team.slug for row in away],
    )


def owed_a_game(hall: PairingContext) -> list[Team]:
    """Teams in the hall that have had a bye and not made it up."""
    to_come = [each.row.pk for each in hall.open_rounds if each.row]
    byes = open_byes(hall.season).filter(round__gameday__date__lte=hall.gameday.date).exclude(round__in=to_come)
    owed = hall.here.intersection(byes.values_list("team_id", flat=True))
    return [team for key, team in hall.teams.items() if key in owed]


def idle_now(hall: PairingContext) -> list[Team]:
    """Whoever is in the hall with no game in the round under way: the bye, and late arrivals."""
    current = hall.schedule.current
    if current is None or not current.is_started or current.is_over:
        return []
    idle = hall.present(current.number).difference(*(game.sides for game in current.plan.games))
    return [team for key, team in hall.teams.items() if key in idle]
