"""The demo's adjustments and draws."""

from buzzboard.demo.stage import Demo


def add_to(demo: Demo) -> None:
    pass
