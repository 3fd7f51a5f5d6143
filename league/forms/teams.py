"""Teams."""

from typing import Any

from django import forms

from league.forms.people import location_field
from league.models.leagues import Season
from league.models.people import Coach
from league.models.teams import hex_color
from league.rules.names import LONGEST_NAME


def _color_field(label: str) -> forms.CharField:
    return forms.CharField(label=label, validators=[hex_color], widget=forms.ColorInput)


def _guest_field() -> forms.BooleanField:
    return forms.BooleanField(
        label="A guest", required=False, help_text="A guest is not in the standings, and their games are exhibitions."
    )


class NewTeamForm(forms.Form):
    name = forms.CharField(label="Team name", max_length=LONGEST_NAME, widget=forms.TextInput({"autofocus": True}))
    coach = forms.ModelChoiceField(
        Coach.objects.none(), label="A returning coach", required=False, empty_label="No, a new coach"
    )
    coach_name = forms.CharField(label="Coach's name", max_length=LONGEST_NAME)
    location = location_field()
    colour = _color_field("Main color")
    trim_colour = _color_field("Trim color")
    is_guest = _guest_field()

    def __init__(self, data: Any, *, season: Season, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        returning = season.league.coaches.exclude(teams__season=season)
        if returning.exists():
            self.fields["coach"].queryset = returning  # type: ignore[attr-defined]
            self.fields["coach_name"].label = "Or the new coach's name"
            self.fields["coach_name"].required = not self["coach"].data
            self.use_required_attribute = False  # the browser cannot tell which of the two will be filled in
        else:
            del self.fields["coach"]

    def clean(self) -> None:
        if self.cleaned_data.get("coach") and self.cleaned_data.get("coach_name"):
            self.add_error("coach_name", "Either choose a returning coach, or name a new one.")


class TeamForm(forms.Form):
    name = forms.CharField(label="Team name", max_length=LONGEST_NAME)
    colour = _color_field("Main color")
    trim_colour = _color_field("Trim color")
    is_guest = _guest_field()
