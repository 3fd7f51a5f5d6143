"""The form for a season's equipment settings."""

from typing import Any

from django import forms
from django.utils.text import capfirst

from equipment.forms.fields import ReadingField
from equipment.models.settings import EquipmentSettings
from equipment.rules.eye import EYE_CHECKS
from equipment.rules.readings import Unit
from league.models.rosters import MeasurementField

#: Each group's heading, by the field that starts it.
_GROUPS = {
    "frequency": "Inspection",
    "weight_g": "Figures: the most allowed",
    "regulars": "Rosters and uniforms",
    "board_width_in": "Boards",
    "opening_in": "Goal posts",
    "ball_length_mm": "Balls: the most allowed",
    "short_stick_in": "Sticks",
    "skipped_checks": "Checks by eye",
}


def _form_field(field: Any, **options: Any) -> Any:
    if isinstance(field, MeasurementField):
        return ReadingField(Unit.of(field.name), label=capfirst(str(field.verbose_name)))
    return field.formfield(**options)


class EquipmentSettingsForm(forms.ModelForm[EquipmentSettings]):
    template_name = "equipment/_settings_form.html"

    skipped_checks = forms.MultipleChoiceField(
        label="Leave out",
        choices=[(check.key, f"{check.label}: {check.rule}") for check in EYE_CHECKS.values()],
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    class Meta:
        model = EquipmentSettings
        fields = EquipmentSettings.setting_names()
        formfield_callback = _form_field

    def groups(self) -> dict[str, list[forms.BoundField]]:
        grouped: dict[str, list[forms.BoundField]] = {}
        for field in self:
            if field.name in _GROUPS:
                current = grouped.setdefault(_GROUPS[field.name], [])
            current.append(field)
        return grouped
