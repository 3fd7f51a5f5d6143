"""Telling whether something has changed since someone looked at it.

A page or an API answer shows a stamp: a row's version, or a fingerprint of something that has none. The request that
follows sends it back as `seen`, and the service compares it under the lock.
"""

import hashlib

#: None if the sender did not say, and so agrees to whatever is there now.
Seen = int | str | None


def fingerprint(value: object) -> str:
    """For any value whose `repr` shows all of it."""
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def has_changed(seen: Seen, now: int | str) -> bool:
    return seen is not None and str(seen) != str(now)
