"""The API for a championship's settings."""

from rest_framework import serializers

from league.web.settings_api import SettingsAPI
from standings.championship.models import ChampionshipSettings


class ChampionshipSettingsSerializer(serializers.ModelSerializer[ChampionshipSettings]):
    class Meta:
        model = ChampionshipSettings
        fields = ("reseed", "third_place")


class ChampionshipSettingsAPI(SettingsAPI):
    """Whether each round is reseeded, and whether there is a third-place game."""

    serializer_class = ChampionshipSettingsSerializer
