"""A line on someone's home page. Each app has a selector that gives its own."""

from dataclasses import dataclass
from enum import IntEnum


class Urgency(IntEnum):
    SAFETY = 0
    NOW = 1
    SOON = 2
    WHENEVER = 3


@dataclass(frozen=True)
class Todo:
    text: str
    #: The page on which to deal with it.
    url: str
    urgency: Urgency = Urgency.SOON
    #: The link's label.
    verb: str = "Open"
