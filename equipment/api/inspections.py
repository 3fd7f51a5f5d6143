"""Inspections of a team's figures: the committee makes them, and the team's coach can read them."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from equipment.api.base import GAMEDAY, LARGEST_ID, EquipmentAPI, FindingSerializer, RosterFaultSerializer
from equipment.models.boards import LONGEST_NOTE
from equipment.rules.drafts import LARGEST_BATCH, EntryDraft
from equipment.rules.entries import Action
from equipment.rules.readings import LONGEST, plain
from equipment.selectors.history import HistoryItem, histories_of
from equipment.selectors.inspections import inspection_of
from equipment.selectors.occasions import nearest_gameday
from equipment.selectors.readiness import readiness
from equipment.services.inspections import record_entries, restart_inspection
from equipment.views.lookups import any_team, own_team
from league.models.people import Role
from league.models.teams import Team
from league.web.api_fields import ListField


class FigureResultSerializer(serializers.Serializer[Any]):
    player = serializers.IntegerField(source="figure.id")
    version = serializers.IntegerField(source="figure.version")
    number = serializers.CharField(source="figure.details.number")
    status = serializers.CharField(
        help_text="not-checked, in-progress, changed, failed, passed, waived, benched or spot-check."
    )
    findings = FindingSerializer(many=True)
    waivers = serializers.DictField(child=serializers.CharField(), help_text="The reason for each waived check.")
    changes = serializers.ListField(child=serializers.CharField())


class InspectionSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(allow_null=True, help_text="Null until the first entry.")
    status = serializers.CharField(source="result.status", help_text="not-presented, in-progress, failed or passed.")
    spot_check = serializers.BooleanField(source="result.spot_check")
    limits = serializers.DictField(help_text="The limits that it is judged by.")
    faults = RosterFaultSerializer(source="result.faults", many=True)
    changes = serializers.ListField(source="result.changes", child=serializers.CharField())
    figures = FigureResultSerializer(source="result.figures", many=True)


class InspectionDraftSerializer(serializers.Serializer[Any]):
    action = serializers.ChoiceField([action.value for action in Action])
    player = serializers.IntegerField(
        min_value=1,
        max_value=LARGEST_ID,
        required=False,
        help_text="For `gauge` and `eye`, leave it out for all the rest.",
    )
    seen = serializers.IntegerField(required=False, help_text="The player’s `version` that you last read.")
    version = serializers.IntegerField(source="seen", required=False, help_text="The earlier name of `seen`.")
    check = serializers.CharField(
        max_length=60,
        required=False,
        help_text="The measurement (weight_g by default), check by eye, rule to waive, color, or key to undo.",
    )
    reading = serializers.CharField(max_length=LONGEST, required=False)
    note = serializers.CharField(
        max_length=LONGEST_NOTE, required=False, help_text="A waiver's reason, `dark` or `light`, or a remark."
    )
    key = serializers.UUIDField(required=False, help_text="An entry that is sent twice with one key is stored once.")


class InspectionBatchSerializer(serializers.Serializer[Any]):
    entries = ListField(child=InspectionDraftSerializer(), min_length=1, max_length=LARGEST_BATCH)


class InspectionReceiptSerializer(serializers.Serializer[Any]):
    key = serializers.UUIDField()
    failed = serializers.BooleanField()
    text = serializers.CharField()


class InspectionReceiptsSerializer(serializers.Serializer[Any]):
    entries = InspectionReceiptSerializer(many=True)


class InspectionEntrySerializer(serializers.Serializer[Any]):
    key = serializers.UUIDField(source="row.key")
    inspection = serializers.IntegerField(source="row.inspection_id")
    at = serializers.DateTimeField(source="row.made_at")
    inspector = serializers.CharField(source="row.inspector", allow_null=True)
    action = serializers.CharField(source="row.action")
    players = serializers.SerializerMethodField()
    check = serializers.CharField(source="row.subject", allow_blank=True)
    reading = serializers.SerializerMethodField()
    failed = serializers.BooleanField(source="description.failed")
    undone = serializers.BooleanField()
    text = serializers.CharField(source="description.text")

    def get_players(self, line: HistoryItem) -> list[int]:
        return [figure.id for figure in line.row.entry.figures]

    def get_reading(self, line: HistoryItem) -> str | None:
        return None if line.row.value is None else plain(line.row.value)


class ReadinessSerializer(serializers.Serializer[Any]):
    team = serializers.SlugField(source="team.slug")
    is_here = serializers.BooleanField()
    ready = serializers.BooleanField(source="is_ready")
    dues = serializers.CharField(source="dues.status", allow_null=True)
    players = serializers.IntegerField(source="figures.players")
    figures = serializers.CharField(source="figures.status")
    spot_check = serializers.BooleanField(source="figures.spot_check")
    kit = serializers.SerializerMethodField()
    missing = serializers.ListField(child=serializers.CharField())

    def get_kit(self, line: Any) -> dict[str, str]:
        return {each.item.value: each.status.value for each in line.equipment}


class _InspectionAPI(EquipmentAPI):
    serializer_class = InspectionSerializer
    read_needs = Role.COACH

    def inspection_response(self, team: Team) -> Response:
        current = inspection_of(team, self.occasion())
        inspection_id = current.inspection.pk if current.inspection else None
        return self.answer({"id": inspection_id, "limits": current.limits.as_json(), "result": current.judge()})


class InspectionAPI(_InspectionAPI):
    @extend_schema(parameters=[GAMEDAY])
    def get(self, request: Request, team: str) -> Response:
        """The status of each figure in a team's current inspection."""
        return self.inspection_response(own_team(self.here, team))


class RestartAPI(_InspectionAPI):
    @extend_schema(request=None, parameters=[GAMEDAY])
    def post(self, request: Request, team: str) -> Response:
        """Begin a new inspection by today's limits. The earlier one stays on record."""
        found = any_team(self.here, team)
        restart_inspection(by=self.here, occasion=self.occasion(), team=found)
        return self.inspection_response(found)


class EntriesAPI(EquipmentAPI):
    serializer_class = InspectionEntrySerializer
    read_needs = Role.COACH

    @extend_schema(responses=InspectionEntrySerializer(many=True))
    def get(self, request: Request, team: str) -> Any:
        """Every entry of this season's inspections of a team, oldest first."""
        histories = histories_of(own_team(self.here, team).inspections.all())
        return self.listing([line for history in histories for line in history.lines])

    @extend_schema(
        request=InspectionBatchSerializer, responses={201: InspectionReceiptsSerializer}, parameters=[GAMEDAY]
    )
    def post(self, request: Request, team: str) -> Response:
        """Record readings, checks and decisions, all or nothing. A likely typo needs consent."""
        found = any_team(self.here, team)
        drafts = [_draft(**entry) for entry in self.valid(InspectionBatchSerializer)["entries"]]
        receipts = record_entries(by=self.here, occasion=self.occasion(), team=found, drafts=drafts)
        return Response(InspectionReceiptsSerializer({"entries": receipts}).data, status=201)


class ReadinessAPI(EquipmentAPI):
    serializer_class = ReadinessSerializer
    read_needs = Role.COMMITTEE

    @extend_schema(responses=ReadinessSerializer(many=True), parameters=[GAMEDAY])
    def get(self, request: Request) -> Any:
        """Each team's dues, figures, ball, posts, sticks and board, and what is still missing."""
        return self.listing(readiness(self.here.season, self.gameday() or nearest_gameday(self.here.season)))


def _draft(action: str, player: int | None = None, seen: int | None = None, **rest: Any) -> EntryDraft:
    return EntryDraft(Action(action), {player: seen} if player else {}, **rest)
