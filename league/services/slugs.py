"""Short names for addresses."""

from collections.abc import Container
from itertools import count

from django.utils.text import slugify


def free_slug(name: str, taken: Container[str], *, fallback: str) -> str:
    """`fallback` is for names with no Latin letter or digit."""
    stem = slugify(name)[:44].strip("-_") or fallback
    candidates = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in candidates if slug not in taken)
