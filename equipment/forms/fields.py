"""A measurement in a form."""

from decimal import Decimal
from typing import Any

from django import forms

from equipment.rules.readings import LONGEST, Unit, digits, read


class ReadingField(forms.Field):
    """Understands "3,98", "3.98g" and "1 7/8"."""

    def __init__(self, unit: Unit, *, label: str, **options: Any) -> None:
        # A phone's number pad has no slash or space, which inches need.
        attrs = {"inputmode": "text" if unit is Unit.INCH else "decimal", "autocomplete": "off", "maxlength": LONGEST}
        super().__init__(label=f"{label} ({unit})", required=False, widget=forms.TextInput(attrs), **options)
        self.unit = unit

    def prepare_value(self, value: Any) -> Any:
        return digits(value, self.unit) if isinstance(value, Decimal) else value

    def to_python(self, value: Any) -> Decimal | None:
        if not str(value or "").strip():
            return None
        try:
            return read(str(value), self.unit)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error
