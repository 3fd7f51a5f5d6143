"""The dates of a file's games, and whether they make one season."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from buzzboard.files.rules.model import GameRow
from league.sheets.dates import DateCell, DateOrder, read_dates
from league.sheets.grid import Notice, notice_for_rows, quoted

A_YEAR = timedelta(days=366)
OFF_SEASON = timedelta(days=150)
SEASONS_NAMED = 30


def carry_dates_down(cells: Sequence[DateCell]) -> tuple[list[DateCell], list[Notice]]:
    """Fills blank dates from above, for sheets that write each date only beside the day's first game."""
    if any(first.text and first.text == second.text for first, second in pairwise(cells)):
        return list(cells), []
    filled, carried, last = [], [], ""
    for cell in cells:
        if last and cell.text in ("", '"', "〃"):
            carried.append(cell.row)
            filled.append(replace(cell, text=last))
        else:
            filled.append(cell)
            last = cell.text
    return filled, [notice_for_rows("No date; used the one above", carried)] if carried else []


def date_games(
    games: Sequence[GameRow], cells: Sequence[DateCell], near: date, order: DateOrder | None
) -> list[Notice]:
    dates, notices = read_dates(cells, near=near, order=order)
    for game, cell, day in zip(games, cells, dates, strict=True):
        game.date = day
        if cell.text and day is None:
            notices.append(Notice(f"{quoted(cell.text)} is not a date, so the game has none.", cell.row))
    return notices


def warn_of_several_seasons(games: Sequence[GameRow]) -> list[Notice]:
    openers: dict[str, GameRow] = {}
    for game in games:
        if game.season:
            openers.setdefault(game.season, game)
    later = [(f"{quoted(season)} starts here", game) for season, game in list(openers.items())[1:]]
    return [
        Notice(f"The file seems to cover several seasons: {what}. All were counted together.", game.row)
        for what, game in (later or _after_breaks(games))[:SEASONS_NAMED]
    ]


def _after_breaks(games: Sequence[GameRow]) -> list[tuple[str, GameRow]]:
    first_of_day = {game.date: game for game in reversed(games) if game.date}
    days = sorted(first_of_day)
    gaps = {later: later - earlier for earlier, later in pairwise(days)}
    if not gaps:
        return []
    starts = [day for day, gap in gaps.items() if gap > OFF_SEASON]
    if not starts and days[-1] - days[0] > A_YEAR:
        starts = [max(gaps, key=gaps.__getitem__)]
    return [(f"this is the first game in {gaps[day].days} days", first_of_day[day]) for day in starts]
