"""The demo's announcements and logos."""

from buzzboard.demo.stage import Demo


def add_to(demo: Demo) -> None:
    pass
