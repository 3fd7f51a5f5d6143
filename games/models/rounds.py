"""The rounds of a gameday, and who sat them out."""

from django.db import models

from league.models.calendar import Gameday
from league.models.teams import Team


class Round(models.Model):
    gameday = models.ForeignKey(Gameday, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    started_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=("gameday", "number"), name="round_number_once_a_day"),)

    def __str__(self) -> str:
        return f"Round {self.number}"


class Bye(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="byes")
    team = models.ForeignKey(Team, models.CASCADE, related_name="byes")
    #: The game that made up for it. A bye that was made up earns nothing.
    made_up_by = models.ForeignKey("games.Game", models.SET_NULL, null=True, blank=True, related_name="made_up_byes")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("round", "team"), name="one_bye_a_round"),)

    def __str__(self) -> str:
        return f"bye for {self.team}"
