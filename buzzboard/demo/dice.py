"""The demo's games of Football Dice."""

from buzzboard.demo.stage import Demo


def add_to(demo: Demo) -> None:
    pass
