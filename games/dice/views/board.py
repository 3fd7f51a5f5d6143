"""The peg board at one moment of a game, as one person sees it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from games.dice.models import DiceGame, Seat
from games.dice.rules.chart import DOWNS, QUARTERS
from games.dice.rules.commentary import big_moment, call_hint, call_name, describe_state
from games.dice.rules.drive import Call
from games.dice.rules.game import DicePhase, DiceState, state_after
from games.dice.rules.solver import solution
from games.dice.selectors.players import DicePlayer
from games.dice.views.chart import Chart, chart_of
from games.dice.views.field import FieldDrawing, field_of
from games.dice.views.odds import Chance, chances_of
from games.dice.views.play_by_play import DescribedPlay, Drive, describe_plays, drives_of
from games.rules.scores import Place


class Mode(StrEnum):
    #: The game as it stands.
    LIVE = "live"
    #: One of the moves that lead up to that. The page's script soon asks for the next.
    CATCHING_UP = "catching-up"
    #: An earlier move, which stays until the person moves on.
    REPLAY = "replay"


@dataclass(frozen=True)
class Button:
    call: Call
    name: str
    hint: str


@dataclass(frozen=True)
class BoardSide:
    place: Place
    name: str
    points: int
    to_move: bool


@dataclass
class PegBoard:
    game: DiceGame
    player: DicePlayer
    #: How many moves have been made on it.
    shown: int
    mode: Mode = Mode.LIVE

    downs = range(1, DOWNS + 1)
    quarters = range(1, QUARTERS + 1)

    @cached_property
    def state(self) -> DiceState:
        return state_after(self.game.plays[: self.shown])

    @cached_property
    def described(self) -> list[DescribedPlay]:
        return describe_plays(self.game.plays[: self.shown], self.game.names)

    @property
    def last(self) -> DescribedPlay | None:
        return self.described[-1] if self.described else None

    @property
    def seat(self) -> Seat | None:
        return self.player.seat_in(self.game)

    @property
    def away_seat(self) -> Seat:
        return self.game.seat(Place.AWAY)

    @property
    def mover(self) -> str:
        return self.game.names[self.state.turn]

    @property
    def standing(self) -> str:
        return describe_state(self.state, self.game.names)

    @property
    def sides(self) -> list[BoardSide]:
        state = self.state
        return [
            BoardSide(place, name, state.points(place), place is state.turn and not state.over)
            for place, name in self.game.names.items()
        ]

    @property
    def down(self) -> int | None:
        return self.state.scrimmage.down if self.state.scrimmage else None

    @property
    def banner(self) -> str:
        if self.state.over:
            return "Final"
        return big_moment(self.last.play) if self.last else ""

    @property
    def field(self) -> FieldDrawing:
        before = (each.play.before for each in self.described)
        this_drive = [state for state in before if state.possession == self.state.possession]
        spots = [state.scrimmage.ball for state in this_drive if state.scrimmage]
        return field_of(self.state, drive_start=spots[0] if spots else None)

    @property
    def chart(self) -> Chart:
        return chart_of(self.last.play.move if self.last else None)

    @property
    def drives(self) -> list[Drive]:
        return drives_of(self.described)

    @property
    def chances(self) -> list[Chance]:
        if self.state.phase in (DicePhase.TOSS, DicePhase.OVER):
            return []
        return chances_of(solution().odds_in(self.state), self.state.situation)

    @cached_property
    def buttons(self) -> list[Button]:
        if self.mode is not Mode.LIVE or self.state.turn not in self.player.sides_in(self.game):
            return []
        situation = self.state.situation
        return [Button(call, call_name(call, situation), call_hint(call, situation)) for call in self.state.calls]

    @property
    def asks_for_dice(self) -> bool:
        return self.game.own_dice and any(button.call.dice for button in self.buttons)

    @property
    def missed(self) -> list[DescribedPlay]:
        """The player's last move and every move since, if any came after it. The board shows only the latest."""
        sides = self.player.sides_in(self.game)
        own = [each.number for each in self.described if each.play.side in sides]
        return self.described[own[-1] - 1 :] if own and own[-1] < self.shown and self.mode is Mode.LIVE else []

    @property
    def polls(self) -> bool:
        """Whether someone on another device may be the next to change the board."""
        if self.mode is not Mode.LIVE or self.state.over:
            return False
        return not self.buttons or self.game.seat_is_open


def live_board(game: DiceGame, player: DicePlayer) -> PegBoard:
    return PegBoard(game, player, len(game.moves))


def board_at(game: DiceGame, player: DicePlayer, shown: int, mode: Mode) -> PegBoard:
    """The board after `shown` moves, or the live board if the game has no later move."""
    return PegBoard(game, player, shown, mode) if shown < len(game.moves) else live_board(game, player)
