"""Points on the earth, and the miles between them."""

import math
from dataclasses import dataclass

EARTH_RADIUS_MILES = 3958.8

Vector = tuple[float, float, float]


@dataclass(frozen=True, slots=True)
class Point:
    latitude: float
    longitude: float

    @property
    def on_earth(self) -> bool:
        return abs(self.latitude) <= 90 and abs(self.longitude) <= 180

    @property
    def vector(self) -> Vector:
        """The point on a globe of radius 1. Computing it once saves the trigonometry for every pair."""
        latitude, longitude = math.radians(self.latitude), math.radians(self.longitude)
        return math.cos(latitude) * math.cos(longitude), math.cos(latitude) * math.sin(longitude), math.sin(latitude)

    def miles_to(self, other: "Point") -> float:
        return miles_between(self.vector, other.vector)


def miles_between(one: Vector, other: Vector) -> float:
    """As the crow flies."""
    return 2 * EARTH_RADIUS_MILES * math.asin(min(1.0, math.dist(one, other) / 2))
