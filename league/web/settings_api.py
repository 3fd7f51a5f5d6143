"""The API for one app's part of a season's settings."""

from typing import Any, cast

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.models.leagues import SeasonSettings
from league.services.leagues import change_settings
from league.web.api import SeasonAPI


class SettingsAPI(SeasonAPI):
    """Subclasses set `serializer_class` to a ModelSerializer of a `SeasonSettings` model."""

    serializer_class: type[serializers.ModelSerializer[Any]]

    @property
    def part(self) -> type[SeasonSettings]:
        return cast("type[SeasonSettings]", self.serializer_class.Meta.model)

    def get(self, request: Request) -> Response:
        return self.answer(self.part.of(self.here.season))

    def patch(self, request: Request) -> Response:
        part, season = self.part, self.here.season
        values = self.valid(self.serializer_class, instance=part.of(season), partial=True)
        change_settings(by=self.here, season=season, part=part, values=values)
        return self.answer(part.of(season))
