"""The form for a board's details."""

from typing import Any

from django import forms

from equipment.forms.fields import ReadingField
from equipment.models.boards import LONGEST_NOTE, Board
from equipment.rules.readings import Unit
from league.selectors.access import Access
from league.web.forms import ShortTextarea


class BoardForm(forms.ModelForm[Board]):
    width_in = ReadingField(Unit.INCH, label="Width")
    length_in = ReadingField(Unit.INCH, label="Length")

    class Meta:
        model = Board
        fields = ("name", "owner", "maker", "width_in", "length_in", "condition")
        help_texts = {"name": "What the pairings will call it, such as “Pat's Tudor 620”."}

    def __init__(self, data: Any, here: Access, board: Board | None = None, owner: str | None = None) -> None:
        super().__init__(data, instance=board, initial={"owner": owner} if owner else None)
        field: Any = self.fields["owner"]
        field.queryset, field.empty_label = here.league.coaches.all(), "The league"
        if not here.is_committee:
            field.disabled, self.initial["owner"] = True, here.coach_id


class SafetyReportForm(forms.Form):
    reason = forms.CharField(label="What is wrong with it?", max_length=LONGEST_NOTE, widget=ShortTextarea)
