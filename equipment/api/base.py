"""What the equipment API's views and serializers share."""

from decimal import Decimal
from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from equipment.rules.readings import LONGEST, Unit, plain, read
from equipment.selectors.occasions import Occasion, occasion_of
from league.models.calendar import Gameday
from league.models.rosters import MeasurementField
from league.web.api import SeasonAPI

LARGEST_ID = 2**63 - 1
GAMEDAY = OpenApiParameter(
    "gameday",
    int,
    description="The gameday's id, if teams are inspected on each gameday. Defaults to today's or the next.",
)


class ReadingField(serializers.CharField):
    """A measurement, sent as text so that it stays exact. The field's name gives its unit."""

    def __init__(self, **options: Any) -> None:
        help_text = 'Such as "3.98", "3,98 g" or "1 7/8".'
        super().__init__(**{"max_length": LONGEST, "help_text": help_text, **options})

    def run_validation(self, data: Any = serializers.empty) -> Any:
        text = super().run_validation(data)
        try:
            return None if text is None else read(text, Unit.of(str(self.field_name)))
        except ValueError as error:
            raise serializers.ValidationError(str(error)) from error

    def to_representation(self, value: Decimal) -> str:  # type: ignore[override]
        return plain(value)


class MeasuredSerializer(serializers.ModelSerializer[Any]):
    """For a model that holds measurements."""

    def build_standard_field(self, field_name: str, model_field: Any) -> Any:
        if isinstance(model_field, MeasurementField):
            return ReadingField, {"required": False, "allow_null": True}
        return super().build_standard_field(field_name, model_field)


class FindingSerializer(serializers.Serializer[Any]):
    check = serializers.CharField()
    verdict = serializers.CharField(help_text="pass, fail or incomplete.")
    method = serializers.CharField(help_text="measured, gauge, eye, roster or not-checked.")
    reading = serializers.CharField(allow_blank=True)
    limit = serializers.CharField()
    message = serializers.CharField(allow_blank=True)


class RosterFaultSerializer(serializers.Serializer[Any]):
    rule = serializers.CharField(help_text="size, stationary_defenders, stationary_quarterbacks or uniforms.")
    message = serializers.CharField()


class _GamedayQuery(serializers.Serializer[Any]):
    gameday = serializers.IntegerField(min_value=1, max_value=LARGEST_ID, required=False)


class EquipmentAPI(SeasonAPI):
    filter_backends = ()

    def gameday(self) -> Gameday | None:
        query = _GamedayQuery(data=self.request.query_params)
        query.is_valid(raise_exception=True)
        wanted = query.validated_data.get("gameday")
        return get_object_or_404(self.here.season.gamedays, pk=wanted) if wanted else None

    def occasion(self) -> Occasion:
        return occasion_of(self.here.season, self.gameday())

    def listing(self, rows: Any) -> Any:
        return self.get_paginated_response(self.get_serializer(self.paginate_queryset(rows), many=True).data)
