"""Fields that more than one serializer has."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from league.forms.dates import check_year
from league.models.teams import Team


@extend_schema_field(serializers.SlugField(max_length=60))
class TeamField(serializers.SlugRelatedField[Team]):
    """A team of the route's season, by its slug."""

    default_error_messages = {"does_not_exist": "This season has no team with the slug “{value}”."}

    def __init__(self, **options: Any) -> None:
        super().__init__(slug_field="slug", **options)

    def get_queryset(self) -> QuerySet[Team]:
        here = self.context.get("here")
        return here.season.teams.all() if here else Team.objects.none()

    def to_internal_value(self, data: Any) -> Team:
        return super().to_internal_value(serializers.SlugField(max_length=60).run_validation(data))


class CoachField(serializers.IntegerField):
    """A coach of the route's league, by id."""

    def to_internal_value(self, data: Any) -> Any:
        coach = self.context["here"].league.coaches.filter(pk=super().to_internal_value(data)).first()
        if coach is None:
            raise serializers.ValidationError("This league has no coach with that id.")
        return coach


class DayField(serializers.DateField):
    """A date in a believable year."""

    def __init__(self, **options: Any) -> None:
        super().__init__(validators=[check_year], **options)


class ReasonSerializer(serializers.Serializer[Any]):
    reason = serializers.CharField(max_length=500, default="", allow_blank=True, help_text="Kept in the audit log.")
