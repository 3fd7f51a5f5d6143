"""What equipment adds to the home pages."""

from collections.abc import Iterator

from equipment.models.boards import SafetyReport
from equipment.rules.inspections import TeamStatus
from equipment.rules.items import ItemStatus
from equipment.selectors.boards import board_states
from equipment.selectors.inspections import summaries_of
from equipment.selectors.occasions import Occasion, occasion_of
from equipment.selectors.rosters import checked_roster
from league.models.leagues import Season
from league.models.teams import Team
from league.rules.wording import counted
from league.selectors.todo import Todo, Urgency


def committee_todo(season: Season) -> list[Todo]:
    occasion = occasion_of(season)
    return [*_unsafe_boards(season), *_boards_to_approve(occasion), *_teams_to_inspect(occasion)]


def coach_todo(team: Team) -> list[Todo]:
    season, occasion = team.season, occasion_of(team.season)
    if team.is_withdrawn or not occasion.inspects_teams:
        return []
    result, inspection = summaries_of([team], occasion)[team.pk], season.url("inspection", team.slug)
    if result.status is TeamStatus.PASSED:
        return []
    if result.status is TeamStatus.FAILED:
        return [Todo(f"Your team has not passed inspection. {result.failures[0]}", inspection, Urgency.NOW, "See why")]
    if result.status is TeamStatus.IN_PROGRESS and result.to_check:
        return [Todo(f"You have {counted(result.to_check, 'figure')} left to be inspected.", inspection, verb="View")]
    if not result.players:
        return [Todo("Enter your roster before inspection.", season.url("roster", team.slug), verb="Enter")]
    failures = checked_roster(team).check.failures
    text = f"Your roster would not pass. {failures[0]}" if failures else "Check your roster before inspection."
    urgency = Urgency.SOON if failures else Urgency.WHENEVER
    return [Todo(text, season.url("roster-check", team.slug), urgency, "Check")]


def _unsafe_boards(season: Season) -> Iterator[Todo]:
    reports = SafetyReport.objects.filter(board__league=season.league_id, outcome=SafetyReport.Outcome.OPEN)
    for board, report in {report.board: report for report in reports.select_related("board")}.items():
        text = f"{board} is reported as unsafe: {report.reason}"
        yield Todo(text, season.url("board", board.pk), Urgency.SAFETY, "Decide")


def _boards_to_approve(occasion: Occasion) -> Iterator[Todo]:
    unseen = (ItemStatus.NOT_PRESENTED, ItemStatus.IN_PROGRESS)
    if waiting := sum(state.board.in_play and state.status in unseen for state in board_states(occasion)):
        text = f"{counted(waiting, 'board')} to approve."
        yield Todo(text, occasion.season.url("boards"), _urgency(occasion), "Inspect")


def _teams_to_inspect(occasion: Occasion) -> Iterator[Todo]:
    if not occasion.inspects_teams:
        return
    teams = list(occasion.season.teams.filter(withdrawn_on=None, is_guest=False))
    summaries, waiting = summaries_of(teams, occasion), 0
    for team in teams:
        result, url = summaries[team.pk], occasion.season.url("inspection", team.slug)
        if result.status is TeamStatus.FAILED:
            yield Todo(f"{team} failed inspection. {result.failures[0]}", url, Urgency.SOON, "Resolve")
        elif result.status is TeamStatus.IN_PROGRESS and result.changes:
            yield Todo(f"{team} changed its roster after inspection. {result.changes[0]}", url, verb="Inspect")
        else:
            waiting += result.status is not TeamStatus.PASSED
    if waiting:
        text = f"{counted(waiting, 'team')} to inspect."
        yield Todo(text, occasion.season.url("inspections"), _urgency(occasion), "Inspect")


def _urgency(occasion: Occasion) -> Urgency:
    """A gameday's inspection cannot be done before the day."""
    is_ahead = occasion.gameday is not None and occasion.gameday.date != occasion.season.league.today()
    return Urgency.WHENEVER if is_ahead else Urgency.SOON
