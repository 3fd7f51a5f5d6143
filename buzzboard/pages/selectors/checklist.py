"""The first steps of a new league."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from league.models.leagues import Season
from league.models.links import AccessLink
from league.models.people import Membership


@dataclass(frozen=True)
class Step:
    text: str
    url: str
    is_done: bool


def checklist(season: Season) -> list[Step]:
    """Empty once the season has a result: by then the league knows its way about."""
    if season.is_finished or season.games.exclude(result=None).exists():
        return []
    joined = Membership.objects.filter(coach=OuterRef("coach")).exclude(role="commissioner")
    invited = AccessLink.objects.filter(coach=OuterRef("coach"))
    return [
        Step("Enter the teams", season.url("add-team"), season.teams.count() >= 2),
        Step(
            "Invite the coaches, if they will send their own scores",
            season.league.url("people"),
            season.teams.filter(Exists(joined) | Exists(invited)).exists(),
        ),
        Step("Put the first gameday on the calendar", season.url("add-gameday"), season.gamedays.exists()),
        Step("Enter the first results", season.url("choose-day"), is_done=False),
    ]
