"""Lets two people edit the same thing, without either undoing the other's change unseen.

The form's `seen` holds a fingerprint of each value that it showed. When the form comes back, a field that this person
left alone takes the value that is stored now. A field that both changed is refused once, with the other's value.
"""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import normalize_newlines

from league.rules.stamps import fingerprint


def merge_changes(form: forms.BaseForm) -> str:
    """Call it before the form is validated. The form's initial values are the stored ones. Returns the new `seen`."""
    data = form.data.copy() if isinstance(form.data, QueryDict) else QueryDict()
    seen = dict(part.partition(":")[::2] for part in data.get("seen", "").split())
    stamps, clashes = [], []
    for field in form:
        stored = dict(_as_posted(field.field.widget, field.html_name, field.field.prepare_value(field.initial)))
        now, typed = _stamp(stored), _stamp({name: data.getlist(name) for name in stored})
        stamps.append(f"{field.name}:{now}")
        if seen.get(field.name, now) == now or not field.field.has_changed(field.initial, field.data):
            continue
        if typed == seen[field.name]:
            for name, values in stored.items():
                data.setlist(name, values)
        else:
            clashes.append((field, stored))
    if form.is_bound:
        form.data = data
    for field, stored in clashes:
        advice = "Nothing was saved. To replace it with yours, save again."
        form.add_error(field.name, f"Someone else has just changed this to {_in_words(field, stored)}. {advice}")
    return " ".join(stamps)


def _as_posted(widget: forms.Widget, name: str, value: Any) -> Iterator[tuple[str, list[str]]]:
    """What a browser sends for a widget that shows `value` and is left alone."""
    if isinstance(widget, forms.MultiWidget):
        parts: Any = value if isinstance(value, list | tuple) else widget.decompress(value)
        for index, part in enumerate(widget.widgets):
            yield from _as_posted(part, f"{name}_{index}", parts[index] if index < len(parts) else None)
    elif isinstance(widget, forms.CheckboxInput):
        yield name, ["on"] if value else []
    else:
        shown: Any = widget.format_value(value)
        yield name, shown if isinstance(shown, list) else [shown or ""]


def _stamp(posted: dict[str, list[str]]) -> str:
    tidied = [sorted(filter(None, (normalize_newlines(each).strip() for each in values))) for values in posted.values()]
    return fingerprint(tidied)[:8]


def _in_words(field: forms.BoundField, stored: dict[str, list[str]]) -> str:
    if isinstance(field.field.widget, forms.CheckboxInput):
        return "checked" if field.initial else "unchecked"
    widgets = getattr(field.field.widget, "widgets", [field.field.widget])
    labels = {str(key): label for widget in widgets for key, label in getattr(widget, "choices", ())}
    text = ", ".join(str(labels.get(each, each)) for values in stored.values() for each in values if each)
    return f"“{text}”" if text else "blank"
