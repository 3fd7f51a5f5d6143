"""A season's equipment settings."""

from rest_framework import serializers

from equipment.api.base import MeasuredSerializer
from equipment.models.settings import EquipmentSettings
from equipment.rules.eye import EYE_CHECKS
from league.web.api_fields import ListField
from league.web.settings_api import SettingsAPI


class EquipmentSettingsSerializer(MeasuredSerializer):
    skipped_checks = ListField(
        child=serializers.ChoiceField(list(EYE_CHECKS)), max_length=len(EYE_CHECKS), required=False
    )

    class Meta:
        model = EquipmentSettings
        fields = EquipmentSettings.setting_names()


class EquipmentSettingsAPI(SettingsAPI):
    """How often teams are inspected, and by what limits. A limit that is null is turned off."""

    serializer_class = EquipmentSettingsSerializer
