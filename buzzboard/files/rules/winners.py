"""Decides whose points are whose. Many sheets put the higher score first and name the winner in another cell."""

import re
from dataclasses import dataclass, field

from buzzboard.files.rules.headings import SideNaming
from buzzboard.files.rules.keywords import Ending, Keyword, ending_of, plain_words
from buzzboard.files.rules.layout import Layout
from buzzboard.files.rules.model import BadRowError
from league.rules.names import name_key, tidy
from league.sheets.cells import fold
from league.sheets.grid import SheetRow

SIDES = {"home": 0, "h": 0, "away": 1, "a": 1, "visitor": 1, "v": 1}
WON = re.compile(r" (?:wins?|won)$", re.IGNORECASE)


@dataclass(slots=True)
class RowReading:
    """What has been read from one row so far. Each list has the home team first, after any `swap_sides`."""

    teams: list[str]
    points: list[int | None]
    forfeits: list[bool]
    ending: Ending | None = None
    #: The side that the row names as the winner.
    winner: int | None = None
    #: What was odd about the row. These become a warning, which also says how the row was counted.
    doubts: list[str] = field(default_factory=list)
    visitor_first: bool = False

    def swap_sides(self) -> None:
        self.visitor_first = True
        self.teams.reverse()
        self.points.reverse()
        self.forfeits.reverse()
        self.winner = None if self.winner is None else 1 - self.winner

    @property
    def leader(self) -> int | None:
        home, away = self.points
        return None if home is None or away is None or home == away else int(away > home)

    def side_named_in(self, text: str) -> int | None:
        """The one side that the text names. Longer names are tried first, so "Akron B won" does not name Akron."""
        line, named = f" {plain_words(text)} ", []
        for side in sorted((0, 1), key=lambda side: -len(self.teams[side])):
            if (name := f" {plain_words(self.teams[side])} ").strip() and name in line:
                line = line.replace(name, " ")
                named.append(side)
        return named[0] if len(named) == 1 else None


def find_winner(reading: RowReading, row: SheetRow, layout: Layout, verdict: Ending | None) -> None:
    """Gives the higher score to the winner that the row names, unless the headings say whose each score is."""
    reading.winner = _winner(reading, row, layout, verdict)
    if layout.by_winner and reading.winner is None and reading.leader is not None:
        raise BadRowError("The winner is neither of the two teams.")
    if reading.winner is None or reading.leader in (None, reading.winner):
        return
    winner = reading.teams[reading.winner]
    if "score" not in layout.columns and not layout.by_winner:
        if layout.naming is SideNaming.WINNER_LOSER:
            raise BadRowError(f"The winner, {winner}, has the lower score.")
        reading.doubts.append(f"The row gives {winner} as the winner, with the lower score")
        return
    reading.points.reverse()
    if not layout.by_winner and (layout.naming is not SideNaming.TEAM_OPPONENT or "winner" in layout.columns):
        reading.doubts.append(f"The winner is {winner}, so the higher score is theirs")


def without_names(cell: str, teams: tuple[str, str]) -> str:
    """Turns "Bexley 14, Akron 21" into "21-14" and "Akron won 21-14" into "W 21-14", if Akron is the first team."""
    if not any(len(team) > 2 and team.casefold() in cell.casefold() for team in teams):
        return cell
    for side, (one, other) in enumerate((teams, teams[::-1])):
        one, other, text = re.escape(one), re.escape(other), tidy(cell)
        if found := re.fullmatch(rf"{one} (\d+)[ ,;–-]+{other} (\d+)(.*)", text, re.IGNORECASE):
            return f"{found[1 + side]}-{found[2 - side]}{found[3]}"
        pair, winner = r"(\d+ ?[-–:] ?\d+)", rf"{one}(?: wins?| won)?"
        if found := re.fullmatch(rf"{winner},? {pair}(.*)|{pair},? \(?{winner}\)?( \(?OT\)?)?", text, re.IGNORECASE):
            return f"{'WL'[side]} {''.join(filter(None, found.groups()))}"
    return cell


def _winner(reading: RowReading, row: SheetRow, layout: Layout, verdict: Ending | None) -> int | None:
    if layout.naming is SideNaming.WINNER_LOSER:
        return 0
    remarks = [text for text in (*map(row.cell, layout.remarks), layout.cell(row, "outcome")) if text]
    verdicts = [verdict]
    # Beside home and away teams, a lone "W" could mean either one (whoever keeps the sheet), so it is ignored.
    if layout.naming is SideNaming.TEAM_OPPONENT:
        verdicts += map(ending_of, remarks)
    if Keyword.WON in verdicts or Keyword.LOST in verdicts:
        return int(Keyword.WON not in verdicts)
    if (loser := _side(reading, layout.cell(row, "loser"), layout)) is not None:
        return 1 - loser
    named = [layout.cell(row, "winner"), *filter(WON.search, remarks)]
    return next((side for text in named if (side := _side(reading, WON.sub("", text), layout)) is not None), None)


def _side(reading: RowReading, text: str, layout: Layout) -> int | None:
    """The side that the whole cell names."""
    if not text:
        return None
    by_place = SIDES.get(fold(text)) if layout.naming is SideNaming.HOME_AWAY and "home" in layout.columns else None
    return next((side for side, team in enumerate(reading.teams) if name_key(team) == name_key(text)), by_place)
