"""Finding a town, a ZIP code or coordinates, offline.

The towns are the United States' postal ones, from the `zipcodes` package (with data from GeoNames, CC BY 4.0). The
first look-up takes a second to load them, so look a place up when it is saved, and store the point.
"""

import difflib
import io
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path
from statistics import median
from typing import NamedTuple

from league.rules import addresses
from league.rules.geography import Point

LONGEST_TEXT = 200
MOST_CANDIDATES_NAMED = 8
#: A local name shared by ZIP codes farther apart than this is several places.
ONE_PLACE_MILES = 25
#: Where the table puts a ZIP code that has no coordinates.
NOWHERE = Point(0, 0)


@dataclass(frozen=True, slots=True)
class FoundPlace:
    #: All that the public may see, such as `Mansfield, OH`. Empty for bare coordinates.
    town: str
    point: Point
    #: Text that finds this place and no other: the value to offer with a candidate.
    query: str


@dataclass(frozen=True, slots=True)
class Lookup:
    """Either a place, or a question for whoever typed it. Empty text has neither."""

    place: FoundPlace | None = None
    question: str = ""
    candidates: tuple[FoundPlace, ...] = ()


class _NameRank(IntEnum):
    POST_OFFICE = 0
    SUBURB = 1
    NICKNAME = 2


class _Listing(NamedTuple):
    rank: _NameRank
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
    return Lookup(FoundPlace(town, point, text))


def _by_zip(zip_code: str, rest: str) -> Lookup:
    mark = f"\t{zip_code}\t"
    state = next((state for state, table in _tables().items() if mark in table), None)
    if state is None:
        return _ask(f"There is no town with the ZIP code {zip_code}.", _named(rest))
    listings = [listing for listing in _listings(mark, state) if listing.zip_code == zip_code]
    if listings[0].point == NOWHERE:
        return _by_name(f"{listings[0].name}, {state}")
    typed = {key for key, typed_state in addresses.interpretations(rest) if typed_state in {state, None}}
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
    return _ask(f"“{text}” is not a town we could find.", _spelled_like(text))


def _ask(problem: str, candidates: list[FoundPlace]) -> Lookup:
    if not candidates:
        return Lookup(question=f"{problem} Give a US town and state, a ZIP code, or coordinates such as 40.76, -82.52.")
    names = "; ".join(place.query for place in candidates[:MOST_CANDIDATES_NAMED])
    more = " Or add the state." if len(candidates) > MOST_CANDIDATES_NAMED else ""
    return Lookup(question=f"{problem} Did you mean {names}?{more}", candidates=tuple(candidates))


def _named(text: str) -> list[FoundPlace]:
    for key, state in addresses.interpretations(text):
        if key and (places := _towns_called(key, [state] if state else sorted(addresses.STATES))):
            return places
    return []


def _spelled_like(text: str) -> list[FoundPlace]:
    key, state = next(addresses.interpretations(text))
    if not state:
        return []
    keys = set(re.findall(r"\n([^\t]*)\t", _tables()[state]))
    near_misses = difflib.get_close_matches(key, keys, n=3, cutoff=0.8)
    return [place for near_miss in near_misses for place in _towns_called(near_miss, [state])]


def _towns_called(key: str, states: list[str]) -> list[FoundPlace]:
    found = {state: listings for state in states if (listings := _town(key, state))}
    proper = {state: listings for state, listings in found.items() if listings[0].rank < _NameRank.NICKNAME}
    return [place for state, listings in (proper or found).items() for place in _places(listings, state)]


def _places(listings: list[_Listing], state: str) -> list[FoundPlace]:
    first = listings[0]
    if first.rank is not _NameRank.POST_OFFICE:
        apart: list[_Listing] = []
        for listing in listings:
            if all(_far_apart(listing.point, other.point) for other in apart):
                apart.append(listing)
        if len(apart) > 1:
            return [_zip_place(listing, state) for listing in apart]
    # The ZIP codes of post office boxes and large companies are often placed carelessly.
    points = [listing.point for listing in listings if listing.has_streets] or [each.point for each in listings]
    middle = Point(round(median(p.latitude for p in points), 4), round(median(p.longitude for p in points), 4))
    town = _town_name(first.name, state)
    return [FoundPlace(town, middle, town)]


def _zip_place(listing: _Listing, state: str) -> FoundPlace:
    town = _town_name(listing.name, state)
    return FoundPlace(town, listing.point, f"{town} {listing.zip_code}")


def _town_name(name: str, state: str) -> str:
    """The post office writes `Mc Arthur` and `O Fallon`."""
    name = re.sub(r"\bMc ?(\w)", lambda match: f"Mc{match[1].upper()}", name)
    return f"{re.sub(r'^O ', 'O’', name)}, {state}"


def _far_apart(one: Point, other: Point) -> bool:
    return one.miles_to(other) > ONE_PLACE_MILES


def _town(key: str, state: str) -> list[_Listing]:
    """A state's ZIP codes under a name, keeping only those where the name ranks best."""
    listings = [listing for listing in _listings(f"\n{key}\t", state) if listing.point != NOWHERE]
    best = min((listing.rank for listing in listings), default=None)
    return [listing for listing in listings if listing.rank is best]


def _listings(mark: str, state: str) -> Iterator[_Listing]:
    """From the lines of a state's table that hold `mark`."""
    table = _tables()[state]
    for found in re.finditer(re.escape(mark), table):
        line = table[table.rindex("\n", 0, found.end()) + 1 : table.index("\n", found.end())]
        _, name, rank, zip_code, latitude, longitude, kind = line.split("\t")
        point = Point(float(latitude), float(longitude))
        yield _Listing(_NameRank(int(rank)), name, zip_code, point, kind == "STANDARD")


@cache
def _tables() -> dict[str, str]:
    """For each state, the lines of `zip_table.py` with the name's key in front. As text, the country takes 5 MB."""
    tables = {state: io.StringIO() for state in addresses.STATES}
    command = [sys.executable, "-P", str(Path(__file__).with_name("zip_table.py"))]
    for line in io.BytesIO(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout):
        state, name, rest = line.decode().split("\t", 2)
        if state in tables:
            tables[state].write(f"{addresses.town_key(name)}\t{name}\t{rest}")
    return {state: f"\n{tables.pop(state).getvalue()}" for state in sorted(tables)}
