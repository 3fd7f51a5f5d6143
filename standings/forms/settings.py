"""The standings settings."""

from typing import Any

from django import forms
from django.core.validators import MaxValueValidator

from games.rules.wording import format_clock
from standings.models.settings import LATEST_CUT_OFF, StandingsSettings
from standings.rules.settings import TieBreaker
from standings.rules.wording import ordinal

_CHOICES = [("", "None"), *((breaker.value, breaker.label.capitalize()) for breaker in TieBreaker)]


class OrderedChoices(forms.MultiWidget):
    template_name = "standings/_ordered_choices.html"

    def __init__(self) -> None:
        labels = (f"{ordinal(place)} tiebreaker" for place in range(1, len(TieBreaker) + 1))
        super().__init__([forms.Select({"aria-label": label}, _CHOICES) for label in labels])

    def decompress(self, value: Any) -> list[str]:
        return list(value or [])


class TieBreakersField(forms.MultiValueField):
    widget = OrderedChoices

    def __init__(self, **options: Any) -> None:
        choices = [forms.ChoiceField(choices=_CHOICES, required=False) for _ in TieBreaker]
        super().__init__(choices, required=False, require_all_fields=False, **options)

    def compress(self, data_list: list[str]) -> list[str]:
        return [name for name in data_list if name]


class CutOffField(forms.RegexField):
    """Seconds, typed as on a game clock."""

    def __init__(self, **options: Any) -> None:
        problem = {"invalid": "Enter minutes and seconds, such as 5:00."}
        super().__init__(r"\A[0-9]{1,3}([:.][0-5][0-9])?\Z", strip=True, error_messages=problem, **options)

    def prepare_value(self, value: Any) -> Any:
        return format_clock(value) if isinstance(value, int) else value

    def clean(self, value: Any) -> int:
        minutes, _, seconds = super().clean(value).replace(".", ":").partition(":")
        total = int(minutes) * 60 + int(seconds or 0)
        MaxValueValidator(LATEST_CUT_OFF, f"Enter at most {format_clock(LATEST_CUT_OFF)}.")(total)
        if len(minutes) > 2 and not seconds:  # 130 could mean 1:30
            raise forms.ValidationError(self.error_messages["invalid"])
        return total


class StandingsSettingsForm(forms.ModelForm[StandingsSettings]):
    tie_breakers = TieBreakersField(label="Tiebreakers", help_text="Used in this order when teams are tied on points.")
    tap_out_seconds = CutOffField(
        label="Tap-out cutoff",
        help_text="Quitting with at least this much game time left is penalized. 0:00 penalizes any quit.",
    )

    class Meta:
        model = StandingsSettings
        fields = [
            "qualifiers",
            "calendar_is_complete",
            "win_points",
            "tie_points",
            "loss_points",
            "tie_breakers",
            "tap_out_penalty",
            "tap_out_replaces_loss",
            "tap_out_seconds",
            "forfeit_win_points",
            "forfeit_loss_points",
            "double_forfeit_points",
            "bye_points",
        ]
