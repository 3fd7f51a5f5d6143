"""Everything about a gameday that pairing depends on, read once and put in the rules' terms."""

from collections.abc import Collection, Iterator
from functools import cached_property

from django.db.models import F, Q

from equipment.models.boards import Board
from equipment.selectors.boards import playable_boards
from equipment.selectors.inspections import teams_not_passed
from games.models.games import Game, Side
from games.models.rounds import Bye
from games.pairing.models import PairingSettings
from games.pairing.rules import boards as board_rules
from games.pairing.rules.plans import RoundPlan
from games.pairing.rules.record import PastBye, PastGame, SeasonSoFar
from games.pairing.rules.terms import PairingTeam
from games.pairing.selectors.schedules import DayRound, schedule_of
from games.rules.scores import Outcome, Place, Stage
from games.selectors.byes import open_byes
from games.selectors.games import is_closed
from league.models.calendar import Gameday
from league.models.teams import Team
from league.rules.geography import Point
from league.rules.stamps import Seen, fingerprint
from league.rules.wording import listed
from league.selectors.calendar import roll_call


class PairingContext:
    """A snapshot of a gameday, with teams keyed by id. A service must take the season's lock before making one."""

    def __init__(self, gameday: Gameday) -> None:
        self.gameday = gameday
        self.season = gameday.season
        self.settings = PairingSettings.of(self.season)
        self.roll = roll_call(gameday)
        self.teams = {row.team.pk: row.team for row in self.roll}
        self.schedule = schedule_of(gameday)
        self.guests = frozenset(key for key, team in self.teams.items() if team.is_guest)
        self.checked_in = frozenset(row.team.pk for row in self.roll if row.is_here and not row.team.is_withdrawn)

    @cached_property
    def is_closed(self) -> bool:
        return is_closed(self.season)

    @cached_property
    def qualifiers(self) -> frozenset[int]:
        """The teams in the championship, if it is on this day. They count as present even if not checked in."""
        return frozenset(Team.objects.filter(seed__championship__gameday=self.gameday).values_list("pk", flat=True))

    @property
    def why_not_paired(self) -> str:
        """Empty if this gameday can be paired."""
        if self.gameday.is_cancelled:
            return f"{self.gameday.title} is canceled."
        if self.gameday.kind == Gameday.Kind.CHAMPIONSHIP:
            return "The bracket decides who plays on the Championship Gameday."
        if self.is_closed:
            return "The regular season is closed, so no more rounds can be paired."
        return ""

    @property
    def open_rounds(self) -> list[DayRound]:
        return [each for each in self.schedule.rounds if not each.is_started]

    @property
    def published_stamp(self) -> str:
        """What the desk sends as `seen` while there is no draft."""
        return fingerprint([each.number for each in self.schedule.published])

    def first_published_since(self, seen: Seen) -> int | None:
        """The first round published since the desk showed `seen`. None if `seen` is no earlier `published_stamp`."""
        numbers = [each.number for each in self.schedule.published]
        return next((number for count, number in enumerate(numbers) if seen == fingerprint(numbers[:count])), None)

    def present(self, number: int) -> frozenset[int]:
        """Who plays in a round. Nobody does in one that has been taken off the day's plan."""
        if number > self.gameday.planned_rounds:
            return frozenset()
        return frozenset(row.team.pk for row in self.roll if row.plays_in(number))

    def entrants(self, keys: Collection[int]) -> list[PairingTeam]:
        return [
            PairingTeam(key, team.name, _point(team), team.is_guest) for key, team in self.teams.items() if key in keys
        ]

    def names(self, keys: Collection[int]) -> str:
        return listed([team.name for key, team in self.teams.items() if key in keys])

    @cached_property
    def not_passed(self) -> dict[int, str]:
        """The inspection status of each team that has not passed."""
        return {key: status.label for key, status in teams_not_passed(self.season, self.gameday).items()}

    @cached_property
    def all_boards(self) -> dict[int, Board]:
        return {board.pk: board for board in self.season.league.boards.all()}

    @cached_property
    def approved_boards(self) -> list[Board]:
        return playable_boards(self.season, self.gameday)

    def boards(self, number: int | None = None) -> list[board_rules.HallBoard]:
        """The approved boards that are in the hall. A coach's board comes and goes with them."""
        expected = self.checked_in | self.qualifiers
        in_hall = self.present(number) if number else expected
        team_of = {team.coach_id: key for key, team in self.teams.items()}
        boards = [board_rules.HallBoard(board.pk, team_of.get(board.owner_id or 0)) for board in self.approved_boards]
        return [board for board in boards if board.owner is None or board.owner in in_hall or not expected]

    def out_of_date(self, plan: RoundPlan, number: int) -> Iterator[str]:
        """Reasons to pair a round again: arrivals, departures and lost boards."""
        if number > self.gameday.planned_rounds:
            if plan.keys:
                yield f"Round {number} is no longer on the day’s plan."
            return
        left_out = self.present(number) - plan.keys
        if arrived := left_out.difference(*(each.plan.keys for each in self.schedule.published)):
            yield f"{self.names(arrived)} {'has' if len(arrived) == 1 else 'have'} arrived."
        if idle := left_out - arrived:
            yield f"{self.names(idle)} {'has' if len(idle) == 1 else 'have'} no game in round {number}."
        if gone := plan.keys - self.present(number):
            yield f"{self.names(gone)} {'is' if len(gone) == 1 else 'are'} leaving."
        used = {game.spot.board for game in plan.games if game.spot and game.spot.board}
        for key in sorted(used - {board.key for board in self.boards(number)}):
            board = self.all_boards[key]
            is_approved = board in self.approved_boards
            yield f"{board} {'leaves with its owner' if is_approved else 'can no longer be played on'}."

    @property
    def reasons_to_pair_again(self) -> list[str]:
        """Why the published rounds are out of date. Skips rounds entered game by game if nobody is checked in."""
        published = [each for each in self.open_rounds if each.is_published]
        rounds = [each for each in published if self.checked_in or (each.row and each.row.paired_by)]
        return list(dict.fromkeys(reason for each in rounds for reason in self.out_of_date(each.plan, each.number)))

    def record(self, *, without: Collection[int] = ()) -> SeasonSoFar:
        """The season up to and including today, leaving out today's rounds with these numbers."""
        left_out = [each.row.pk for each in self.schedule.rounds if each.row and each.number in without]
        return SeasonSoFar.of(self._past_games(left_out), self._past_byes(left_out))

    def _past_games(self, left_out: list[int]) -> list[PastGame]:
        undated = Q(game__gameday=None, game__status=Game.Status.CONFIRMED)
        sides = (
            Side.objects.filter(Q(game__gameday__date__lte=self.gameday.date) | undated, game__season=self.season)
            .exclude(game__round__in=left_out)
            .exclude(game__result__outcome=Outcome.VOID)
            .order_by(F("game__gameday__date").asc(nulls_first=True), "game")
            .values_list(
                "game", "place", "team", "game__gameday__date", "game__board", "game__wave", "game__stage", "round"
            )
        )
        visitors = {game: team for game, place, team, *_ in sides if place == Place.AWAY}
        games = []
        for game, place, home, day, board, wave, stage, round in sides:
            if place == Place.HOME and home and (away := visitors[game]):
                regular = stage == Stage.REGULAR and self.guests.isdisjoint((home, away))
                games.append(PastGame(home, away, day, day == self.gameday.date, board, wave, regular, bool(round)))
        return games

    def _past_byes(self, left_out: list[int]) -> list[PastBye]:
        byes = Bye.objects.filter(round__gameday__season=self.season, round__gameday__date__lte=self.gameday.date)
        still_open = set(open_byes(self.season).values_list("pk", flat=True))
        sat_out = {(each.row.pk, team.pk) for each in self.schedule.rounds if each.row for team in each.sitting_out}
        return [
            PastBye(team, sat_out_today=(round, team) in sat_out, made_up=pk not in still_open)
            for pk, team, round in byes.exclude(round__in=left_out).values_list("pk", "team", "round")
        ]


def _point(team: Team) -> Point | None:
    latitude, longitude = team.coach.latitude, team.coach.longitude
    return None if latitude is None or longitude is None else Point(latitude, longitude)
