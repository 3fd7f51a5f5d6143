"""The one cache: a value is kept in the process's memory for as long as its stamp stays the same."""

import threading
import time
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from django.core.cache import cache

T = TypeVar("T")

_building: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
_finding_a_lock = threading.Lock()


def cached(key: str, stamp: object, build: Callable[[], T], *, keep: Callable[[T], bool] = bool) -> T:
    """Threads that find no copy of one key at the same moment wait for the first to build it.

    The stamp is stored with the value and not in the key, so each new value replaces the old one.
    """
    kept: tuple[object, T] | None = cache.get(key)
    if kept is None or kept[0] != stamp:
        with _finding_a_lock:
            lock = _building.setdefault(key, threading.Lock())
        with lock:
            kept = cache.get(key)
            if kept is None or kept[0] != stamp:
                kept = stamp, build()
                if keep(kept[1]):
                    cache.set(key, kept, timeout=None)
    return kept[1]


def time_stamp(seconds: int) -> int:
    """A stamp that changes every so many seconds. Setting the computer's clock does not affect it."""
    return int(time.monotonic() // seconds)
