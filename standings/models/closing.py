"""What ties a championship's seeds to the table that they came from."""

from django.db import models

from games.models.bracket import Championship
from league.models.teams import Team


class Closing(models.Model):
    championship = models.OneToOneField(Championship, models.CASCADE, primary_key=True, related_name="closing")
    #: How many the committee let qualify. There are fewer seeds if too few teams can come.
    qualifiers = models.PositiveSmallIntegerField()
    #: The seeds that the table gave when it last changed, as lists of the ids of teams that were level.
    table_seeds = models.JSONField(default=list)
    #: The committee has chosen seeds that are not the table's, so a correction no longer moves them by itself.
    by_hand = models.BooleanField(default=False)
    #: The table has come to give other seeds, and the committee has yet to follow it or keep these.
    in_question = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"closing of season {self.pk}"


class StandDown(models.Model):
    """A team that takes no part in the championship, so that those below it move up."""

    closing = models.ForeignKey(Closing, models.CASCADE, related_name="stand_downs")
    team = models.OneToOneField(Team, models.CASCADE, related_name="stand_down")

    def __str__(self) -> str:
        return f"{self.team} stood down"
