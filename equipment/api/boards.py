"""A league's boards, with their approval in one season."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from equipment.api.base import GAMEDAY, LARGEST_ID, EquipmentAPI, ReadingField
from equipment.api.items import KitAnswersSerializer, KitCheckSerializer
from equipment.models.boards import Board, SafetyReport
from equipment.rules.items import ItemAnswers
from equipment.selectors.boards import board_state, board_states
from equipment.services import boards
from equipment.services.items import inspect_board
from equipment.views.lookups import any_board, own_board
from league.models.people import Coach, Role
from league.web.api_fields import ReasonSerializer


class BoardDetailsSerializer(serializers.ModelSerializer[Board]):
    owner = serializers.IntegerField(
        min_value=1,
        max_value=LARGEST_ID,
        required=False,
        allow_null=True,
        help_text="A coach's id; null for the league.",
    )
    width_in = ReadingField(required=False, allow_null=True)
    length_in = ReadingField(required=False, allow_null=True)

    class Meta:
        model = Board
        fields = ("name", "owner", "maker", "width_in", "length_in", "condition")

    def validate_owner(self, coach_id: int | None) -> Coach | None:
        owner: Coach | None = self.context["here"].league.coaches.filter(pk=coach_id).first()
        if coach_id and owner is None:
            raise serializers.ValidationError("This league has no such coach.")
        return owner


class BoardSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(source="board.pk")
    name = serializers.CharField(source="board.name")
    owner = serializers.IntegerField(source="board.owner_id", allow_null=True)
    maker = serializers.CharField(source="board.maker", allow_blank=True)
    width_in = ReadingField(source="board.width_in", allow_null=True)
    length_in = ReadingField(source="board.length_in", allow_null=True)
    condition = serializers.CharField(source="board.condition", allow_blank=True)
    in_play = serializers.BooleanField(source="board.in_play")
    status = serializers.CharField(help_text="not-presented, in-progress, failed, passed, waived or none-brought.")
    playable = serializers.BooleanField(help_text="Approved and in play.")
    open_reports = serializers.IntegerField()


class SafetyReportSerializer(serializers.ModelSerializer[SafetyReport]):
    class Meta:
        model = SafetyReport
        fields = ("id", "at", "reason", "outcome", "answer")
        read_only_fields = ("at", "outcome", "answer")


class _BoardAPI(EquipmentAPI):
    serializer_class: Any = BoardSerializer
    read_needs = Role.COACH

    def state(self, board: Board, *, created: bool = False) -> Response:
        return self.answer(board_state(board, self.occasion()), created=created)


class BoardListAPI(_BoardAPI):
    write_needs = Role.COACH

    @extend_schema(responses=BoardSerializer(many=True), parameters=[GAMEDAY])
    def get(self, request: Request) -> Any:
        """The league's boards, and whether games may be played on each."""
        return self.listing(board_states(self.occasion()))

    @extend_schema(request=BoardDetailsSerializer, responses={201: BoardSerializer})
    def post(self, request: Request) -> Response:
        """Record a board. A coach can record their own."""
        return self.state(boards.add_board(by=self.here, **self.valid(BoardDetailsSerializer)), created=True)


class BoardAPI(_BoardAPI):
    write_needs = Role.COACH

    @extend_schema(parameters=[GAMEDAY])
    def get(self, request: Request, board: int) -> Response:
        """One board."""
        return self.state(any_board(self.here, board))

    @extend_schema(request=BoardDetailsSerializer)
    def patch(self, request: Request, board: int) -> Response:
        """Change a board. After a change of maker or size, it has to be approved again."""
        found = own_board(self.here, board)
        boards.edit_board(by=self.here, board=found, **self.valid(BoardDetailsSerializer, partial=True))
        return self.state(found)

    def delete(self, request: Request, board: int) -> Response:
        """Remove a board that no game was played on."""
        boards.remove_board(by=self.here, board=any_board(self.here, board))
        return Response(status=status.HTTP_204_NO_CONTENT)


class BoardChecksAPI(_BoardAPI):
    serializer_class = KitCheckSerializer

    @extend_schema(responses=KitCheckSerializer(many=True))
    def get(self, request: Request, board: int) -> Any:
        """This season's inspections of a board, for its owner and the committee."""
        checks = own_board(self.here, board).checks.filter(season=self.here.season)
        return self.listing(checks.select_related("inspector"))

    @extend_schema(request=KitAnswersSerializer, responses={201: KitCheckSerializer}, parameters=[GAMEDAY])
    def post(self, request: Request, board: int) -> Response:
        """Inspect a board."""
        found, answers = any_board(self.here, board), ItemAnswers(**self.valid(KitAnswersSerializer))
        # Released API calls must not start to need consent.
        check = inspect_board(
            by=self.here, occasion=self.occasion(), board=found, answers=answers, ask_about_size=False
        )
        return self.answer(check, created=True)


class SafetyReportsAPI(_BoardAPI):
    serializer_class = SafetyReportSerializer
    write_needs = Role.COACH

    @extend_schema(responses=SafetyReportSerializer(many=True))
    def get(self, request: Request, board: int) -> Any:
        """The reports that a board is unsafe, latest first."""
        return self.listing(any_board(self.here, board).safety_reports.all())

    @extend_schema(responses={201: SafetyReportSerializer})
    def post(self, request: Request, board: int) -> Response:
        """Report a board as unsafe."""
        found = any_board(self.here, board)
        report = boards.report_unsafe(by=self.here, board=found, **self.valid(SafetyReportSerializer))
        return self.answer(report, created=True)


class BoardClearAPI(_BoardAPI):
    @extend_schema(request=ReasonSerializer)
    def post(self, request: Request, board: int) -> Response:
        """Clear a board as safe: this closes its reports and puts it back in play."""
        found = any_board(self.here, board)
        boards.clear_board(by=self.here, board=found, **self.valid(ReasonSerializer))
        return self.state(found)
