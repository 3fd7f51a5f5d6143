"""The demo's live game."""

from buzzboard.demo.stage import Demo


def add_to(demo: Demo) -> None:
    pass
