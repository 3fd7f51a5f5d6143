"""What the rules page is made of."""

from dataclasses import dataclass


class Ruling(str):
    """A point that the handbook leaves out or leaves unclear, with what Buzzboard does about it."""

    is_ruling = True


@dataclass(frozen=True, slots=True)
class Article:
    #: Its anchor on the page. People share these links, so it never changes.
    key: str
    title: str
    points: tuple[str, ...]
    #: Other words and phrases that people look it up by, with commas between them. Each finds it first.
    also: str


@dataclass(frozen=True, slots=True)
class Chapter:
    key: str
    title: str
    articles: tuple[Article, ...]


def article(key: str, title: str, *points: str | None, also: str = "") -> Article:
    """A point that a season has turned off is None, and is left out."""
    return Article(key, title, tuple(point for point in points if point), also)
