"""Inspecting a board, or a team's ball, goal posts or sticks."""

from equipment.models.boards import Board
from equipment.models.items import KitCheck
from equipment.rules.items import Item, ItemAnswers, item_bounds, item_eye_checks, listed_size_failures
from equipment.rules.measures import MEASURES
from equipment.rules.readings import plain
from equipment.selectors.occasions import Occasion
from league.models.teams import Team
from league.rules.refusals import Conflict, Refusal
from league.selectors.access import Access
from league.services.changes import SeasonChange, change_season


def inspect_item(*, by: Access, occasion: Occasion, team: Team, item: Item, answers: ItemAnswers) -> KitCheck:
    with change_season(team.season, by=by, affects_standings=False) as change:
        if not occasion.inspects_teams:
            raise Conflict("Inspections are turned off in this season's equipment settings.")
        if item is Item.BOARD and answers.brought:
            raise Refusal("Add the board and inspect it under Boards. Here you can only record that none was brought.")
        return _record(change, occasion, KitCheck(team=team, item=item), answers, f"{item.label.lower()} of {team}")


def inspect_board(
    *, by: Access, occasion: Occasion, board: Board, answers: ItemAnswers, ask_about_size: bool = True
) -> KitCheck:
    """Every board needs approval, even in a season that inspects no team."""
    with change_season(occasion.season, by=by, affects_standings=False) as change:
        if board.league_id != by.league.pk:
            raise Refusal(f"{board} is not in this league.")
        check = KitCheck(board=board, board_version=board.version, item=Item.BOARD)
        _record(change, occasion, check, answers, f"board {board}")
        too_small = listed_size_failures(board.width_in, board.length_in, answers, occasion.limits)
        if ask_about_size and too_small and check.result.status.approved:
            change.ask(f"{board} will be approved, though its listed size is too small. {' '.join(too_small)}")
        return check


def _record(change: SeasonChange, occasion: Occasion, check: KitCheck, answers: ItemAnswers, name: str) -> KitCheck:
    change.refuse_a_repeat()
    if not answers.brought:
        answers = ItemAnswers(brought=False)
    _check_answers(change, Item(check.item), answers, occasion)
    check.season, check.gameday, check.inspector = occasion.season, occasion.gameday, change.by.user
    check.brought, check.fits_gauge, check.looked_over = answers.brought, answers.fits_gauge, answers.looked_over
    check.readings = {key: plain(value) for key, value in answers.readings.items()}
    check.faults, check.waiver, check.judged_by = list(answers.faults), answers.waiver, occasion.limits.as_json()
    if answers.waiver and not any(finding.failed for finding in check.result.findings):
        raise Refusal("Nothing failed, so there is nothing to waive.", field="waiver")
    check.save()
    change.record("kit.inspected", f"Inspected the {name}: {check.result.status.label.lower()}", reason=answers.waiver)
    return check


def _check_answers(change: SeasonChange, item: Item, answers: ItemAnswers, occasion: Occasion) -> None:
    measures = {bound.measure.key for bound in item_bounds(item, occasion.limits)}
    checks = {check.key for check in item_eye_checks(item, occasion.limits)}
    if stray := sorted({*answers.readings} - measures | {*answers.faults} - checks):
        raise Refusal(f"{stray[0]} is not one of this season's checks on the {item.label.lower()}.")
    if answers == ItemAnswers() and (measures or checks):
        raise Refusal("Nothing was checked. Enter a measurement, check a box, or choose “None brought”.")
    for key, value in answers.readings.items():
        question = MEASURES[key].question(value)
        if MEASURES[key].is_nothing(value):
            raise Refusal(question, field=key)
        if question:
            change.ask(question)
