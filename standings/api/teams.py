"""Naming a team in the standings, in a request or a response."""

from typing import Any

from rest_framework import serializers

from league.models.teams import Team


class TeamInTableField(serializers.SlugField):
    """A team by its slug. However many a request names, the season's teams are read once."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": 60, **options})

    def run_validation(self, data: Any = serializers.empty) -> Team:
        slug = super().run_validation(data)
        if "teams" not in self.context:
            self.context["teams"] = {
                team.slug: team for team in self.context["here"].season.teams.filter(is_guest=False)
            }
        team: Team | None = self.context["teams"].get(slug)
        if team is None:
            raise serializers.ValidationError(f"No team in this season’s standings has the slug “{slug}”.")
        return team

    def to_representation(self, value: Any) -> str:
        return str(value.slug)
