"""Dates in any usual spelling. One cell cannot say whether 3/4 is in March, so a column is judged as a whole."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache

from league.sheets.cells import words
from league.sheets.grid import Notice, about_rows, quoted
from league.sheets.months import MONTHS

EARLIEST, LATEST = 1800, 2199
#: Two-digit years from here up are of the 1900s.
PIVOT = 60
LONGEST_TEXT = 120
#: Games with no year began within this many months of the day that they are said to be near.
MONTHS_BEFORE, MONTHS_AFTER = 7, 4
LONGEST_SEASON = timedelta(days=400)
SPREADSHEET_EPOCH = date(1899, 12, 30)
UNIX_EPOCH = date(1970, 1, 1)

YEAR = re.compile(r"(?<!\d)(?:18|19|20|21)\d\d(?!\d)")
YEAR_FIRST = re.compile(r"(?<!\d)(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)")
COMPACT = re.compile(r"((?:18|19|20)\d\d)(\d\d)(\d\d)(?:\.0|t?\d{4,6}z?)?")
SERIAL = re.compile(r"([2-7]\d{4})(?:[.,]\d+)?")
UNIX_TIME = re.compile(r"(\d{10})(?:\d{3})?")
FIGURES = re.compile(r"(?<![\d/.-])(\d\d?)([-/.]|\. )(\d\d?)(?:\2(\d{4}|\d\d)|\.?,? (\d{4}))?(?![\d/-]|\.\d)")
MONTH_AND_DAY = re.compile(r"(\d\d?)[月월] ?(\d\d?)[日일]")
NOT_THE_DATE = re.compile(
    r"\d\d?[:h]\d\d(?::\d\d)?(?: ?[ap]\.?m?\b)?(?: ?[+-]\d\d:?\d\d)?|\b\d\d?(?:\.\d\d)? ?[ap]\.?m\b|\(w?\d\d?\)"
    r"|\b(?:week|wk|round|rd|game ?day|match ?day|game|day|jornada|spieltag|runde)\.? ?#?\d+\b(?![/.]\d)"
    r"|\b\d+\. ?(?:spieltag|runde)|\b1/\d+[ -]?(?:de )?final"
)


class DateOrder(StrEnum):
    MONTH_FIRST = "mdy"
    DAY_FIRST = "dmy"
    YEAR_FIRST = "ymd"


ORDER_WORDS = {
    DateOrder.MONTH_FIRST: "month first",
    DateOrder.DAY_FIRST: "day first",
    DateOrder.YEAR_FIRST: "year first",
}
#: The year, which a cell may leave out, the month and the day.
Parts = tuple[int | None, int, int]


@dataclass(frozen=True, slots=True)
class Spelling:
    """Each real date that a cell could mean, by the order that it is read in."""

    readings: Mapping[DateOrder, Parts]
    dotted: bool = False


@dataclass(frozen=True, slots=True)
class DateCell:
    row: int
    text: str
    #: A year that the row gives elsewhere.
    year: int | None = None


@lru_cache(maxsize=8192)
def spell(text: str) -> Spelling | None:
    """None if the text holds no date. A weekday, a time or a word beside the date does no harm."""
    text = " ".join(unicodedata.normalize("NFKC", text[:LONGEST_TEXT]).casefold().replace("–", "-").split())
    if found := YEAR_FIRST.search(text) or COMPACT.fullmatch(text):
        return _certain(int(found[1]), int(found[2]), int(found[3]))
    if found := SERIAL.fullmatch(text):
        return _certain(*(SPREADSHEET_EPOCH + timedelta(days=int(found[1]))).timetuple()[:3])
    if found := UNIX_TIME.fullmatch(text):
        return _certain(*(UNIX_EPOCH + timedelta(seconds=int(found[1]))).timetuple()[:3])
    if found := MONTH_AND_DAY.search(text):
        return _certain(None, int(found[1]), int(found[2]))
    text = NOT_THE_DATE.sub(" ", text)
    return _with_month_name(text) or _in_figures(text)


def year_in(text: str) -> int | None:
    found = YEAR.search(text)
    return int(found[0]) if found else None


def within_year(year: int) -> date:
    """The day to be near, for a season that opens in this year whatever the month."""
    return date(year, MONTHS_BEFORE + 1, 1)


def read_dates(
    cells: Sequence[DateCell], *, near: date, order: DateOrder | None = None
) -> tuple[list[date | None], list[Notice]]:
    """A date for each cell, or None where it holds none. `near` places the season where no cell gives a year."""
    spelled = [(cell, spelling) for cell in cells if (spelling := spell(cell.text))]
    possible = [order] if order else _possible_orders(spelled, near)
    days = iter(_in_order(spelled, possible[0], near))
    dates = [next(days) if spell(cell.text) else None for cell in cells]
    known = [(cell, day) for cell, day in zip(cells, dates, strict=True) if day]
    return dates, [*_doubts(spelled, possible), *_missing_years(known)]


def _real(year: int | None, month: int, day: int) -> bool:
    try:
        return EARLIEST <= date(2000 if year is None else year, month, day).year <= LATEST
    except ValueError:
        return False


def _certain(year: int | None, month: int, day: int) -> Spelling | None:
    return Spelling(dict.fromkeys(DateOrder, (year, month, day))) if _real(year, month, day) else None


def _full_year(digits: str | None) -> int | None:
    if not digits:
        return None
    return int(digits) if len(digits) > 2 else int(digits) + (1900 if int(digits) >= PIVOT else 2000)


def _with_month_name(text: str) -> Spelling | None:
    pieces = re.findall(r"\d+|\D+", " ".join(words(text)))
    # The last, since "mar" may be a Tuesday in front of the month.
    months = [MONTHS[word] for piece in pieces for word in piece.split() if word in MONTHS][-1:]
    figures = [piece for piece in pieces if piece.isdecimal()]
    days = [figure for figure in figures if len(figure) <= 2]
    years = [figure for figure in figures if len(figure) == 4]
    if not months or not days:
        return None
    if not years and len(days) == 2 and not re.search(r"[a-z] \d\d? ?[-&/] ?\d", text):  # "Sep 9-10" is a weekend
        years = days[1:]
    return _certain(_full_year(years[0] if years else None), months[0], int(days[0]))


def _in_figures(text: str) -> Spelling | None:
    found = FIGURES.search(text)
    if not found:
        return None
    first, second, year = int(found[1]), int(found[3]), _full_year(found[4] or found[5])
    readings = {DateOrder.MONTH_FIRST: (year, first, second), DateOrder.DAY_FIRST: (year, second, first)}
    if found[4] and len(found[4]) == len(found[1]) == 2:
        readings[DateOrder.YEAR_FIRST] = (_full_year(found[1]), second, int(found[4]))
    real = {order: parts for order, parts in readings.items() if _real(*parts)}
    return Spelling(real, dotted="." in found[2]) if real else None


def _possible_orders(spelled: Sequence[tuple[DateCell, Spelling]], near: date) -> list[DateOrder]:
    """The orders that the most cells allow, the likeliest first: the one that makes the shortest season."""
    if all(len(set(spelling.readings.values())) == 1 and len(spelling.readings) > 1 for _, spelling in spelled):
        return [DateOrder.MONTH_FIRST]
    allowed = {order: sum(order in spelling.readings for _, spelling in spelled) for order in DateOrder}
    orders = [order for order in DateOrder if allowed[order] == max(allowed.values())]
    spans = {order: _span(_in_order(spelled, order, near)) for order in orders}
    usual: list[DateOrder] = [order for order in orders if order is not DateOrder.YEAR_FIRST]
    if usual and min(spans[order] for order in usual) <= max(
        LONGEST_SEASON, spans.get(DateOrder.YEAR_FIRST, timedelta.max)
    ):
        orders = usual
    dotted = any(spelling.dotted for _, spelling in spelled)
    return sorted(orders, key=lambda order: (dotted and order is DateOrder.MONTH_FIRST, spans[order]))


def _span(days: Iterable[date | None]) -> timedelta:
    known = [day for day in days if day]
    return max(known) - min(known) if known else timedelta()


def _in_order(spelled: Sequence[tuple[DateCell, Spelling]], order: DateOrder, near: date) -> list[date | None]:
    parts = [spelling.readings.get(order) or next(iter(spelling.readings.values())) for _, spelling in spelled]
    opening = _opening_month({month for _, month, _ in parts})
    year = near.year + (opening < near.month - MONTHS_BEFORE) - (opening > near.month + MONTHS_AFTER)
    # A season that runs over New Year began in the year before its January games.
    year = next((own - (month < opening) for own, month, _ in parts if own), year)
    full = [
        (own or (cell.year or year) + (month < opening), month, day)
        for (cell, _), (own, month, day) in zip(spelled, parts, strict=True)
    ]
    return [date(*each) if _real(*each) else None for each in full]


def _opening_month(months: set[int]) -> int:
    """The month after the longest break, which is the summer for a winter league."""
    ordered = sorted(months) or [1]
    return max(ordered, key=lambda month: (month - ordered[ordered.index(month) - 1]) % 12)


def _doubts(spelled: Sequence[tuple[DateCell, Spelling]], possible: Sequence[DateOrder]) -> list[Notice]:
    order = possible[0]
    contrary = [cell for cell, spelling in spelled if order not in spelling.readings]
    notices = [
        Notice(f"The date {quoted(cell.text)} cannot be {ORDER_WORDS[order]} as the others are.", cell.row)
        for cell in contrary
    ]
    rivals = (DateOrder.MONTH_FIRST, DateOrder.DAY_FIRST) if contrary else possible[1:]
    either = [
        cell
        for cell, spelling in spelled
        if len({spelling.readings[each] for each in (order, *rivals) if each in spelling.readings}) > 1
    ]
    if either:
        message = f"Day and month could be either way in the date {quoted(either[0].text)}; read {ORDER_WORDS[order]}"
        notices.append(about_rows(message, [cell.row for cell in either]))
    return notices


def _missing_years(known: Sequence[tuple[DateCell, date]]) -> list[Notice]:
    guessed = [(cell, day) for cell, day in known if not cell.year and not _gives_year(cell.text)]
    if not guessed:
        return []
    cell, day = guessed[0]
    rows = [cell.row for cell, _ in guessed]
    return [about_rows(f"The date {quoted(cell.text)} has no year; taken as {day.year}", rows)]


def _gives_year(text: str) -> bool:
    spelling = spell(text)
    return spelling is not None and any(year for year, _, _ in spelling.readings.values())
