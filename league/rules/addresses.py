"""Taking apart a place as someone typed it. Nothing here knows which towns exist."""

import re
import unicodedata
from collections.abc import Iterator

from league.rules.geography import Point

STATES = {
    "AL": "Alabama", "AK": "Alaska", "AZ": "Arizona", "AR": "Arkansas", "CA": "California", "CO": "Colorado",
    "CT": "Connecticut", "DE": "Delaware", "DC": "District of Columbia", "FL": "Florida", "GA": "Georgia",
    "HI": "Hawaii", "ID": "Idaho", "IL": "Illinois", "IN": "Indiana", "IA": "Iowa", "KS": "Kansas", "KY": "Kentucky",
    "LA": "Louisiana", "ME": "Maine", "MD": "Maryland", "MA": "Massachusetts", "MI": "Michigan", "MN": "Minnesota",
    "MS": "Mississippi", "MO": "Missouri", "MT": "Montana", "NE": "Nebraska", "NV": "Nevada", "NH": "New Hampshire",
    "NJ": "New Jersey", "NM": "New Mexico", "NY": "New York", "NC": "North Carolina", "ND": "North Dakota",
    "OH": "Ohio", "OK": "Oklahoma", "OR": "Oregon", "PA": "Pennsylvania", "RI": "Rhode Island",
    "SC": "South Carolina", "SD": "South Dakota", "TN": "Tennessee", "TX": "Texas", "UT": "Utah", "VT": "Vermont",
    "VA": "Virginia", "WA": "Washington", "WV": "West Virginia", "WI": "Wisconsin", "WY": "Wyoming",
    "AS": "American Samoa", "GU": "Guam", "MP": "Northern Mariana Islands", "PR": "Puerto Rico",
    "VI": "Virgin Islands",
}  # fmt: skip
_NEWSPAPER_STATES = {
    "ala": "AL", "ariz": "AZ", "ark": "AR", "calif": "CA", "colo": "CO", "conn": "CT", "del": "DE", "fla": "FL",
    "ill": "IL", "ind": "IN", "kan": "KS", "mass": "MA", "mich": "MI", "minn": "MN", "miss": "MS", "mont": "MT",
    "neb": "NE", "nev": "NV", "okla": "OK", "ore": "OR", "penn": "PA", "penna": "PA", "tenn": "TN", "tex": "TX",
    "wash": "WA", "wva": "WV", "wis": "WI", "wisc": "WI", "wyo": "WY",
}  # fmt: skip
_STATE_SPELLINGS = (
    {code.lower(): code for code in STATES}
    | {name.lower().replace(" ", ""): code for code, name in STATES.items()}
    | _NEWSPAPER_STATES
)
_LONGEST_STATE_WORDS = 3
_SHORT_WORDS = {
    "mt": "mount", "st": "saint", "ste": "sainte", "ft": "fort", "n": "north", "s": "south", "e": "east", "w": "west",
    "hts": "heights", "hgts": "heights", "spgs": "springs", "twp": "township", "jct": "junction", "ctr": "center",
    "lk": "lake", "bch": "beach", "vlg": "village",
}  # fmt: skip

_COUNTRY = re.compile(r"[\s,]+(?:u\.?s\.?a?\.?|united states(?: of america)?)$", re.IGNORECASE)
# A spreadsheet drops a ZIP code's leading zeros and may add ".0".
_ZIP_ALONE = re.compile(r"([0-9]{3,5})(?:\.0+)?")
_ZIP_AT_END = re.compile(r"(?:^|[\s,])([0-9]{5})(?:[- ]?[0-9]{4})?\.?$")
_ZIP_AT_START = re.compile(r"([0-9]{5})(?:-[0-9]{4})?[\s,]+(?=\D+$)")
_NUMBER = r"[0-9]{1,3}(?:[.,][0-9]+)?"
_ANGLE = rf"([-+]?)({_NUMBER})\s*(?:[°º]\s*(?:({_NUMBER})\s*['′’]\s*(?:({_NUMBER})\s*(?:\"|″|”|'')\s*)?)?)?"
_COORDINATES = re.compile(
    rf"(?P<town>[^\d]*?)[\s,(@]*{_ANGLE}([NS]?)(?:\s*[,;/]\s*|\s+){_ANGLE}([EW]?)\)?", re.IGNORECASE
)


def tidy(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).replace("−", "-").split())
    return _COUNTRY.sub("", text).strip(" ,")


def _words(text: str) -> list[str]:
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", re.sub("['’]", "", unaccented))


def town_key(name: str) -> str:
    """The same for every spelling of one name: `Mt. Vernon` and `mount vernon`, `McArthur` and `Mc Arthur`."""
    return "".join(_SHORT_WORDS.get(word, word) for word in _words(name))


def interpretations(text: str) -> Iterator[tuple[str, str | None]]:
    """Each way to read the text as a town's key and a state, likeliest first. `Port Washington` has two."""
    words = _words(text)
    for length in range(min(_LONGEST_STATE_WORDS, len(words)), 0, -1):
        if state := _STATE_SPELLINGS.get("".join(words[-length:])):
            yield town_key(" ".join(words[:-length])), state
    yield town_key(text), None


def without_street(text: str) -> str:
    """`12 Elm St, Mansfield, OH` is in Mansfield."""
    parts = text.split(",")
    numbered = [index for index, part in enumerate(parts[:-1]) if re.search(r"\d", part)]
    return ",".join(parts[numbered[-1] + 1 :]) if numbered else text


def split_zip(text: str) -> tuple[str, str | None]:
    """What is left of the text, and its ZIP code."""
    if match := _ZIP_ALONE.fullmatch(text):
        return "", match[1].zfill(5)
    if match := _ZIP_AT_END.search(text):
        return text[: match.start()].strip(" ,"), match[1]
    if match := _ZIP_AT_START.match(text):
        return text[match.end() :], match[1]
    return text, None


def split_coordinates(text: str) -> tuple[str, Point] | None:
    """The name written before a latitude and longitude, if any, and the point, which may be off the globe."""
    # `40,75` is one number with a decimal comma as easily as two.
    if re.fullmatch(rf"[-+]?{_NUMBER}", text) or not (match := _COORDINATES.fullmatch(text)):
        return None
    town, *parts = match.groups(default="")
    return town.strip(" ,"), Point(_degrees(*parts[:5]), _degrees(*parts[5:]))


def _degrees(sign: str, degrees: str, minutes: str, seconds: str, compass: str) -> float:
    size: float = sum(
        float(part.replace(",", ".") or 0) / 60**place for place, part in enumerate((degrees, minutes, seconds))
    )
    return -size if sign == "-" or compass.upper() in {"S", "W"} else size
