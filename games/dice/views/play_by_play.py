"""The plays of a game, described drive by drive."""

from dataclasses import dataclass
from itertools import groupby

from games.dice.rules.commentary import ORDINALS, Comment, Names, big_moment, comment_on
from games.dice.rules.game import DicePhase, DiceState, Play
from games.rules.scores import Place


@dataclass(frozen=True)
class DescribedPlay:
    number: int
    play: Play
    player: str
    comment: Comment


@dataclass(frozen=True)
class Drive:
    #: 0 for the opening rolls.
    possession: int
    side: Place | None
    title: str
    ending: str
    after: DiceState
    plays: list[DescribedPlay]


def describe_plays(plays: list[Play], names: Names) -> list[DescribedPlay]:
    return [
        DescribedPlay(number, play, names[play.side], comment_on(play, names)) for number, play in enumerate(plays, 1)
    ]


def drives_of(described: list[DescribedPlay]) -> list[Drive]:
    return [_drive(possession, list(plays)) for possession, plays in groupby(described, _possession)]


def _possession(described: DescribedPlay) -> int:
    return described.play.before.possession if described.play.before.phase is DicePhase.PLAYING else 0


def _drive(possession: int, plays: list[DescribedPlay]) -> Drive:
    first, after = plays[0], plays[-1].play.after
    if not possession:
        return Drive(possession, None, "Opening rolls", "", after, plays)
    ending = next(filter(None, (big_moment(each.play) for each in plays)), "")
    title = f"{first.player}, {ORDINALS[first.play.before.quarter]} quarter"
    return Drive(possession, first.play.side, title, ending, after, plays)
