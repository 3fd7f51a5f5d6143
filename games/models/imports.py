"""Imports of results."""

from django.db import models

from league.models.leagues import Season


class ImportBatch(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="import_batches")

    def __str__(self) -> str:
        return f"import {self.pk}"
