"""Boards, and whether games may be played on them."""

from dataclasses import dataclass

from django.db.models import Count, Q

from equipment.models.boards import Board, SafetyReport
from equipment.models.items import KitCheck
from equipment.rules.items import ItemStatus
from equipment.selectors.occasions import Occasion, occasion_of
from league.models.calendar import Gameday
from league.models.leagues import Season


@dataclass(frozen=True)
class BoardState:
    board: Board
    #: Its latest inspection for the occasion.
    check: KitCheck | None
    open_reports: int

    @property
    def changed(self) -> bool:
        return self.check is not None and self.check.board_version != self.board.version

    @property
    def status(self) -> ItemStatus:
        return self.check.result.status if self.check and not self.changed else ItemStatus.NOT_PRESENTED

    @property
    def playable(self) -> bool:
        """A report alone stops no game: that is for the committee to decide."""
        return self.board.in_play and self.status.approved


def board_states(occasion: Occasion) -> list[BoardState]:
    checks = KitCheck.objects.filter(season=occasion.season, board__isnull=False, **occasion.filters)
    latest = {check.board_id: check for check in checks}
    open_reports = Count("safety_reports", filter=Q(safety_reports__outcome=SafetyReport.Outcome.OPEN))
    boards = Board.objects.filter(league=occasion.season.league_id).select_related("owner").annotate(open=open_reports)
    by_name = boards.order_by(*Board._meta.ordering or ())
    return [BoardState(board, latest.get(board.pk), board.open) for board in by_name]


def board_state(board: Board, occasion: Occasion) -> BoardState:
    check = board.checks.filter(season=occasion.season, **occasion.filters).last()
    return BoardState(board, check, board.safety_reports.filter(outcome=SafetyReport.Outcome.OPEN).count())


def playable_boards(season: Season, gameday: Gameday | None) -> list[Board]:
    """The boards that are approved for this gameday and in play, by name."""
    return [state.board for state in board_states(occasion_of(season, gameday)) if state.playable]
