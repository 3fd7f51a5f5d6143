"""A command's progress, shown in the terminal once the work has taken a while."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from league.rules.progress import Progress, watch

QUIET_SECONDS = 1.5
BAR_WIDTH = 30


@contextmanager
def progress_in_terminal() -> Iterator[None]:
    """A terminal gets one line that is redrawn. A log gets a line for each step. Print nothing else meanwhile."""
    progress, finished = Progress(), threading.Event()
    show = _redraw if sys.stderr.isatty() else _list_steps
    thread = threading.Thread(target=lambda: finished.wait(QUIET_SECONDS) or show(progress, finished), daemon=True)
    thread.start()
    try:
        with watch(progress):
            yield
    finally:
        finished.set()
        thread.join()


def _redraw(progress: Progress, finished: threading.Event) -> None:
    line = ""
    while not finished.is_set():
        bar = "#" * int(progress.percent / 100 * BAR_WIDTH)
        line = f"[{bar:<{BAR_WIDTH}}] {progress.percent:3.0f}% {progress.step}".ljust(len(line))
        print(f"\r{line}", end="", file=sys.stderr, flush=True)
        finished.wait(0.2)
    print("\r" + " " * len(line), end="\r", file=sys.stderr, flush=True)


def _list_steps(progress: Progress, finished: threading.Event) -> None:
    shown = None
    while not finished.is_set():
        if shown != (shown := (progress.step, progress.percent // 25)):
            print(f"{progress.step}: {progress.percent:.0f}%", file=sys.stderr, flush=True)
        finished.wait(0.2)
