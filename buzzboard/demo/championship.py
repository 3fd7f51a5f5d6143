"""The demo's championship, last season."""

from buzzboard.demo.stage import Demo


def add_to(demo: Demo) -> None:
    pass
