"""Fields that more than one serializer has."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from league.models.teams import Team
from league.web.api import MOST_ERRORS_LISTED
from league.web.dates import check_year


class ListField(serializers.ListField):
    """For every list in a request. DRF's own checks each item first and the length last."""

    def __init__(self, *, max_length: int = 100, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, list) and len(data) > (self.max_length or 0):
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)

    def run_child_validation(self, data: Any) -> list[Any]:
        return list(_valid_items(self.child, enumerate(data)).values())


class DictField(serializers.DictField):
    """The same for every object in a request whose keys the sender chooses."""

    def __init__(self, *, max_length: int = 100, **options: Any) -> None:
        super().__init__(**options)
        self.max_length = max_length

    def run_child_validation(self, data: Any) -> dict[str, Any]:
        if len(data) > self.max_length:
            raise serializers.ValidationError(f"Ensure this field has no more than {self.max_length} keys.")
        return _valid_items(self.child, ((str(key), value) for key, value in data.items()))


def _valid_items(field: "serializers.Field[Any, Any, Any, Any]", items: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    """Stops once it has found more errors than a response would list."""
    valid, errors = {}, {}
    for key, item in items:
        try:
            valid[key] = field.run_validation(item)
        except serializers.ValidationError as error:
            errors[key] = error.detail
            if len(errors) > MOST_ERRORS_LISTED:
                break
    if errors:
        raise serializers.ValidationError(errors)
    return valid


@extend_schema_field(serializers.SlugField(max_length=60))
class TeamField(serializers.SlugRelatedField[Team]):
    """A team of the route's season, by its slug."""

    default_error_messages = {"does_not_exist": "This season has no team with the slug “{value}”."}

    def __init__(self, **options: Any) -> None:
        super().__init__(slug_field="slug", **options)
        self._found: dict[str, Team] = {}

    def get_queryset(self) -> QuerySet[Team]:
        here = self.context.get("here")
        return here.season.teams.all() if here else Team.objects.none()

    def to_internal_value(self, data: Any) -> Team:
        slug = serializers.SlugField(max_length=60).run_validation(data)
        if slug not in self._found:  # a list may name one team a thousand times
            self._found[slug] = super().to_internal_value(slug)
        return self._found[slug]


class CoachField(serializers.IntegerField):
    """A coach of the route's league, by id."""

    def to_internal_value(self, data: Any) -> Any:
        coach = self.context["here"].league.coaches.filter(pk=super().to_internal_value(data)).first()
        if coach is None:
            raise serializers.ValidationError("This league has no coach with that id.")
        return coach


class DayField(serializers.DateField):
    """A date in a believable year."""

    default_validators = [check_year]


class SeenSerializer(serializers.Serializer[Any]):
    """For a request that can say what its sender last read: see `league.rules.stamps`."""

    seen = serializers.CharField(
        required=False,
        max_length=64,
        write_only=True,
        help_text="The `version` or `fingerprint` that you last read. If it has changed since, nothing is saved.",
    )


class VersionSerializer(SeenSerializer):
    version = serializers.IntegerField(source="seen", required=False, help_text="The earlier name of `seen`.")


class ReasonSerializer(serializers.Serializer[Any]):
    reason = serializers.CharField(max_length=500, default="", allow_blank=True, help_text="Kept in the audit log.")
