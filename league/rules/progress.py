"""How far a long piece of work has come. The work reports here, and a job or a terminal may be watching."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass
class Progress:
    step: str = "Starting"
    percent: float = 0
    #: The percent at which the bar will be when this step ends.
    step_ends_at: float = 0


_watched: ContextVar[Progress | None] = ContextVar("progress", default=None)


@contextmanager
def watch(progress: Progress) -> Iterator[None]:
    token = _watched.set(progress)
    try:
        yield
    finally:
        _watched.reset(token)


@contextmanager
def watch_from_thread(report: Callable[[Progress, threading.Event], object]) -> Iterator[None]:
    """Runs `report` beside the work. Its event is set when the work ends, and it must then return."""
    progress, finished = Progress(), threading.Event()
    thread = threading.Thread(target=report, args=(progress, finished), name="progress", daemon=True)
    thread.start()
    try:
        with watch(progress):
            yield
    finally:
        finished.set()
        thread.join()


def begin_step(name: str, start: int, end: int) -> None:
    """The step takes the bar from `start` to `end` percent. The bar never moves back."""
    if progress := _watched.get():
        progress.step, progress.percent, progress.step_ends_at = name, max(progress.percent, start), end


def tracked(items: Iterable[T], total: int) -> Iterable[T]:
    """The same items. Going through them moves the bar to the end of the step."""
    progress = _watched.get()
    return _advancing(progress, items, total) if progress else items


def _advancing(progress: Progress, items: Iterable[T], total: int) -> Iterator[T]:
    end = max(progress.step_ends_at, progress.percent)
    stride = (end - progress.percent) / max(total, 1)
    for item in items:
        yield item
        progress.percent = min(progress.percent + stride, end)
