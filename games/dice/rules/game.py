"""A whole game: the opening rolls, eight possessions and the score. A game is its list of moves."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from games.dice.rules import drive
from games.dice.rules.chart import FACES, POSSESSIONS, Dice
from games.dice.rules.drive import Call, CallResult, Scrimmage, Situation, SpecialPlay
from games.rules.scores import Place, Score
from league.rules.refusals import Refusal


class DicePhase(StrEnum):
    TOSS = "toss"
    KICK_OR_RECEIVE = "kick_or_receive"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Move:
    call: Call
    dice: Dice = ()


@dataclass(frozen=True, slots=True)
class DiceState:
    phase: DicePhase = DicePhase.TOSS
    #: Who moves next. Once play has begun, that is always the offense.
    turn: Place = Place.HOME
    possession: int = 1
    situation: Situation = SpecialPlay.RETURN
    home: int = 0
    away: int = 0
    #: The home side's opening roll, until the away side has rolled too.
    roll_to_beat: int | None = None

    @property
    def over(self) -> bool:
        return self.phase is DicePhase.OVER

    @property
    def quarter(self) -> int:
        return quarter_of(self.possession)

    @property
    def scrimmage(self) -> Scrimmage | None:
        """None unless a down is next."""
        return self.situation if isinstance(self.situation, Scrimmage) and not self.over else None

    @property
    def lead(self) -> int:
        """By how much the side to move is ahead."""
        return self.points(self.turn) - self.points(self.turn.other)

    @property
    def winner(self) -> Place | None:
        """None for a tie, and until the game is over."""
        return Score(self.home, self.away).leader if self.over else None

    @property
    def calls(self) -> tuple[Call, ...]:
        """What the side to move may do."""
        if self.phase is DicePhase.PLAYING:
            return drive.open_calls(self.situation)
        return {DicePhase.TOSS: (Call.TOSS,), DicePhase.KICK_OR_RECEIVE: (Call.RECEIVE, Call.KICK_OFF)}.get(
            self.phase, ()
        )

    def points(self, side: Place) -> int:
        return self.home if side is Place.HOME else self.away


@dataclass(frozen=True, slots=True)
class Play:
    """A move with what it did. Moves before the opening kick have no result."""

    before: DiceState
    move: Move
    after: DiceState
    result: CallResult | None = None

    @property
    def side(self) -> Place:
        return self.before.turn


def quarter_of(possession: int) -> int:
    return (possession + 1) // 2


def roll(call: Call, chance: Random) -> Move:
    return Move(call, tuple(chance.choice(FACES) for _ in range(call.dice)))


def play(state: DiceState, move: Move) -> Play:
    _check(state, move)
    if move.call is Call.TOSS:
        return Play(state, move, _after_toss(state, sum(move.dice)))
    if state.phase is DicePhase.KICK_OR_RECEIVE:
        receiver = state.turn if move.call is Call.RECEIVE else state.turn.other
        return Play(state, move, DiceState(DicePhase.PLAYING, receiver))
    result = drive.resolve(state.situation, move.call, move.dice)
    return Play(state, move, _after_result(state, result), result)


def replay(moves: Iterable[Move]) -> list[Play]:
    plays: list[Play] = []
    for move in moves:
        plays.append(play(state_after(plays), move))
    return plays


def state_after(plays: list[Play]) -> DiceState:
    return plays[-1].after if plays else DiceState()


def _check(state: DiceState, move: Move) -> None:
    if state.over:
        raise Refusal("The game is over.")
    if move.call not in state.calls:
        raise Refusal(f"You cannot make that call now. Choose from: {', '.join(state.calls)}.", field="call")
    if len(move.dice) != move.call.dice:
        raise Refusal(f"That call takes {('no dice', 'one die', 'two dice')[move.call.dice]}.", field="dice")
    if any(die not in FACES for die in move.dice):
        raise Refusal("A die shows a number from 1 to 6.", field="dice")


def _after_toss(state: DiceState, total: int) -> DiceState:
    if state.roll_to_beat is None:
        return DiceState(turn=Place.AWAY, roll_to_beat=total)
    if total == state.roll_to_beat:
        return DiceState()
    return DiceState(DicePhase.KICK_OR_RECEIVE, Place.AWAY if total > state.roll_to_beat else Place.HOME)


def _after_result(state: DiceState, result: CallResult) -> DiceState:
    scorer = state.turn if result.points > 0 else state.turn.other
    if scorer is Place.HOME:
        state = replace(state, home=state.home + abs(result.points), situation=result.then)
    else:
        state = replace(state, away=state.away + abs(result.points), situation=result.then)
    if not result.ends_possession:
        return state
    if state.possession == POSSESSIONS:
        return replace(state, phase=DicePhase.OVER)
    return replace(state, possession=state.possession + 1, turn=state.turn.other)
