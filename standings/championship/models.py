"""The championship: its seeds, and which games belong to its bracket. The bracket itself is computed from these.

Each table keeps the app label, and so the name and the migrations, that it was released with.
"""

from django.db import models
from django.utils import timezone

from equipment.models.boards import Board
from games.models.games import Game
from league.models.calendar import Gameday
from league.models.leagues import Season, SeasonSettings
from league.models.teams import Team
from standings.championship.rules.bracket import Format, round_name
from standings.championship.rules.placings import TitleDecision

LONGEST_REASON = 500


class ChampionshipSettings(SeasonSettings):
    reseed = models.BooleanField(
        "reseed each round",
        default=False,
        help_text="The highest remaining seed plays the lowest. Otherwise winners follow the lines of the bracket.",
    )
    third_place = models.BooleanField(
        "play a third-place game",
        default=False,
        help_text="The semifinal losers play. Otherwise they share third place.",
    )

    # The bracket is updated on every change to the standings, so these settings count as one.
    affects_standings = True

    class Meta:
        app_label = "games"
        verbose_name = "championship settings"

    @property
    def format(self) -> Format:
        return Format(self.reseed, self.third_place)


class Championship(models.Model):
    """Exists exactly while the regular season is closed."""

    season = models.OneToOneField(Season, models.CASCADE, primary_key=True, related_name="championship")
    closed_at = models.DateTimeField(default=timezone.now)
    gameday = models.ForeignKey(Gameday, models.SET_NULL, null=True, blank=True, related_name="championships")
    board = models.ForeignKey(
        Board, models.SET_NULL, null=True, blank=True, related_name="championships", verbose_name="championship board"
    )
    #: Public, and set only where the committee has had to decide the title.
    title_reason = models.CharField(max_length=LONGEST_REASON, blank=True)
    awarded_to = models.ForeignKey(Team, models.SET_NULL, null=True, blank=True, related_name="awarded_titles")

    class Meta:
        app_label = "games"

    def __str__(self) -> str:
        return f"championship of {self.season}"

    @property
    def decision(self) -> TitleDecision | None:
        return TitleDecision(self.awarded_to_id) if self.title_reason else None


class Seed(models.Model):
    championship = models.ForeignKey(Championship, models.CASCADE, related_name="seeds")
    team = models.OneToOneField(Team, models.CASCADE, related_name="seed")
    number = models.PositiveSmallIntegerField()
    #: Where the team finished, once that is certain. It is kept so that the record book need not rebuild old brackets.
    place = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        app_label = "games"
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=("championship", "number"), name="one_team_a_seed"),)

    def __str__(self) -> str:
        return f"{self.team} (seed {self.number})"


class SeedNote(models.Model):
    """A public note of how and why the seeds changed after the regular season closed."""

    championship = models.ForeignKey(Championship, models.CASCADE, related_name="notes")
    at = models.DateTimeField(default=timezone.now)
    text = models.TextField()
    reason = models.CharField(max_length=LONGEST_REASON, blank=True)

    class Meta:
        app_label = "games"
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.text


class BracketGame(models.Model):
    """Marks a game as one that the bracket made. A void game keeps its mark, and its replay gets another."""

    championship = models.ForeignKey(Championship, models.CASCADE, related_name="bracket_games")
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="bracket_game")
    round = models.PositiveSmallIntegerField()
    #: As the bracket last saw it, so that a correction can say which team it knocks out.
    winner = models.ForeignKey(Team, models.SET_NULL, null=True, blank=True, related_name="bracket_wins")
    #: A void game that the bracket has no place for, so that it cannot be given a result.
    is_stray = models.BooleanField(default=False)

    class Meta:
        app_label = "games"

    def __str__(self) -> str:
        return round_name(self.round)


class Closing(models.Model):
    championship = models.OneToOneField(Championship, models.CASCADE, primary_key=True, related_name="closing")
    #: How many the committee let qualify. There are fewer seeds if too few teams can come.
    qualifiers = models.PositiveSmallIntegerField()
    #: The seeds from the standings as of their last change: lists of team ids, with tied teams in one list.
    table_seeds = models.JSONField(default=list)
    #: The committee has chosen seeds that differ from the standings, so a correction no longer moves them.
    by_hand = models.BooleanField(default=False)
    #: The standings now give different seeds, and the committee has not yet chosen which to use.
    in_question = models.BooleanField(default=False)

    class Meta:
        app_label = "standings"

    def __str__(self) -> str:
        return f"closing of season {self.pk}"


class StandDown(models.Model):
    """A team that is sitting out the playoffs, so the teams below it move up."""

    closing = models.ForeignKey(Closing, models.CASCADE, related_name="stand_downs")
    team = models.OneToOneField(Team, models.CASCADE, related_name="stand_down")

    class Meta:
        app_label = "standings"

    def __str__(self) -> str:
        return f"{self.team} stood down"
