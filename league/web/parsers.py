"""Reads a JSON body, and refuses one that is too long or too deep before any field is looked at."""

import io
import re
from typing import IO, Any

from rest_framework import parsers
from rest_framework.exceptions import ParseError

DEEPEST = 16
MOST_VALUES = 25_000
_STRING = re.compile(rb'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)


class JSONParser(parsers.JSONParser):
    def parse(self, stream: IO[Any], *args: Any, **options: Any) -> Any:
        """The punctuation is measured first, since building 300,000 objects only to refuse them takes too long."""
        body = stream.read()
        punctuation = _STRING.sub(b"", body)
        if punctuation.count(b",") >= MOST_VALUES:
            raise ParseError(f"The body has more than {MOST_VALUES:,} values. Send fewer.")
        _check_depth(punctuation)
        return super().parse(io.BytesIO(body), *args, **options)


def _check_depth(punctuation: bytes) -> None:
    depth = 0
    for bracket in re.sub(rb"[^][{}]+", b"", punctuation):
        depth += 1 if bracket in b"[{" else -1
        if depth > DEEPEST:
            raise ParseError(f"The body is nested more than {DEEPEST} levels deep.")
        if depth <= 0:
            return
