"""The demo's imported sheet."""

from buzzboard.demo.stage import Demo


def add_to(demo: Demo) -> None:
    pass
