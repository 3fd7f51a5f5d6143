"""The API for one app's part of a season's settings."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import SeasonAPI
from league.services.leagues import change_settings


class SettingsAPI(SeasonAPI):
    """Subclasses set `serializer_class` to a ModelSerializer of a `SeasonSettings` model."""

    serializer_class: type[serializers.ModelSerializer[Any]]

    def get(self, request: Request) -> Response:
        return self.answer(self.serializer_class.Meta.model.of(self.here.season))

    def patch(self, request: Request) -> Response:
        part, season = self.serializer_class.Meta.model, self.here.season
        values = self.valid(self.serializer_class, instance=part.of(season), partial=True)
        change_settings(by=self.here, season=season, part=part, values=values)
        return self.answer(part.of(season))
