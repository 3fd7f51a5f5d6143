"""A sheet of coaches: one row for each team, with its coach and where they live."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from buzzboard.files.rules.headings import folded_words
from league.rules.names import name_key, tidy
from league.sheets.cells import fold, is_blank, number
from league.sheets.grid import Notice, Sheet, SheetError, quoted
from league.sheets.tables import Aliases, MissingColumnsError, SheetTable, TableRow, find_table, headings_of

COLUMNS: Aliases = {
    "team": ("team name", "teams", "club", "franchise", "mannschaft", "verein", "equipo", "équipe", "squadra"),
    "coach": folded_words(
        "coach-name coach's-name coaches head-coach name full-name owner manager player member trainer entrenador "
        "entraîneur nombre nom"
    ),
    "first_name": ("first", "given name", "forename", "vorname", "prénom"),
    "last_name": ("last", "surname", "family name", "nachname", "apellido"),
    "town": folded_words("city home-town location city-state place ort stadt ciudad ville coordinates lat-long gps"),
    "state": ("st", "province"),
    "zip": ("zip code", "postal code", "postcode"),
    "latitude": ("lat", "breitengrad", "latitud"),
    "longitude": ("lon", "lng", "long", "längengrad", "longitud"),
    "email": ("email address", "mail", "correo", "courriel"),
    "phone": ("phone number", "telephone", "tel", "mobile", "cell", "cell phone", "telefon", "teléfono"),
    "colour": ("color", "primary colour", "primary color", "team colour", "team color"),
    "trim_colour": ("trim color", "second colour", "second color", "secondary colour", "secondary color", "trim"),
    "status": (),
}
NAMING = frozenset({"team", "coach", "first_name", "last_name"})
ZIP_DIGITS = 5


@dataclass(frozen=True, slots=True)
class CoachRow:
    """`team` is never empty: a sheet that names only coaches gives each a team of their own name."""

    row: int
    team: str
    coach: str = ""
    #: As typed, with any state and ZIP code: "Mansfield, OH", "Newark 43055", "43062".
    town: str = ""
    latitude: float | None = None
    longitude: float | None = None
    email: str = ""
    phone: str = ""
    colour: str = ""
    trim_colour: str = ""
    status: str = ""


@dataclass(frozen=True, slots=True)
class CoachesFile:
    coaches: Sequence[CoachRow]
    notices: Sequence[Notice]
    table: SheetTable


def read_coaches(
    sheets: Sequence[Sheet], *, chosen: Mapping[str, str] | None = None, sheet: str | None = None
) -> CoachesFile:
    table = find_table(sheets, COLUMNS, chosen=chosen, sheet=sheet)
    if NAMING.isdisjoint(table.columns):
        message = f"There is no column for team or coach. The headings here are {headings_of(table.header)}."
        raise MissingColumnsError(message, table.sheet, table.header)
    notices = list(table.notices)
    coaches: dict[str, CoachRow] = {}
    for record in table.records:
        coach = _coach(record)
        first = coaches.setdefault(name_key(coach.team), coach)
        if first is not coach and _details(first) != _details(coach):
            raise SheetError(f"{quoted(coach.team)} is also in row {first.row}, with different details.", coach.row)
        if first is not coach:
            notices.append(Notice(f"{quoted(coach.team)} is also in row {first.row}; counted once.", coach.row))
    if not coaches:
        raise SheetError("There are no coaches under the headings.", table.header.number)
    return CoachesFile(list(coaches.values()), notices, table)


def _details(coach: CoachRow) -> tuple[object, ...]:
    return name_key(coach.coach), fold(coach.town), coach.latitude, coach.longitude, coach.email, coach.phone


def _coach(record: TableRow) -> CoachRow:
    def given(key: str) -> str:
        return "" if is_blank(record[key]) else tidy(record[key])

    name = tidy(record["coach"] or f"{record['first_name']} {record['last_name']}")
    team = tidy(record["team"]) or name
    if not team:
        raise SheetError("There is no team or coach in this row.", record.number)
    latitude, longitude = _degrees(record, "latitude", 90, "NS"), _degrees(record, "longitude", 180, "EW")
    if (latitude is None) != (longitude is None):
        raise SheetError("A location needs both a latitude and a longitude.", record.number)
    town = ", ".join(filter(None, [given("town"), given("state")])) if given("town") else ""
    place = f"{_with_leading_zeros(town)} {_with_leading_zeros(given('zip'))}".strip()
    details = {key: given(key) for key in ("email", "phone", "colour", "trim_colour", "status")}
    return CoachRow(record.number, team, name, place, latitude, longitude, **details)


def _with_leading_zeros(town: str) -> str:
    """Restores a ZIP code such as 02134, which a spreadsheet stores as the number 2134."""
    digits = town.removesuffix(".0")
    return digits.zfill(ZIP_DIGITS) if digits.isdigit() and len(digits) >= 3 else town


def _degrees(record: TableRow, key: str, limit: int, compass: str) -> float | None:
    if is_blank(record[key]):
        return None
    text = record[key].upper().replace("°", "")
    value = number(text.strip(compass + " "))
    if value is None or abs(value) > limit:
        raise SheetError(f"{quoted(record[key])} is not a {key}, which runs from -{limit} to {limit}.", record.number)
    return float(-abs(value) if compass[1] in text else value)
