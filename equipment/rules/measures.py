"""Everything that an inspector can measure, and which readings look like typos."""

from dataclasses import dataclass
from decimal import Decimal

from equipment.rules.readings import Unit, show

G, MM, IN = Unit.GRAM, Unit.MILLIMETER, Unit.INCH


@dataclass(frozen=True, slots=True)
class Measure:
    key: str
    label: str
    unit: Unit
    #: What follows "#34" or "The ball", with a place for the reading.
    phrase: str
    #: A reading outside this range is questioned. This is not the legal limit, which the season sets.
    least_likely: float
    most_likely: float

    def show(self, value: Decimal) -> str:
        return show(value, self.unit)

    def is_nothing(self, value: Decimal) -> bool:
        """An empty scale reads 0, which would be under any limit. Only an overhang or a strip can really be 0."""
        return value == 0 and self.least_likely > 0

    def is_likely(self, value: Decimal) -> bool:
        return self.least_likely <= float(value) <= self.most_likely

    def question(self, value: Decimal) -> str:
        """What to ask about a likely typo; empty for a believable reading."""
        if self.is_likely(value):
            return ""
        if self.is_nothing(value):
            return f"{self.label} cannot be {self.show(value)}. Was it measured?"
        shifted = (value.scaleb(shift) for shift in ((-2, -1, -3, 1) if self.unit is G else (-1, -2, 1)))
        meant = next((guess for guess in shifted if self.is_likely(guess)), None)
        advice = f"Did you mean {self.show(meant)}?" if meant else "Is that right?"
        return f"{self.label} of {self.show(value)} looks like a typo. {advice}"


MEASURES = {
    measure.key: measure
    for measure in (
        Measure("weight_g", "Weight", G, "weighs {}", 1, 25),
        Measure("height_mm", "Height", MM, "stands {} tall", 10, 80),
        Measure("span_mm", "Span", MM, "spans {}", 5, 80),
        Measure("platform_length_mm", "Platform length", MM, "has a platform {} long", 5, 60),
        Measure("platform_width_mm", "Platform width", MM, "has a platform {} wide", 4, 40),
        Measure("overhang_mm", "Overhang", MM, "overhangs its platform by {}", 0, 30),
        Measure("device_mm", "Passing device", MM, "has a passing device {} tall", 10, 120),
        Measure("apex_mm", "Release point", MM, "releases the ball at {}", 10, 150),
        Measure("strip_mm", "Rubber strip", MM, "has a rubber strip {} thick", 0, 5),
        Measure("board_width_in", "Width", IN, "is {} wide", 10, 120),
        Measure("board_length_in", "Length", IN, "is {} long", 10, 120),
        Measure("opening_in", "Opening or target width", IN, "have an opening of {}", 2, 8),
        Measure("crossbar_in", "Top of crossbar", IN, "have the crossbar at {}", 0.5, 5),
        Measure("uprights_in", "Uprights", IN, "have uprights of {}", 3, 60),
        Measure("ball_length_mm", "Length", MM, "is {} long", 3, 25),
        Measure("ball_width_mm", "Width", MM, "is {} wide", 2, 15),
        Measure("ball_height_mm", "Height", MM, "is {} high", 2, 15),
        Measure("short_stick_in", "Short passing stick", IN, "have a short stick of {}", 1, 15),
        Measure("middle_stick_in", "Middle passing stick", IN, "have a middle stick of {}", 1, 15),
        Measure("long_stick_in", "Long passing stick", IN, "have a long stick of {}", 1, 15),
        Measure("measuring_stick_in", "Measuring stick", IN, "have a measuring stick of {}", 2, 30),
        Measure("stick_mark_in", "Mark on the measuring stick", IN, "have the measuring mark at {}", 1, 15),
    )
}
WEIGHT = MEASURES["weight_g"]
