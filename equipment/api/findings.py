"""What a check found, as the API gives it."""

from typing import Any

from rest_framework import serializers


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
