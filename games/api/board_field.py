"""Naming a board in a request."""

from typing import Any

from rest_framework import serializers


class BoardField(serializers.IntegerField):
    """A board of the route's league, by id."""

    def to_internal_value(self, data: Any) -> Any:
        board = self.context["here"].league.boards.filter(pk=super().to_internal_value(data)).first()
        if board is None:
            raise serializers.ValidationError("This league has no board with that id.")
        return board
