"""What the API says about a game of Football Dice, and what it takes."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.dice.models import LONGEST_PLAYER_NAME, DiceGame, Opponent
from games.dice.rules.chart import FACES
from games.dice.rules.commentary import comment_on, describe_state
from games.dice.rules.drive import Call, Scrimmage
from games.rules.scores import Place
from league.selectors.contacts import public_link
from league.web.api_fields import ListField


def _name(help_text: str) -> serializers.CharField:
    return serializers.CharField(max_length=LONGEST_PLAYER_NAME, allow_blank=True, default="", help_text=help_text)


class DiceJoinSerializer(serializers.Serializer[Any]):
    name = _name("Left empty, it is the account's first name, or the side's color.")


class DiceStartSerializer(DiceJoinSerializer):
    opponent = serializers.ChoiceField(Opponent.choices, default=Opponent.COMPUTER.value)
    opponent_name = _name("Ignored in a game against the computer.")
    own_dice = serializers.BooleanField(default=False, help_text="People send their own dice with each move.")


class DiceMoveSerializer(serializers.Serializer[Any]):
    move = serializers.IntegerField(
        min_value=1, max_value=10_000, help_text="The game's `next_move`. Any other number gets 409 and rolls nothing."
    )
    call = serializers.ChoiceField([call.value for call in Call], help_text="One of the game's `calls`.")
    dice = ListField(
        child=serializers.IntegerField(min_value=FACES[0], max_value=FACES[-1]),
        max_length=2,
        default=list,
        help_text="Only in a game with `own_dice`.",
    )


class DicePlaySerializer(serializers.Serializer[Any]):
    move = serializers.IntegerField()
    side = serializers.CharField(help_text="`home` or `away`.")
    call = serializers.CharField()
    dice = serializers.ListField(child=serializers.IntegerField())
    text = serializers.CharField()
    home_score = serializers.IntegerField()
    away_score = serializers.IntegerField()


class DiceScrimmageSerializer(serializers.Serializer[Scrimmage]):
    ball = serializers.IntegerField(help_text="Yards from the offense's own goal line.")
    down = serializers.IntegerField()
    to_go = serializers.IntegerField()


class DiceGameSummarySerializer(serializers.Serializer[DiceGame]):
    code = serializers.CharField()
    url = serializers.SerializerMethodField(help_text="The game's page, which is the link to share.")
    opponent = serializers.ChoiceField(Opponent.choices)
    own_dice = serializers.BooleanField()
    home = serializers.CharField(source="names.home", help_text="Red, who started the game.")
    away = serializers.CharField(source="names.away", help_text="Blue.")
    home_score = serializers.IntegerField()
    away_score = serializers.IntegerField()
    over = serializers.BooleanField()
    seat_is_open = serializers.BooleanField()
    your_sides = serializers.SerializerMethodField(help_text="The sides that you move: `home`, `away`, both or none.")
    started_at = serializers.DateTimeField()
    moved_at = serializers.DateTimeField()
    cleared_at = serializers.DateTimeField(allow_null=True, help_text="Null while an account holds a seat.")

    def get_url(self, game: DiceGame) -> str:
        return public_link(game.get_absolute_url(), self.context["request"])

    def get_your_sides(self, game: DiceGame) -> list[str]:
        return [place.value for place in Place if place in self.context["player"].sides_in(game)]


class DiceGameSerializer(DiceGameSummarySerializer):
    standing = serializers.SerializerMethodField(help_text="The game's status in words.")
    possession = serializers.IntegerField(source="state.possession")
    turn = serializers.SerializerMethodField(help_text="`home` or `away`; null once the game is over.")
    scrimmage = serializers.SerializerMethodField(help_text="Null unless a down is next.")
    next_move = serializers.IntegerField()
    calls = serializers.ListField(source="state.calls", child=serializers.CharField(), help_text="What is open now.")
    plays = serializers.SerializerMethodField()

    def get_standing(self, game: DiceGame) -> str:
        return describe_state(game.state, game.names)

    def get_turn(self, game: DiceGame) -> str | None:
        return None if game.over else game.state.turn.value

    @extend_schema_field(DiceScrimmageSerializer(allow_null=True))
    def get_scrimmage(self, game: DiceGame) -> Any:
        return DiceScrimmageSerializer(game.state.scrimmage).data if game.state.scrimmage else None

    @extend_schema_field(DicePlaySerializer(many=True))
    def get_plays(self, game: DiceGame) -> list[dict[str, Any]]:
        names = game.names
        return [
            {
                "move": number,
                "side": play.side.value,
                "call": play.move.call.value,
                "dice": list(play.move.dice),
                "text": str(comment_on(play, names)),
                "home_score": play.after.home,
                "away_score": play.after.away,
            }
            for number, play in enumerate(game.plays, 1)
        ]


class DiceSeatedSerializer(DiceGameSerializer):
    key = serializers.SerializerMethodField(
        help_text="A guest's proof of the seat, to send as `X-Dice-Key`. Null if your account holds the seat."
    )

    def get_key(self, game: DiceGame) -> str | None:
        player = self.context["player"]
        return None if player.require_seat(game).user_id else str(player.key)


class DiceResultsSerializer(serializers.Serializer[Any]):
    wins = serializers.IntegerField()
    losses = serializers.IntegerField()
    ties = serializers.IntegerField()


class DiceRecordSerializer(serializers.Serializer[Any]):
    overall = DiceResultsSerializer()
    computer = DiceResultsSerializer()
    one_device = DiceResultsSerializer()
    two_devices = DiceResultsSerializer()
