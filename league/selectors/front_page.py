"""Reading announcements and requests to join."""

from django.db.models import Q, QuerySet

from league.models.front_page import Announcement, JoinSettings
from league.models.leagues import League, Season
from league.selectors.todo import Todo, Urgency

_ON_THE_FRONT_PAGE = 3


def current_announcements(league: League) -> QuerySet[Announcement]:
    """The few that a home page shows: pinned ones first, then the newest."""
    return league.announcements.filter(Q(shown_until=None) | Q(shown_until__gte=league.today()))[:_ON_THE_FRONT_PAGE]


def why_not_on_the_front_page(announcement: Announcement) -> str:
    """Empty if it is there."""
    league = announcement.league
    if announcement.shown_until and announcement.shown_until < league.today():
        return "Its last day has passed"
    return "" if announcement in current_announcements(league) else "Newer or pinned ones come first"


def takes_requests(league: League) -> bool:
    return not JoinSettings.objects.filter(league=league, is_open=False).exists()


def committee_todo(season: Season) -> list[Todo]:
    league = season.league
    names = list(league.join_requests.values_list("name", flat=True))
    if not names:
        return []
    who = f"{names[0]} wants" if len(names) == 1 else f"{len(names)} people want"
    return [Todo(f"{who} to join the league.", league.url("join-requests"), Urgency.SOON, "Answer")]
