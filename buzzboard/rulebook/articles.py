"""What the rules page is made of."""

from dataclasses import dataclass


class Ruling(str):
    """A point on which the handbook is silent or reads two ways, with what Buzzboard does about it."""

    is_ruling = True


@dataclass(frozen=True, slots=True)
class Article:
    #: Its place in the page's address, so it never changes.
    key: str
    title: str
    points: tuple[str, ...]
    #: Other words that people look it up by.
    also: str


@dataclass(frozen=True, slots=True)
class Chapter:
    key: str
    title: str
    articles: tuple[Article, ...]


def article(key: str, title: str, *points: str | None, also: str = "") -> Article:
    """A point that a season has switched off is None, and is left out."""
    return Article(key, title, tuple(point for point in points if point), also)
