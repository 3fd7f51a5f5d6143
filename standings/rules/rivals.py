"""One coach's games against each of the others, across seasons."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from standings.rules.head_to_head import Record
from standings.rules.records import Appearance


@dataclass(frozen=True, slots=True)
class Rivalry:
    coach: int
    record: Record
    points_for: int
    points_against: int
    latest: Appearance


def rivalries(games: Iterable[Appearance], coach_of: Mapping[int, int]) -> list[Rivalry]:
    """From a coach's games in order of play, and the coach of each opposing team. The most-met rival comes first."""
    against: dict[int, list[Appearance]] = {}
    for game in games:
        against.setdefault(coach_of[game.opponent], []).append(game)
    rivals = [
        Rivalry(coach, record_in(met), sum(game.scored for game in met), sum(game.allowed for game in met), met[-1])
        for coach, met in against.items()
    ]
    return sorted(rivals, key=lambda rival: (-rival.record.games, -rival.record.wins))


def record_in(games: Iterable[Appearance]) -> Record:
    return Record.of("".join(game.letter for game in games))
