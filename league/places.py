"""Finding a town, a ZIP code or coordinates, offline.

The towns are the United States' postal ones, from the `zipcodes` package (with data from GeoNames, CC BY 4.0). It
unpacks its table at the first look-up, so look a place up when it is saved, and store the point.
"""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from statistics import median
from typing import Any, NamedTuple

import zipcodes

from league.rules import addresses
from league.rules.geography import Point

LONGEST_TEXT = 200
MOST_CANDIDATES_NAMED = 8
#: A local name shared by ZIP codes further apart than this is several places.
ONE_PLACE_MILES = 25


@dataclass(frozen=True, slots=True)
class Place:
    #: All that the public may see, such as `Mansfield, OH`. Empty for bare coordinates.
    town: str
    point: Point
    #: Text that finds this place and no other: the value to offer with a candidate.
    query: str


@dataclass(frozen=True, slots=True)
class Lookup:
    """Either a place, or a question for whoever typed it. Empty text has neither."""

    place: Place | None = None
    question: str = ""
    candidates: tuple[Place, ...] = ()


class _Standing(IntEnum):
    POST_OFFICE = 0
    SUBURB = 1
    NICKNAME = 2


class _Listing(NamedTuple):
    standing: _Standing
    name: str
    zip_code: str
    point: Point
    has_streets: bool


def look_up(text: str) -> Lookup:
    """Never guesses: an unknown or ambiguous place comes back as a question, with any candidates."""
    if len(text) > LONGEST_TEXT:
        return Lookup(question=f"A place can be at most {LONGEST_TEXT} characters long.")
    text = addresses.tidy(text)
    if not text:
        return Lookup()
    if coordinates := addresses.split_coordinates(text):
        return _by_coordinates(text, *coordinates)
    rest, zip_code = addresses.split_zip(text)
    rest = addresses.without_street(rest)
    return _by_zip(zip_code, rest) if zip_code else _by_name(rest.strip())


def _by_coordinates(text: str, town: str, point: Point) -> Lookup:
    if not point.on_earth:
        return Lookup(question=f"“{text}” is off the map: latitude runs from -90 to 90, longitude from -180 to 180.")
    return Lookup(Place(town, point, text))


def _by_zip(zip_code: str, rest: str) -> Lookup:
    records = [record for record in _records(zip_code=zip_code) if record["state"] in addresses.STATES]
    if not records:
        return _ask(f"There is no town with the ZIP code {zip_code}.", _named(rest))
    state = records[0]["state"]
    listings = list(_listings(records[0]))
    if not listings:
        return _by_name(f"{records[0]['city']}, {state}")
    typed = {key for key, typed_state in addresses.readings(rest) if typed_state in {state, None}}
    meant = [listing for listing in listings if addresses.town_key(listing.name) in typed]
    place = _zip_place((meant or listings)[0], state)
    if not meant and (named := _named(rest)) and all(_far_apart(place.point, other.point) for other in named):
        return _ask(f"The ZIP code {zip_code} is not in “{rest}”.", [place, *named])
    return Lookup(place)


def _by_name(text: str) -> Lookup:
    places = _named(text)
    if len(places) == 1:
        return Lookup(places[0])
    if places:
        return _ask(f"There is more than one “{text}”.", places)
    return _ask(f"“{text}” is not a town that we know.", _spelt_like(text))


def _ask(problem: str, candidates: list[Place]) -> Lookup:
    if not candidates:
        return Lookup(question=f"{problem} Give a US town and state, a ZIP code, or coordinates such as 40.76, -82.52.")
    names = "; ".join(place.query for place in candidates[:MOST_CANDIDATES_NAMED])
    more = " Or add the state." if len(candidates) > MOST_CANDIDATES_NAMED else ""
    return Lookup(question=f"{problem} Did you mean {names}?{more}", candidates=tuple(candidates))


def _named(text: str) -> list[Place]:
    for key, state in addresses.readings(text):
        if key and (places := _towns_called(key, [state] if state else sorted(addresses.STATES))):
            return places
    return []


def _spelt_like(text: str) -> list[Place]:
    key, state = next(addresses.readings(text))
    if not state:
        return []
    near_misses = difflib.get_close_matches(key, _towns(state), n=3, cutoff=0.8)
    return [place for near_miss in near_misses for place in _towns_called(near_miss, [state])]


def _towns_called(key: str, states: list[str]) -> list[Place]:
    found = {state: listings for state in states if (listings := _towns(state).get(key))}
    proper = {state: listings for state, listings in found.items() if listings[0].standing < _Standing.NICKNAME}
    return [place for state, listings in (proper or found).items() for place in _places(listings, state)]


def _places(listings: list[_Listing], state: str) -> list[Place]:
    first = listings[0]
    if first.standing is not _Standing.POST_OFFICE:
        apart: list[_Listing] = []
        for listing in listings:
            if all(_far_apart(listing.point, other.point) for other in apart):
                apart.append(listing)
        if len(apart) > 1:
            return [_zip_place(listing, state) for listing in apart]
    # The ZIP codes of post office boxes and large firms are often placed carelessly.
    points = [listing.point for listing in listings if listing.has_streets] or [each.point for each in listings]
    middle = Point(round(median(p.latitude for p in points), 4), round(median(p.longitude for p in points), 4))
    town = _town_name(first.name, state)
    return [Place(town, middle, town)]


def _zip_place(listing: _Listing, state: str) -> Place:
    town = _town_name(listing.name, state)
    return Place(town, listing.point, f"{town} {listing.zip_code}")


def _town_name(name: str, state: str) -> str:
    """The post office writes `Mc Arthur` and `O Fallon`."""
    name = re.sub(r"\bMc ?(\w)", lambda match: f"Mc{match[1].upper()}", name)
    return f"{re.sub(r'^O ', 'O’', name)}, {state}"


def _far_apart(one: Point, other: Point) -> bool:
    return one.miles_to(other) > ONE_PLACE_MILES


@cache
def _towns(state: str) -> dict[str, list[_Listing]]:
    """A state's ZIP codes under each name, keeping only those with the best claim to it."""
    towns: defaultdict[str, list[_Listing]] = defaultdict(list)
    for record in _records(state=state):
        for listing in _listings(record):
            towns[addresses.town_key(listing.name)].append(listing)
    return {key: _best_claims(listings) for key, listings in towns.items()}


def _records(**values: str) -> list[dict[str, Any]]:
    return list(zipcodes.filter_by(**values))  # type: ignore[no-untyped-call]


def _best_claims(listings: list[_Listing]) -> list[_Listing]:
    best = min(listing.standing for listing in listings)
    return [listing for listing in listings if listing.standing is best]


def _listings(record: dict[str, Any]) -> Iterator[_Listing]:
    point = Point(float(record["lat"] or 0), float(record["long"] or 0))
    if point == Point(0, 0):
        return
    names: Iterable[list[str]] = ([record["city"]], record["acceptable_cities"], record["unacceptable_cities"])
    for standing, group in zip(_Standing, names, strict=True):
        for name in group:
            yield _Listing(standing, name, record["zip_code"], point, record["zip_code_type"] == "STANDARD")
