"""What a season can change about its standings. The defaults are the handbook's."""

from dataclasses import dataclass
from enum import StrEnum

from league.rules.wording import counted


class TieBreaker(StrEnum):
    STRENGTH_OF_SCHEDULE = "strength_of_schedule"
    HEAD_TO_HEAD = "head_to_head"
    POINTS_FOR = "points_for"
    POINT_DIFFERENCE = "point_difference"
    POINTS_AGAINST = "points_against"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    TieBreaker.STRENGTH_OF_SCHEDULE: "strength of schedule",
    TieBreaker.HEAD_TO_HEAD: "head-to-head",
    TieBreaker.POINTS_FOR: "points scored",
    TieBreaker.POINT_DIFFERENCE: "point differential",
    TieBreaker.POINTS_AGAINST: "points allowed",
}
_COMPARED_POINTS = (
    ("forfeit_win_points", "A win by forfeit", "win"),
    ("bye_points", "A bye", "win"),
    ("forfeit_loss_points", "A loss by forfeit", "loss"),
    ("double_forfeit_points", "A double forfeit", "loss"),
)


@dataclass(frozen=True, slots=True)
class TableSettings:
    win_points: int = 3
    tie_points: int = 2
    loss_points: int = 1
    forfeit_win_points: int = 3
    forfeit_loss_points: int = 0
    double_forfeit_points: int = 0
    bye_points: int = 0
    tap_out_penalty: int = -1
    #: The penalty takes the place of the loss's points, instead of being added to them.
    tap_out_replaces_loss: bool = False
    #: A quit with this much game time left, or more, is a tap-out. 0 penalizes any quit.
    tap_out_seconds: int = 300
    game_cap: int | None = None
    qualifiers: int = 4
    tie_breakers: tuple[TieBreaker, ...] = (
        TieBreaker.STRENGTH_OF_SCHEDULE,
        TieBreaker.HEAD_TO_HEAD,
        TieBreaker.POINTS_FOR,
    )

    @property
    def points_are_in_order(self) -> bool:
        """Head-to-head and the playoff picture both assume that a win is the best result."""
        return self.win_points >= self.tie_points >= self.loss_points and self.win_points > self.loss_points


def surprises(before: TableSettings, after: TableSettings) -> list[str]:
    """What a change of points does to forfeits and byes that the committee may not have meant."""
    found = []
    for name, label, usual in _COMPARED_POINTS:
        old, new = ((getattr(each, name), getattr(each, f"{usual}_points")) for each in (before, after))
        points, usual_points = new
        is_left_behind = name == "forfeit_win_points" and old == (points, points)
        if old != new and (points > usual_points or is_left_behind):
            played = f"a {usual} in a game that is played will earn {counted(usual_points, 'point')}"
            found.append(f"{label} will earn {counted(points, 'point')}, but {played}.")
    return found
