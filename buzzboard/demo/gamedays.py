"""The demo's calendar, attendance and pairings."""

from buzzboard.demo.stage import Demo


def add_to(demo: Demo) -> None:
    pass
