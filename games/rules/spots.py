"""Where in the hall a game is played."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Spot:
    """A board and a turn on it, or where the league records no boards, a table's number."""

    board: int | None = None
    wave: int = 1
    table: int | None = None

    def label(self, board_name: str) -> str:
        place = board_name or f"Table {self.table}"
        return f"{place}, wave {self.wave}" if self.wave > 1 else place
