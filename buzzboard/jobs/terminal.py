"""A command's progress, shown in the terminal once the work has taken a while."""

import sys
import threading
from contextlib import AbstractContextManager

from league.rules.progress import Progress, watch_from_thread

QUIET_SECONDS = 1.5
BAR_WIDTH = 30


def progress_in_terminal() -> AbstractContextManager[None]:
    """A terminal gets one line that is redrawn. A log gets a line for each step. Print nothing else meanwhile."""
    show = _redraw if sys.stderr.isatty() else _list_steps
    return watch_from_thread(lambda progress, finished: finished.wait(QUIET_SECONDS) or show(progress, finished))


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
