"""Adjustments, coin tosses and drawings."""

from typing import Any, cast

from django import forms

from league.models.leagues import Season
from league.models.teams import Team
from standings.models.rulings import LARGEST_ADJUSTMENT, LONGEST_REASON, Draw


class AdjustmentForm(forms.Form):
    team = forms.ModelChoiceField(Team.objects.none(), to_field_name="slug", empty_label="Choose a team")
    # A phone's number pad has no minus sign.
    direction = forms.TypedChoiceField(
        label="What happens",
        choices=[(-1, "Take points away"), (1, "Add points")],
        coerce=int,
        widget=forms.RadioSelect,
    )
    points = forms.IntegerField(label="How many", min_value=1, max_value=LARGEST_ADJUSTMENT)
    reason = forms.CharField(max_length=LONGEST_REASON, help_text="Everyone can read this in the standings.")

    def __init__(self, data: Any, season: Season) -> None:
        super().__init__(data)
        cast("forms.ModelChoiceField[Team]", self.fields["team"]).queryset = season.teams.filter(is_guest=False)


class DrawForm(forms.Form):
    method = forms.TypedChoiceField(
        label="How is the tie broken?",
        choices=[
            (Draw.Method.RANDOM, "Have Buzzboard pick at random now"),
            (Draw.Method.DRAW, "We held our own coin toss or drawing"),
            (Draw.Method.DECISION, "We decided it another way"),
        ],
        coerce=Draw.Method,
        widget=forms.RadioSelect,
    )
    note = forms.CharField(
        max_length=LONGEST_REASON, required=False, help_text="Everyone can read this. A decision needs a reason."
    )
    #: The teams that the page showed, so that an order is never recorded for a tie that has changed since.
    tie = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, teams: list[Team]) -> None:
        self.teams = teams
        super().__init__(data, initial={"tie": ",".join(sorted(team.slug for team in teams))})
        for team in teams:
            self.fields[f"place-{team.slug}"] = forms.IntegerField(
                label=team.name, required=False, min_value=1, max_value=len(teams)
            )

    @property
    def places(self) -> list[forms.BoundField]:
        return [self[f"place-{team.slug}"] for team in self.teams]

    def clean(self) -> None:
        if self.cleaned_data.get("tie") != self.initial["tie"]:
            self.data = {**dict(self.data.items()), "tie": self.initial["tie"]}
            raise forms.ValidationError(
                "The tie has changed since you opened this page. Check the teams, then save again."
            )
        places = {self.cleaned_data.get(field.name) for field in self.places} - {None}
        if self.cleaned_data.get("method") == Draw.Method.RANDOM:
            if places:
                raise forms.ValidationError("Leave the order blank for a random pick, or choose how you broke the tie.")
        elif len(places) < len(self.teams) and not self.errors:
            raise forms.ValidationError(f"Give each team its own place, from 1 to {len(self.teams)}.")

    def order(self) -> list[Team]:
        return sorted(self.teams, key=lambda team: self.cleaned_data[f"place-{team.slug}"] or 0)
