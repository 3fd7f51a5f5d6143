"""Playing Football Dice through the API."""

from dataclasses import replace
from typing import Any

from django.core.exceptions import PermissionDenied
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions, serializers, status
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from games.dice.api.serializers import (
    DiceGameSerializer,
    DiceGameSummarySerializer,
    DiceJoinSerializer,
    DiceMoveSerializer,
    DiceRecordSerializer,
    DiceSeatedSerializer,
    DiceStartSerializer,
)
from games.dice.models import DiceGame
from games.dice.rules.drive import Call
from games.dice.selectors.games import find_game, games_of, overall, records_of
from games.dice.selectors.players import DicePlayer, new_key
from games.dice.services.games import join_game, keep_game, make_move, start_game
from league.models.people import User

KEY = OpenApiParameter(
    "X-Dice-Key", str, OpenApiParameter.HEADER, description="The `key` that came with a guest's seat."
)


class DiceAPI(GenericAPIView[DiceGame]):
    queryset = DiceGame.objects.none()
    filter_backends = ()
    #: What a POST takes.
    serializer_class: type[serializers.Serializer[Any]] = serializers.Serializer
    player: DicePlayer

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        user = request.user if isinstance(request.user, User) else None
        self.player = DicePlayer(user, request.headers.get(KEY.name, ""), request.META.get("REMOTE_ADDR", ""))

    def handle_exception(self, exc: Exception) -> Response:
        # Signing in would give a guest no seat, so this is not the usual 401.
        return super().handle_exception(
            exceptions.PermissionDenied(str(exc)) if isinstance(exc, PermissionDenied) else exc
        )

    def account(self) -> User:
        if self.player.user is None:
            raise exceptions.NotAuthenticated("Sign in, or send a token, to do that.")
        return self.player.user

    def valid(self) -> dict[str, Any]:
        body = self.serializer_class(data=self.request.data)
        body.is_valid(raise_exception=True)
        return dict(body.validated_data)

    def serialize(self, serializer: type[serializers.Serializer[Any]], rows: Any, *, many: bool = False) -> Any:
        return serializer(rows, many=many, context={"request": self.request, "player": self.player}).data


class GamesAPI(DiceAPI):
    serializer_class = DiceStartSerializer

    @extend_schema(responses=DiceGameSummarySerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your account's games, the last one played first."""
        games = self.paginate_queryset(games_of(DicePlayer(self.account())))
        return self.get_paginated_response(self.serialize(DiceGameSummarySerializer, games, many=True))

    @extend_schema(responses={201: DiceSeatedSerializer})
    def post(self, request: Request) -> Response:
        """Starts a game, with you as red, which the API calls `home`. It needs no account."""
        self.player = replace(self.player, key=new_key())
        game = start_game(by=self.player, **self.valid())
        return Response(self.serialize(DiceSeatedSerializer, game), status.HTTP_201_CREATED)


class GameAPI(DiceAPI):
    @extend_schema(parameters=[KEY], responses=DiceGameSerializer)
    def get(self, request: Request, code: str) -> Response:
        """The game as it stands, with every play. Anyone who has its code may read it."""
        return Response(self.serialize(DiceGameSerializer, find_game(code)))


class MovesAPI(DiceAPI):
    serializer_class = DiceMoveSerializer

    @extend_schema(parameters=[KEY], responses=DiceGameSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Makes your move. The answer includes the computer's whole turn, if that came next."""
        game = find_game(code)
        self.player.require_seat(game)
        body = self.valid()
        game = make_move(
            by=self.player, game=game, number=body["move"], call=Call(body["call"]), dice=tuple(body["dice"])
        )
        return Response(self.serialize(DiceGameSerializer, game))


class JoinAPI(DiceAPI):
    serializer_class = DiceJoinSerializer

    @extend_schema(parameters=[KEY], responses=DiceSeatedSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Takes the open seat of a game on two devices."""
        game = find_game(code)
        if self.player.seat_in(game) is None:
            self.player = replace(self.player, key=new_key())
        game = join_game(by=self.player, game=game, **self.valid())
        return Response(self.serialize(DiceSeatedSerializer, game))


class KeepAPI(DiceAPI):
    @extend_schema(parameters=[KEY], request=None, responses=DiceGameSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Moves a guest's seat to your account, so that the game is kept and counts in your record."""
        self.account()
        return Response(self.serialize(DiceGameSerializer, keep_game(by=self.player, game=find_game(code))))


class RecordAPI(DiceAPI):
    @extend_schema(responses=DiceRecordSerializer)
    def get(self, request: Request) -> Response:
        """Your account's wins, losses and ties. On one device, red's result is yours."""
        records = records_of(self.account())
        by_name = {kind.name.lower(): record for kind, record in records.items()}
        return Response(self.serialize(DiceRecordSerializer, {"overall": overall(records), **by_name}))
