"""The demo's rosters, boards and inspections."""

from buzzboard.demo.stage import Demo


def add_to(demo: Demo) -> None:
    pass
