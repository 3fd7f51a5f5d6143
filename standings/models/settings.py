"""How a season's standings are computed."""

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from league.models.leagues import SeasonSettings
from standings.rules.settings import TableSettings, TieBreaker

HANDBOOK = TableSettings()
MOST_POINTS = 99
LATEST_CUT_OFF = 180 * 60


def _between(least: int, most: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(least), MaxValueValidator(most)]


def _points(label: str, default: int, help_text: str = "") -> "models.SmallIntegerField[int, int]":
    limits = _between(-MOST_POINTS, MOST_POINTS)
    return models.SmallIntegerField(label, default=default, validators=limits, help_text=help_text)


def handbook_tie_breakers() -> list[str]:
    return [breaker.value for breaker in HANDBOOK.tie_breakers]


class StandingsSettings(SeasonSettings):
    qualifiers = models.PositiveSmallIntegerField(
        "playoff teams",
        default=HANDBOOK.qualifiers,
        validators=_between(2, 64),
        help_text="How many teams make the playoffs. The standings show a cut line below them.",
    )
    win_points = _points("points for a win", HANDBOOK.win_points)
    tie_points = _points("points for a tie", HANDBOOK.tie_points)
    loss_points = _points("points for a loss", HANDBOOK.loss_points)
    forfeit_win_points = _points("points for a win by forfeit", HANDBOOK.forfeit_win_points)
    forfeit_loss_points = _points("points for a loss by forfeit", HANDBOOK.forfeit_loss_points)
    double_forfeit_points = _points("points each for a double forfeit", HANDBOOK.double_forfeit_points)
    bye_points = _points("points for a bye", HANDBOOK.bye_points, "Also for a round against a guest, unless made up.")
    tap_out_penalty = models.SmallIntegerField(
        "tap-out penalty",
        default=HANDBOOK.tap_out_penalty,
        validators=_between(-MOST_POINTS, 0),
        help_text="For a trailing coach who quits early: a negative number, or 0 for no penalty.",
    )
    tap_out_replaces_loss = models.BooleanField(
        "the penalty replaces the points for the loss",
        default=HANDBOOK.tap_out_replaces_loss,
        help_text="Otherwise the coach gets both.",
    )
    tap_out_seconds = models.PositiveSmallIntegerField(
        "tap-out cutoff in seconds",
        default=HANDBOOK.tap_out_seconds,
        validators=_between(0, LATEST_CUT_OFF),
        help_text="Quitting with at least this much game time left is penalized. 0 penalizes any quit.",
    )
    tie_breakers = models.JSONField("tiebreakers", default=handbook_tie_breakers, blank=True)
    calendar_is_complete = models.BooleanField(
        "every regular-season gameday is on the calendar",
        default=False,
        help_text="Teams are marked clinched or eliminated only once this is checked, or the games are capped.",
    )

    affects_standings = True
    not_copied = ("calendar_is_complete",)

    class Meta:
        verbose_name = "standings settings"

    def for_table(self, game_cap: int | None = None) -> TableSettings:
        values = {name: getattr(self, name) for name in self.setting_names() if name != "calendar_is_complete"}
        values["tie_breakers"] = tuple(TieBreaker(name) for name in self.tie_breakers)
        return TableSettings(**values, game_cap=game_cap)

    def clean(self) -> None:
        if len(set(self.tie_breakers)) < len(self.tie_breakers):
            raise ValidationError({"tie_breakers": "Use each tiebreaker only once."})
        if not self.for_table().points_are_in_order:
            problem = "A win has to earn more than a loss. A tie can’t earn more than a win or less than a loss."
            raise ValidationError({"win_points": problem})
