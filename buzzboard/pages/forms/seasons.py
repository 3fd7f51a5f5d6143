"""Starting a season."""

from typing import Any

from django import forms

from league.forms.leagues import SeasonForm
from league.models.leagues import Season


class NewSeasonForm(SeasonForm):
    def __init__(self, data: Any, *, last: Season | None, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.last = last
        if last:
            self.fields["teams_from"] = forms.BooleanField(
                label=f"Enter the teams of {last} again",
                help_text="Guests, and coaches who withdrew, are left out.",
                required=False,
                initial=True,
            )
            self.fields["settings_from"] = forms.BooleanField(
                label=f"Keep the settings of {last}", required=False, initial=True
            )

    def clean(self) -> None:
        for name in ("teams_from", "settings_from"):
            self.cleaned_data[name] = self.last if self.cleaned_data.get(name) else None
