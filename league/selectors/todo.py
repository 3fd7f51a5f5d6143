"""A line on somebody's home page. Each app has a selector that gives its own."""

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
    #: Where it is settled.
    url: str
    urgency: Urgency = Urgency.SOON
    #: The link's own word or two.
    verb: str = "Open"
