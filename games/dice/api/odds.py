"""The odds of each choice, for people at a real board."""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.dice.rules.chart import DOWNS, HOLES, POSSESSIONS
from games.dice.rules.drive import Call, SpecialPlay, scrimmage_at
from games.dice.rules.solver import solution
from games.dice.selectors.games import find_game
from games.rules.scores import HIGHEST_TOTAL

PLACES = 6


class DiceScoreQuery(serializers.Serializer[Any]):
    possession = serializers.IntegerField(min_value=1, max_value=POSSESSIONS, help_text="A quarter has two.")
    lead = serializers.IntegerField(
        min_value=-HIGHEST_TOTAL, max_value=HIGHEST_TOTAL, help_text="The offense's lead now; negative if it trails."
    )


class DiceDownQuery(DiceScoreQuery):
    ball = serializers.IntegerField(
        min_value=HOLES[0], max_value=HOLES[-1], help_text="Yards from the offense's own goal line, in fives."
    )
    down = serializers.IntegerField(min_value=1, max_value=DOWNS)
    to_go = serializers.IntegerField(min_value=HOLES[0], max_value=HOLES[-1], help_text="Yards, in fives.")


class DiceOddsSerializer(serializers.Serializer[Any]):
    """The chance of winning after each choice, a tie counting half. A choice that is not open is left out."""

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return {call.value: serializers.FloatField(required=False) for call in Call if call is not Call.TOSS}


class DownOddsAPI(APIView):
    @extend_schema(parameters=[DiceDownQuery], responses=DiceOddsSerializer)
    def get(self, request: Request) -> Response:
        """The offense's chance of winning if it goes for it, punts or kicks."""
        asked = _valid(DiceDownQuery, request)
        scrimmage = scrimmage_at(asked["ball"], asked["down"], asked["to_go"])
        return _answer(solution().odds(asked["possession"], asked["lead"], scrimmage))


class TryOddsAPI(APIView):
    @extend_schema(parameters=[DiceScoreQuery], responses=DiceOddsSerializer)
    def get(self, request: Request) -> Response:
        """The offense's chance of winning if it tries for one point or two. The lead includes the touchdown."""
        asked = _valid(DiceScoreQuery, request)
        return _answer(solution().odds(asked["possession"], asked["lead"], SpecialPlay.TRY))


class GameOddsAPI(APIView):
    @extend_schema(responses=DiceOddsSerializer)
    def get(self, request: Request, code: str) -> Response:
        """The odds for the side to move. Empty during the opening rolls, and once the game is over."""
        state = find_game(code).state
        return _answer(solution().odds_in(state))


def _valid(query: type[DiceScoreQuery], request: Request) -> dict[str, int]:
    asked = query(data=request.query_params)
    asked.is_valid(raise_exception=True)
    return dict(asked.validated_data)


def _answer(odds: Mapping[Call, float]) -> Response:
    return Response({call.value: round(chance, PLACES) for call, chance in odds.items()})
