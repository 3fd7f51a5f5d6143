"""Reading the audit log."""

from django.db.models import Q, QuerySet

from league.models.audit import AuditEntry
from league.models.leagues import League


def audit_entries(league: League, *, words: str = "") -> QuerySet[AuditEntry]:
    """Newest first. Each of `words` must be in who, what or why."""
    entries = league.audit_entries.select_related("season")
    for word in words.split()[:8]:
        entries = entries.filter(Q(who__icontains=word) | Q(summary__icontains=word) | Q(reason__icontains=word))
    return entries
