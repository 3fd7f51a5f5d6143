"""The standings as they would be after some imagined results."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.rules.scores import HIGHEST_TOTAL, Score
from league.rules.refusals import Refusal
from league.web.api import SeasonAPI
from league.web.api_fields import ListField
from standings.api.table import StandingsSerializer, standings_body
from standings.api.teams import TeamInTableField
from standings.rules.tally import open_games
from standings.rules.what_if import MOST_IMAGINED, MOST_PICKS
from standings.selectors.current import season_stamp
from standings.selectors.ledger import season_ledger
from standings.selectors.standings import imagined_standings, teams_of


class ImaginedScoreSerializer(serializers.Serializer[Any]):
    home_score = serializers.IntegerField(min_value=0, max_value=HIGHEST_TOTAL)
    away_score = serializers.IntegerField(min_value=0, max_value=HIGHEST_TOTAL)


class PickSerializer(ImaginedScoreSerializer):
    game = serializers.IntegerField(min_value=1, help_text="A regular-season game with no confirmed result.")


class ImaginedGameSerializer(ImaginedScoreSerializer):
    home = TeamInTableField()
    away = TeamInTableField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["home"] == attrs["away"]:
            raise serializers.ValidationError({"away": "A team cannot play itself."})
        return attrs


class WhatIfSerializer(serializers.Serializer[Any]):
    picks = ListField(child=PickSerializer(), max_length=MOST_PICKS, default=list)
    games = ListField(child=ImaginedGameSerializer(), max_length=MOST_IMAGINED, default=list)
    working = serializers.BooleanField(default=False, help_text="Adds how each rank was decided.")


class WhatIfAPI(SeasonAPI):
    write_needs = None

    @extend_schema(request=WhatIfSerializer, responses=StandingsSerializer)
    def post(self, request: Request) -> Response:
        """The standings with these results, and movement from the real ones. Anyone may ask, and nothing is stored."""
        body, season = self.valid(WhatIfSerializer), self.here.season
        revision, teams = season_stamp(season).revision, teams_of(season)
        ledger = season_ledger(season, teams.values())
        picks = {pick["game"]: _score(pick) for pick in body["picks"]}
        if unknown := picks.keys() - {game.id for game in open_games(ledger)}:
            raise Refusal(
                f"Game {min(unknown)} is not a regular-season game that is waiting for a result.", field="picks"
            )
        extra = [(game["home"].pk, game["away"].pk, _score(game)) for game in body["games"]]
        standings = imagined_standings(ledger, teams, picks, extra, revision)
        return Response(standings_body(standings, with_working=body["working"]))


def _score(entry: dict[str, Any]) -> Score:
    return Score(entry["home_score"], entry["away_score"])
