"""Reads a JSON body, and refuses one that is too deep or too long before any field is looked at."""

from typing import Any

from rest_framework import parsers
from rest_framework.exceptions import ParseError, ValidationError

from league.services.bulk import without_garbage_collection

DEEPEST = 16
MOST_VALUES = 25_000
TOO_DEEP = f"The body is nested more than {DEEPEST} levels deep."


class JSONParser(parsers.JSONParser):
    def parse(self, *args: Any, **options: Any) -> Any:
        try:
            with without_garbage_collection():
                body = super().parse(*args, **options)
                _check_size(body)
        except RecursionError:
            raise ParseError(TOO_DEEP) from None
        return body


def _check_size(body: object) -> None:
    count, waiting = 0, [(body, "non_field_errors", 1)]
    while waiting:
        value, field, depth = waiting.pop()
        if not isinstance(value, list | dict):
            continue
        if depth > DEEPEST:
            raise ParseError(TOO_DEEP)
        if (count := count + len(value)) > MOST_VALUES:
            raise ValidationError({field: f"The body has more than {MOST_VALUES:,} values. Send fewer."})
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
            waiting.append((inner, name if depth == 1 and isinstance(name, str) else field, depth + 1))
