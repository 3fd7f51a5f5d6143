"""Marks the words that a search of the rules found."""

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from buzzboard.rulebook.search import WORD, matches, terms

register = template.Library()


@register.filter
def marked(text: str, query: str) -> SafeString:
    wanted, pieces, end = terms(query), [], 0
    for word in WORD.finditer(text) if wanted else ():
        if any(matches(each, term) for each in wanted for term in terms(word[0])):
            pieces.append(format_html("{}<mark>{}</mark>", text[end : word.start()], word[0]))
            end = word.end()
    return mark_safe("".join(pieces) + escape(text[end:]))
