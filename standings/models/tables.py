"""A season's standings, computed ahead of time."""

from django.db import models

from league.models.leagues import Season


class StoredTable(models.Model):
    """Only a copy: it is used while its stamp matches the season's, and can be deleted at any time."""

    season = models.OneToOneField(Season, models.CASCADE, primary_key=True, related_name="stored_table")
    revision = models.PositiveBigIntegerField()
    #: The revision's mark and the release that built it. A restore or an upgrade makes the copy stale too.
    edition = models.CharField(max_length=100)
    body = models.JSONField()

    def __str__(self) -> str:
        return f"table at revision {self.revision}"
