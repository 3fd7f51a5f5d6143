"""Inspections of a team's ball, goal posts and sticks. A board's inspection uses the same serializers."""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from equipment.api.base import GAMEDAY, EquipmentAPI, FindingSerializer
from equipment.models.boards import LONGEST_NOTE
from equipment.models.items import KitCheck
from equipment.rules.eye import EYE_CHECKS
from equipment.rules.items import Item, ItemAnswers
from equipment.rules.measures import MEASURES
from equipment.rules.readings import LONGEST, read
from equipment.services.items import inspect_item
from equipment.views.lookups import any_team, own_team
from league.models.people import Role
from league.web.api_fields import DictField, ListField


class KitAnswersSerializer(serializers.Serializer[Any]):
    brought = serializers.BooleanField(default=True)
    readings = DictField(
        child=serializers.CharField(max_length=LONGEST), required=False, help_text='Such as {"crossbar_in": "1 7/8"}.'
    )
    fits_gauge = serializers.BooleanField(default=False)
    looked_over = serializers.BooleanField(default=False)
    faults = ListField(child=serializers.ChoiceField(list(EYE_CHECKS)), max_length=len(EYE_CHECKS), required=False)
    waiver = serializers.CharField(max_length=LONGEST_NOTE, required=False, allow_blank=True)

    def validate_readings(self, readings: Mapping[str, str]) -> dict[str, Any]:
        if not readings.keys() <= MEASURES.keys():
            raise serializers.ValidationError(f"The measurements are {', '.join(MEASURES)}.")
        try:
            return {key: read(text, MEASURES[key].unit) for key, text in readings.items()}
        except ValueError as error:
            raise serializers.ValidationError(str(error)) from error

    def validate_faults(self, faults: list[str]) -> tuple[str, ...]:
        return tuple(faults)


class TeamKitAnswersSerializer(KitAnswersSerializer):
    item = serializers.ChoiceField([(item.value, item.label) for item in Item])


class KitCheckSerializer(serializers.ModelSerializer[KitCheck]):
    status = serializers.CharField(
        source="result.status", help_text="in-progress, failed, passed, waived or none-brought."
    )
    findings = FindingSerializer(source="result.findings", many=True)
    inspector = serializers.CharField(allow_null=True)

    class Meta:
        model = KitCheck
        fields = ("id", "item", "gameday", "at", "inspector", "status", "findings", "waiver")


class ItemChecksAPI(EquipmentAPI):
    serializer_class = KitCheckSerializer
    read_needs = Role.COACH

    @extend_schema(responses=KitCheckSerializer(many=True))
    def get(self, request: Request, team: str) -> Any:
        """Every inspection of a team's ball, goal posts and sticks this season, oldest first."""
        return self.listing(own_team(self.here, team).kit_checks.select_related("inspector"))

    @extend_schema(request=TeamKitAnswersSerializer, responses={201: KitCheckSerializer}, parameters=[GAMEDAY])
    def post(self, request: Request, team: str) -> Response:
        """Inspect one item. For `board`, this only records that the team brought none."""
        found, given = any_team(self.here, team), self.valid(TeamKitAnswersSerializer)
        item = Item(given.pop("item"))
        check = inspect_item(
            by=self.here, occasion=self.occasion(), team=found, item=item, answers=ItemAnswers(**given)
        )
        return self.answer(check, created=True)
