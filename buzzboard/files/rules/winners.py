"""Whose points are whose. Many write the higher figure first, and say elsewhere in the row who scored it."""

import re
from dataclasses import dataclass, field

from buzzboard.files.rules.headings import Pairing
from buzzboard.files.rules.keywords import Ending, Word, ending_of, spaced
from buzzboard.files.rules.layout import Layout
from buzzboard.files.rules.model import BadRowError
from league.rules.names import name_key, tidy
from league.sheets.cells import fold
from league.sheets.grid import Row

SIDES = {"home": 0, "h": 0, "away": 1, "a": 1, "visitor": 1, "v": 1}
WON = re.compile(r" (?:wins?|won)$", re.IGNORECASE)


@dataclass(slots=True)
class Telling:
    """What a row says so far. Each list has the home side first, once the row has been turned the right way round."""

    teams: list[str]
    points: list[int | None]
    forfeits: list[bool]
    ending: Ending | None = None
    #: The side that the row names as the winner.
    winner: int | None = None
    #: What was odd about the row. The person is told these, and how the row was counted.
    doubts: list[str] = field(default_factory=list)
    turned: bool = False

    def turn_round(self) -> None:
        self.turned = True
        self.teams.reverse()
        self.points.reverse()
        self.forfeits.reverse()
        self.winner = None if self.winner is None else 1 - self.winner

    @property
    def leader(self) -> int | None:
        home, away = self.points
        return None if home is None or away is None or home == away else int(away > home)

    def side_named_in(self, text: str) -> int | None:
        """ "Akron B won" does not name Akron."""
        line, named = f" {spaced(text)} ", []
        for side in sorted((0, 1), key=lambda side: -len(self.teams[side])):
            if (name := f" {spaced(self.teams[side])} ").strip() and name in line:
                line = line.replace(name, " ")
                named.append(side)
        return named[0] if len(named) == 1 else None


def find_winner(told: Telling, row: Row, layout: Layout, verdict: Ending | None) -> None:
    """A winner that the row names gets the higher figure, unless the headings say whose each figure is."""
    told.winner = _winner(told, row, layout, verdict)
    if layout.by_winner and told.winner is None and told.leader is not None:
        raise BadRowError("The winner is neither of the two teams.")
    if told.winner is None or told.leader in (None, told.winner):
        return
    winner = told.teams[told.winner]
    if "score" not in layout.columns and not layout.by_winner:
        if layout.pairing is Pairing.WINNER_LOSER:
            raise BadRowError(f"The winner, {winner}, has the lower score.")
        told.doubts.append(f"The row gives {winner} as the winner, with the lower score")
        return
    told.points.reverse()
    if not layout.by_winner and (layout.pairing is not Pairing.TEAM_OPPONENT or "winner" in layout.columns):
        told.doubts.append(f"The winner is {winner}, so the higher figure is theirs")


def without_names(cell: str, teams: tuple[str, str]) -> str:
    """ "Bexley 14, Akron 21" and "Akron won 21-14" as bare scores, with "W" or "L" for the first of the teams."""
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


def _winner(told: Telling, row: Row, layout: Layout, verdict: Ending | None) -> int | None:
    if layout.pairing is Pairing.WINNER_LOSER:
        return 0
    remarks = [text for text in (*map(row.cell, layout.remarks), layout.cell(row, "outcome")) if text]
    verdicts = [verdict]
    # Beside home and away teams, a lone "W" may speak for either: it is that of the club which keeps the sheet.
    if layout.pairing is Pairing.TEAM_OPPONENT:
        verdicts += map(ending_of, remarks)
    if Word.WON in verdicts or Word.LOST in verdicts:
        return int(Word.WON not in verdicts)
    if (loser := _side(told, layout.cell(row, "loser"), layout)) is not None:
        return 1 - loser
    named = [layout.cell(row, "winner"), *filter(WON.search, remarks)]
    return next((side for text in named if (side := _side(told, WON.sub("", text), layout)) is not None), None)


def _side(told: Telling, text: str, layout: Layout) -> int | None:
    """The side that the whole of a cell names."""
    if not text:
        return None
    by_place = SIDES.get(fold(text)) if layout.pairing is Pairing.HOME_AWAY and "home" in layout.columns else None
    return next((side for side, team in enumerate(told.teams) if name_key(team) == name_key(text)), by_place)
