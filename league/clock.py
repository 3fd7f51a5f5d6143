"""A clock for timing games, which does not stop when the computer's clock is set back."""

import threading
import time

from django.utils import timezone


class SteadyClock:
    """It follows the computer's clock forward, as after sleep, but not back until the site is restarted."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.reset()

    def reset(self) -> None:
        self._wall, self._monotonic, self._set_back_by = timezone.now().timestamp(), time.monotonic(), 0.0

    def seconds(self) -> float:
        """Since 1970. A step back is noticed only if it is longer than the time since the last reading."""
        with self._lock:
            wall, monotonic = timezone.now().timestamp(), time.monotonic()
            if wall < self._wall:
                self._set_back_by += self._wall + (monotonic - self._monotonic) - wall
            self._wall, self._monotonic = wall, monotonic
            return wall + self._set_back_by


steady_clock = SteadyClock()
