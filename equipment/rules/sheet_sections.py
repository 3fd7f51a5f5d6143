"""The words that a roster sheet uses for a side or a kind, in a cell or as a heading over a block of players."""

from dataclasses import dataclass

from league.rules.players import PlayerKind, SideOfBall
from league.sheets import cells
from league.sheets.tables import BRACKETS, SheetTable

_SIDES = {
    SideOfBall.OFFENSE: "offense offence offensive off o",
    SideOfBall.DEFENSE: "defense defence defensive def d",
    SideOfBall.SPECIAL: "special specialteams specialteam st s",
}
_KINDS = {
    PlayerKind.REGULAR: "regular reg mobile standard",
    PlayerKind.STATIONARY: "stationary stationery stat stationaryd stationarydefender stationaryqb "
    "stationaryquarterback",
    PlayerKind.PASSER: "passer passingquarterback passingqb",
    PlayerKind.KICKER: "kicker punter k",
}
SIDE_NAMED = {word: side for side, words in _SIDES.items() for word in words.split()}
KIND_NAMED = {word: kind for kind, words in _KINDS.items() for word in words.split()}


@dataclass(frozen=True, slots=True)
class SheetSection:
    """What the players under a heading are."""

    side: SideOfBall = SideOfBall.SPECIAL
    kind: PlayerKind = PlayerKind.REGULAR


def sections_of(table: SheetTable) -> dict[int, SheetSection]:
    """Each section, by its heading's row number. A heading is ignored if the sheet has a column for the same thing."""
    sections, current = {}, SheetSection()
    for row in table.sheet.rows:
        word = cells.fold(BRACKETS.sub("", row.text)) if len(row.filled) == 1 and row != table.header else ""
        side, kind = SIDE_NAMED.get(word), KIND_NAMED.get(word.removesuffix("s"))
        if side and "side" not in table.columns:
            sections[row.number] = current = SheetSection(side)
        elif kind and "kind" not in table.columns:
            sections[row.number] = current = SheetSection(
                SideOfBall.SPECIAL if kind.is_specialist else current.side, kind
            )
    return sections


def section_at(row: int, sections: dict[int, SheetSection]) -> SheetSection:
    return next((section for start, section in reversed(sections.items()) if start < row), SheetSection())
