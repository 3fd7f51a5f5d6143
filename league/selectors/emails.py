"""Which emails are due, and which did not arrive."""

from django.db.models import Q, QuerySet
from django.utils import timezone

from league.models.emails import Email
from league.models.leagues import League, Season
from league.rules.wording import counted
from league.selectors.todo import Todo, Urgency


def due_emails() -> QuerySet[Email]:
    now = timezone.now()
    clock_was_set_back = Q(tried_at__gt=now)
    return Email.objects.filter(Q(retry_at=None) | Q(retry_at__lte=now) | clock_was_set_back, state=Email.State.WAITING)


def undelivered_emails(league: League | None) -> QuerySet[Email]:
    """Those that have failed at least once, the newest first. With no league, those that no league sent."""
    return Email.objects.filter(league=league).exclude(state=Email.State.SENT).exclude(problem="").order_by("-pk")


def committee_todo(season: Season) -> list[Todo]:
    failed = season.league.emails.filter(state=Email.State.FAILED).count()
    text = f"{counted(failed, 'email')} could not be delivered."
    return [Todo(text, season.league.url("undelivered-emails"), Urgency.SOON, "See why")] if failed else []
