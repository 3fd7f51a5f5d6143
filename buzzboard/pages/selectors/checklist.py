"""The first steps of a new league."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from league.models.leagues import Season
from league.models.links import AccessLink
from league.models.people import Membership


@dataclass(frozen=True)
class ChecklistStep:
    text: str
    url: str
    is_done: bool


def checklist(season: Season) -> list[ChecklistStep]:
    """Empty once the season has a result, since setup is done by then."""
    if season.is_finished or season.games.exclude(result=None).exists():
        return []
    joined = Membership.objects.filter(coach=OuterRef("coach")).exclude(role="commissioner")
    invited = AccessLink.objects.filter(coach=OuterRef("coach"))
    return [
        ChecklistStep("Enter the teams", season.url("add-team"), season.teams.count() >= 2),
        ChecklistStep(
            "Invite the coaches, if they will send their own scores",
            season.league.url("people"),
            season.teams.filter(Exists(joined) | Exists(invited)).exists(),
        ),
        ChecklistStep("Put the first gameday on the calendar", season.url("add-gameday"), season.gamedays.exists()),
        ChecklistStep("Enter the first results", season.url("choose-day"), is_done=False),
    ]
