"""Names as people type them."""

import unicodedata

LONGEST_NAME = 80


def tidy(name: str) -> str:
    """One line, single spaces, composed accents. Never longer than it came, so that it still fits its column."""
    line = " ".join(name.split())
    return min(unicodedata.normalize("NFC", line), line, key=len)


def name_key(name: str) -> str:
    """Names that differ only in case or spacing are one name."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def initials(name: str) -> str:
    words = [word for word in name.split() if word[0].isalnum()] or [name.strip() or "?"]
    return (words[0][:2] if len(words) == 1 else words[0][0] + words[-1][0]).upper()
