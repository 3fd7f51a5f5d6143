"""Finds a rule from a word or two."""

import re
from collections.abc import Iterable
from decimal import Decimal

from buzzboard.rulebook.articles import Article

LONGEST_QUERY = 100
SHORTEST_PREFIX = 3

WORD = re.compile(r"[0-9]+(?:\.[0-9]+)?|[^\W\d_]+")
_FILLER = re.compile(
    "a|an|and|are|at|be|can|do|does|for|from|how|i|if|in|is|it|many|may|much|my|of|on|or|rule|rules|s|the|to|what|when|"
    "where|who|why|with"
)
_SYNONYMS = {
    "colour": "color",
    "colours": "color",
    "defence": "defense",
    "fg": "field goal",
    "g": "gram",
    "mm": "millimeter",
    "millimetre": "millimeter",
    "millimetres": "millimeter",
    "offence": "offense",
    "ot": "overtime",
    "qb": "quarterback",
    "sec": "second",
    "td": "touchdown",
    "weigh": "weight",
    "weighs": "weight",
}
_ENDING = re.compile(r"(?<=...)(?:ies|y|ing|ed|es|e|(?<!s)s)$")
_TITLE, _ALSO, _TEXT = 10, 4, 1


def terms(text: str) -> list[str]:
    """Words cut to their stems, and numbers in one form, so that "4 grams" matches "4.00 g"."""
    words = (word for word in WORD.findall(text.casefold()) if not _FILLER.fullmatch(word))
    return [_stem(part) for word in words for part in _SYNONYMS.get(word, word).split()]


def _stem(word: str) -> str:
    return f"{Decimal(word).normalize():f}" if word[0].isdecimal() else _ENDING.sub("", word)


def matches(wanted: str, term: str) -> bool:
    """A word may be unfinished, since results come while it is being typed."""
    return term == wanted or (wanted.isalpha() and len(wanted) >= SHORTEST_PREFIX and term.startswith(wanted))


def search(articles: Iterable[Article], query: str) -> list[Article]:
    """The articles that have the most of the query's words, the best first."""
    wanted = set(terms(query))
    # A number alone says little: a season that plays at 3.2 g should still answer "4 grams" with its weight limit.
    keywords = {term for term in wanted if term.isalpha()} or wanted
    scored = [(_weights(article, wanted), article) for article in articles]
    most = max((len(keywords & weights.keys()) for weights, _ in scored), default=0)
    found = [(weights, article) for weights, article in scored if most and len(keywords & weights.keys()) == most]
    found.sort(key=lambda each: (-len(each[0]), -sum(each[0].values())))
    return [article for _, article in found]


def _weights(article: Article, wanted: set[str]) -> dict[str, float]:
    title = terms(article.title)
    places = (
        # The shorter a title, the more the article is about each of its words.
        (title, _TITLE + _TITLE / len(title)),
        (terms(article.also), _ALSO),
        (terms(" ".join(article.points)), _TEXT),
    )
    weights = {word: sum(weight * _presence(word, found) for found, weight in places) for word in wanted}
    return {word: weight for word, weight in weights.items() if weight}


def _presence(word: str, found: list[str]) -> float:
    """An unfinished word counts for half."""
    return 1 if word in found else 0.5 * any(matches(word, each) for each in found)
