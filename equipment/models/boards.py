"""The boards that games are played on."""

from django.db import models

from league.models.leagues import League
from league.models.people import Coach


class Board(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="boards")
    owner = models.ForeignKey(Coach, models.SET_NULL, null=True, blank=True, related_name="boards")
    name = models.CharField(max_length=80)

    def __str__(self) -> str:
        return self.name
