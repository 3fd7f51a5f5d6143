"""Logos live in the database, so that a backup holds them."""

from django.db import models


class Logo(models.Model):
    #: The image's own hash, so a page can name the image from `logo_id` alone, and its address never goes stale.
    digest = models.CharField(primary_key=True, max_length=64)
    image = models.BinaryField()

    def __str__(self) -> str:
        return self.digest
