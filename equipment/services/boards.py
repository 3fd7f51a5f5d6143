"""Recording boards, and keeping unsafe ones out of play."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import RestrictedError

from equipment.models.boards import Board, SafetyReport
from league.models.people import Role
from league.rules.names import name_key, tidy
from league.rules.refusals import Conflict, Refusal
from league.selectors.access import Access
from league.services.changes import change_league, update

MOST_BOARDS = 500
_NEEDS_NEW_APPROVAL = ("maker", "width_in", "length_in")


def add_board(*, by: Access, **details: Any) -> Board:
    """`details` are name, and any of owner, maker, width_in, length_in and condition. A coach may add their own."""
    owner = details.get("owner")
    with change_league(by=by, or_coaches=[owner.pk] if owner else []) as change:
        change.refuse_a_repeat()
        if by.league.boards.count() >= MOST_BOARDS:
            raise Refusal(f"A league can record {MOST_BOARDS} boards at most.")
        board = by.league.boards.create(**_checked(by, details))
        change.record("board.added", f"Added the board {board}")
    return board


def edit_board(*, by: Access, board: Board, **details: Any) -> None:
    with change_league(by=by, or_coaches=[board.owner_id]) as change:
        _refresh(by, board)
        if details.get("owner", board.owner) != board.owner:
            by.require(Role.COMMITTEE)
        if any(details[key] != getattr(board, key) for key in _NEEDS_NEW_APPROVAL if key in details):
            update(board, {"version": board.version + 1})
        if changes := update(board, _checked(by, details, but=board)):
            change.record("board.edited", f"Changed the board {board}", changes=changes)


def remove_board(*, by: Access, board: Board) -> None:
    """For a board recorded by mistake."""
    with change_league(by=by) as change:
        _refresh(by, board)
        try:
            Board.objects.filter(pk=board.pk).delete()
        except RestrictedError:
            raise Conflict(f"{board} has games on record, so it cannot be removed. Take it out of play.") from None
        change.ask(f"The board {board} will be removed, with its inspections and reports.")
        change.record("board.removed", f"Removed the board {board}")


def report_unsafe(*, by: Access, board: Board, reason: str) -> SafetyReport:
    with change_league(by=by, needs=Role.COACH) as change:
        change.refuse_a_repeat()
        _refresh(by, board)
        if not board.in_play:
            raise Conflict(f"{board} is already out of play.")
        change.record("board.reported", f"Reported the board {board} as unsafe", reason=reason)
        return board.safety_reports.create(reporter=by.user, reason=reason)


def take_out_of_play(*, by: Access, board: Board, reason: str) -> None:
    """Does not move the board's games. This locks the league, so call it before locking a season."""
    with change_league(by=by) as change:
        _refresh(by, board)
        if board.in_play:
            update(board, {"in_play": False, "out_of_play_reason": reason})
            _answer_reports(board, SafetyReport.Outcome.TAKEN_OUT, reason)
            change.record("board.taken-out", f"Took the board {board} out of play", reason=reason)


def clear_board(*, by: Access, board: Board, reason: str = "") -> None:
    """The committee finds it safe: its reports are answered, and it is back in play."""
    with change_league(by=by) as change:
        _refresh(by, board)
        answered = _answer_reports(board, SafetyReport.Outcome.CLEARED, reason)
        if update(board, {"in_play": True, "out_of_play_reason": ""}) or answered:
            change.record("board.cleared", f"Cleared the board {board} as safe", reason=reason)


def _answer_reports(board: Board, outcome: SafetyReport.Outcome, answer: str) -> int:
    return board.safety_reports.filter(outcome=SafetyReport.Outcome.OPEN).update(outcome=outcome, answer=answer)


def _refresh(by: Access, board: Board) -> None:
    if board.league_id != by.league.pk:
        raise PermissionDenied("That board belongs to another league.")
    try:
        board.refresh_from_db()
    except Board.DoesNotExist:
        raise Conflict(f"{board} has been removed.") from None


def _checked(by: Access, details: Mapping[str, Any], but: Board | None = None) -> dict[str, Any]:
    if (owner := details.get("owner")) and owner.league_id != by.league.pk:
        raise Refusal(f"{owner} is not in this league.", field="owner")
    if "name" not in details:
        return dict(details)
    if any(name_key(other.name) == name_key(details["name"]) and other != but for other in by.league.boards.all()):
        raise Refusal(f"There is already a board named {tidy(details['name'])}.", field="name")
    return {**details, "name": tidy(details["name"])}
