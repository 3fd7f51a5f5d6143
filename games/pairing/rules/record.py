"""What the season so far means for the next pairings."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date

from games.pairing.rules.terms import BYE, History, Pair, pair_of


@dataclass(frozen=True, slots=True)
class PastGame:
    """A game already played or scheduled, outside the rounds that are being paired."""

    home: int
    away: int
    day: date | None = None
    today: bool = False
    board: int | None = None
    wave: int = 1
    #: False for an exhibition, which counts as a meeting only on the day that it is played.
    regular: bool = True
    in_round: bool = True


@dataclass(frozen=True, slots=True)
class PastBye:
    key: int
    #: False for a game against a guest, which is a bye in the season's count but is not sitting out.
    sat_out_today: bool = False
    made_up: bool = False


@dataclass(frozen=True, slots=True)
class SeasonSoFar:
    history: History = field(default_factory=History)
    last_meeting: dict[Pair, PastGame] = field(default_factory=dict)
    #: Home games minus away games.
    home_balance: Counter[int] = field(default_factory=Counter)
    #: Games by team and board.
    board_use: Counter[tuple[int, int]] = field(default_factory=Counter)
    #: Waves that each coach has waited for a board today.
    waits: Counter[int] = field(default_factory=Counter)
    #: Today's games in no round. They are played last, so a cap on games drops them first.
    after_the_rounds: Counter[int] = field(default_factory=Counter)

    @classmethod
    def of(cls, games: Sequence[PastGame], byes: Collection[PastBye] = ()) -> "SeasonSoFar":
        """The games come in order of play."""
        record = cls()
        for game in games:
            record._add(game)
        record.history.byes.update(bye.key for bye in byes if not bye.made_up)
        record.history.today.update((BYE, bye.key) for bye in byes if bye.sat_out_today)
        return record

    def _add(self, game: PastGame) -> None:
        pair = pair_of(game.home, game.away)
        if game.board is not None:
            self.board_use.update((key, game.board) for key in pair)
        if game.today:
            self.history.today[pair] += 1
            self.waits.update(dict.fromkeys(pair, game.wave - 1))
        if game.regular or game.today:
            self.history.meetings[pair] += 1
            self.last_meeting[pair] = game
        if game.regular:
            self.history.games.update(pair)
            self.after_the_rounds.update(pair if game.today and not game.in_round else ())
            self.home_balance.update({game.home: 1, game.away: -1})
