"""Closing the regular season, and changing a frozen seed."""

from typing import Any

from django import forms

from league.models.teams import Team
from standings.championship.forms.arranging import ArrangeGameForm, reason_field
from standings.championship.rules.bracket import FEWEST_QUALIFIERS, MOST_QUALIFIERS


def _set_choices(field: forms.Field, teams: list[Team]) -> None:
    """Makes `teams` the field's choices in the order given, which a queryset would lose."""
    by_slug = {team.slug: team for team in teams}
    assert isinstance(field, forms.TypedChoiceField | forms.TypedMultipleChoiceField)
    field.choices = [(slug, team.name) for slug, team in by_slug.items()]
    field.coerce = by_slug.__getitem__


class ClosingForm(ArrangeGameForm):
    qualifiers = forms.IntegerField(
        label="Number of playoff teams",
        min_value=FEWEST_QUALIFIERS,
        max_value=MOST_QUALIFIERS,
        help_text=f"From {FEWEST_QUALIFIERS} to {MOST_QUALIFIERS}. The top seeds get any byes.",
    )
    cannot_come = forms.TypedMultipleChoiceField(
        label="Who cannot come",
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text="The teams below them move up. You can also do this later.",
    )

    def __init__(self, *args: Any, teams: list[Team], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _set_choices(self.fields["cannot_come"], teams)


class MoveSeedForm(forms.Form):
    team = forms.TypedChoiceField()
    seed = forms.IntegerField(label="New seed", min_value=1, max_value=MOST_QUALIFIERS)
    reason = reason_field()

    def __init__(self, *args: Any, teams: list[Team], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _set_choices(self.fields["team"], teams)


class StandDownForm(forms.Form):
    reason = reason_field(required=False)


class KeepSeedsForm(forms.Form):
    reason = reason_field()
