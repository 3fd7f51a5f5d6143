"""Forms for one player, and for several at a time."""

from dataclasses import asdict
from typing import Any

from django import forms

from equipment.forms.fields import ReadingField
from equipment.rules.measures import MEASURES
from league.rules.names import tidy
from league.rules.players import (
    DETAILS,
    MEASUREMENTS,
    TEXT_LENGTHS,
    PlayerDetails,
    PlayerKind,
    SideOfBall,
    read_number,
    read_numbers,
)
from league.web.forms import SeenField


class _SharedDetailsForm(forms.Form):
    """The details that several players can share."""

    side = forms.TypedChoiceField(choices=[(side.value, side.label) for side in SideOfBall], coerce=SideOfBall)
    kind = forms.TypedChoiceField(choices=[(kind.value, kind.label) for kind in PlayerKind], coerce=PlayerKind)
    jersey = forms.CharField(label="Jersey color", max_length=TEXT_LENGTHS["jersey"], required=False)
    maker = forms.CharField(max_length=TEXT_LENGTHS["maker"], required=False)

    def player_details(self, **more: str) -> PlayerDetails:
        given = {key: value for key, value in self.cleaned_data.items() if key in DETAILS}
        return PlayerDetails(**given | {key: tidy(given[key]) for key in TEXT_LENGTHS if key in given} | more)


class SeveralPlayersForm(_SharedDetailsForm):
    numbers = forms.CharField(max_length=2000, help_text="Such as 1-11, 20, 34, 00.")

    field_order = ["numbers"]

    def clean_numbers(self) -> list[str]:
        try:
            return read_numbers(self.cleaned_data["numbers"])
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error

    def players(self) -> list[PlayerDetails]:
        return [self.player_details(number=number) for number in self.cleaned_data["numbers"]]


class PlayerForm(_SharedDetailsForm):
    number = forms.CharField(max_length=8, widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}))
    name = forms.CharField(max_length=TEXT_LENGTHS["name"], required=False)
    position = forms.CharField(max_length=TEXT_LENGTHS["position"], required=False)
    base_notes = forms.CharField(max_length=TEXT_LENGTHS["base_notes"], required=False)
    seen = SeenField()

    def __init__(self, data: Any, player: PlayerDetails, version: int | None = None) -> None:
        super().__init__(data, initial={**asdict(player), "seen": version})
        for key in MEASUREMENTS:
            self.fields[key] = ReadingField(MEASURES[key].unit, label=MEASURES[key].label)

    def clean_number(self) -> str:
        try:
            return read_number(self.cleaned_data["number"])
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error

    def about(self) -> list[forms.BoundField]:
        return [self[key] for key in DETAILS if key not in MEASUREMENTS]

    def measurements(self) -> list[forms.BoundField]:
        return [self[key] for key in MEASUREMENTS]
