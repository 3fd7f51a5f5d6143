"""What an inspector fills in."""

import datetime
from collections.abc import Iterable
from decimal import Decimal
from typing import Any
from uuid import uuid4

from django import forms
from django.utils.html import format_html

from equipment.forms.fields import ReadingField
from equipment.models.boards import LONGEST_NOTE
from equipment.rules.drafts import EntryDraft
from equipment.rules.entries import Action, Figure
from equipment.rules.eye import EyeCheck
from equipment.rules.figures import figure_bounds, figure_eye_checks
from equipment.rules.findings import Bound
from equipment.rules.items import Item, ItemAnswers, item_bounds, item_eye_checks
from equipment.rules.limits import Limits
from equipment.rules.readings import plain


class EntryForm(forms.Form):
    """One entry, from a plain form or from the station's queue."""

    action = forms.TypedChoiceField(choices=[(action.value, action.value) for action in Action], coerce=Action)
    #: Each figure's id and version: "12:1 13:4".
    players = forms.RegexField(r"\A([0-9]{1,18}:[0-9]{1,9}( |\Z))*\Z", max_length=9000, required=False)
    check = forms.CharField(max_length=60, required=False)
    reading = forms.CharField(max_length=200, required=False)
    note = forms.CharField(max_length=LONGEST_NOTE, required=False)
    confirmed = forms.BooleanField(required=False)
    key = forms.UUIDField(required=False)
    #: Milliseconds since 1970, by the server's clock.
    made_at = forms.IntegerField(min_value=0, max_value=10**13, required=False)

    @property
    def problem(self) -> str:
        return " ".join(f"{name.capitalize()}: {' '.join(map(str, errors))}" for name, errors in self.errors.items())

    def draft(self) -> EntryDraft:
        given = dict(self.cleaned_data)
        pairs = (pair.split(":") for pair in given["players"].split())
        given["players"] = {int(player_id): int(version) for player_id, version in pairs}
        given["key"] = given["key"] or uuid4()
        milliseconds = given["made_at"]
        given["made_at"] = datetime.datetime.fromtimestamp(milliseconds / 1000, datetime.UTC) if milliseconds else None
        return EntryDraft(**given)


def _fault(check: EyeCheck) -> tuple[str, str]:
    markup = '<span><strong>Fails on {}</strong> <span class="help">The rule: {}</span></span>'
    return check.key, format_html(markup, check.label.lower(), check.rule)


class _ChecksForm(forms.Form):
    """A box for each measurement, and checkboxes for the gauge and the checks by eye."""

    template_name = "equipment/_checks_form.html"

    fits_gauge = forms.BooleanField(label="Everything else fits the gauge", required=False)
    faults = forms.MultipleChoiceField(label="Faults seen by eye", widget=forms.CheckboxSelectMultiple, required=False)
    looked_over = forms.BooleanField(label="I looked it over and saw no other fault", required=False)

    def __init__(self, data: Any, bounds: Iterable[Bound], checks: Iterable[EyeCheck], initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.measures = []
        for bound in bounds:
            measure = bound.measure
            help_text = bound.text[0].upper() + bound.text[1:]
            self.fields[measure.key] = ReadingField(measure.unit, label=measure.label, help_text=help_text)
            self.measures.append(self[measure.key])
        self.fields["faults"].choices = [_fault(check) for check in checks]  # type: ignore[attr-defined]

    def readings(self) -> dict[str, Decimal]:
        typed = {field.name: self.cleaned_data[field.name] for field in self.measures}
        return {key: value for key, value in typed.items() if value is not None}


class FigureForm(_ChecksForm):
    seen = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, data: Any, figure: Figure, limits: Limits) -> None:
        bounds, checks = figure_bounds(figure.details.kind, limits), figure_eye_checks(figure.details, limits)
        super().__init__(data, bounds, checks, {"seen": figure.version})
        self.figure = figure

    def drafts(self) -> list[EntryDraft]:
        given = self.cleaned_data
        players = {self.figure.id: given["seen"]}
        boxes = {Action.GAUGE: given["fits_gauge"], Action.EYE: given["looked_over"]}
        return [
            *(EntryDraft(Action.MEASURE, players, key, plain(value)) for key, value in self.readings().items()),
            *(EntryDraft(Action.FAULT, players, key) for key in given["faults"]),
            *(EntryDraft(action, players) for action, checked in boxes.items() if checked),
        ]


class ItemForm(_ChecksForm):
    waiver = forms.CharField(
        label="Reason for a waiver",
        max_length=LONGEST_NOTE,
        required=False,
        help_text="Only if it fails and the committee allows it anyway.",
    )
    none_brought = forms.BooleanField(required=False)

    def __init__(self, data: Any, item: Item, limits: Limits, previous: ItemAnswers) -> None:
        boxes = {key: getattr(previous, key) for key in ("fits_gauge", "looked_over", "faults")}
        super().__init__(data, item_bounds(item, limits), item_eye_checks(item, limits), {**previous.readings, **boxes})

    def answers(self) -> ItemAnswers:
        given = self.cleaned_data
        return ItemAnswers(
            brought=not given["none_brought"],
            readings=self.readings(),
            fits_gauge=given["fits_gauge"],
            looked_over=given["looked_over"],
            faults=tuple(given["faults"]),
            waiver=given["waiver"],
        )
