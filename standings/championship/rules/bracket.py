"""A single-elimination bracket, always recomputed from its seeds and results.

A round is known by the number of places in it, so the final is 2 and the semifinals are 4 however many qualify.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from itertools import count

FEWEST_QUALIFIERS = 2
MOST_QUALIFIERS = 64

FINAL = 2
THIRD_PLACE = 3
SEMI_FINALS = 4
QUARTER_FINALS = 8


@dataclass(frozen=True, slots=True, order=True)
class BracketTeam:
    seed: int
    team: int


class Gap(Enum):
    """A line of the bracket with no team on it."""

    NOBODY = "nobody"
    NOT_YET_KNOWN = "not yet known"


Slot = BracketTeam | Gap


@dataclass(frozen=True, slots=True)
class Meeting:
    """Two teams in one round. Results are keyed by it, so a result survives a change of seeds if they still meet."""

    round: int
    teams: frozenset[int]


#: The winning team of each meeting that has been settled; None after a double forfeit.
Results = Mapping[Meeting, int | None]


@dataclass(frozen=True, slots=True)
class Format:
    reseed: bool = False
    third_place: bool = False


class MatchState(StrEnum):
    WAITING = "waiting"
    READY = "ready"
    DECIDED = "decided"
    BYE = "bye"
    DOUBLE_FORFEIT = "double-forfeit"
    EMPTY = "empty"


@dataclass(frozen=True, slots=True)
class Match:
    round: int
    #: Its number on the sheet. First-round byes have none.
    number: int | None
    lines: tuple[Slot, Slot]
    state: MatchState
    winner: Slot
    loser: Slot
    #: The numbers of the matches that fill its two lines, unless the round is reseeded.
    fed_by: tuple[int | None, int | None] = (None, None)

    @property
    def entrants(self) -> list[BracketTeam]:
        """The higher seed, who is at home, comes first."""
        return sorted(line for line in self.lines if isinstance(line, BracketTeam))

    @property
    def meeting(self) -> Meeting | None:
        """None unless there are two teams to play it."""
        teams = frozenset(entrant.team for entrant in self.entrants)
        return Meeting(self.round, teams) if len(teams) == 2 else None

    @property
    def settled(self) -> bool:
        return self.state not in (MatchState.WAITING, MatchState.READY)


@dataclass(frozen=True, slots=True)
class Bracket:
    entrants: tuple[BracketTeam, ...]
    #: From the first round to the final, each from the top of the sheet down.
    rounds: tuple[tuple[Match, ...], ...]
    third_place: Match | None

    @property
    def final(self) -> Match:
        return self.rounds[-1][0]

    @property
    def matches(self) -> list[Match]:
        """In playing order, which puts the game for third place before the final."""
        earlier = [match for matches in self.rounds[:-1] for match in matches]
        return [*earlier, *([self.third_place] if self.third_place else []), self.final]


def round_name(round_: int, *, whole: bool = False) -> str:
    """What one game of a round is called or, with `whole`, the round itself."""
    plural = "s" if whole else ""
    names = {
        FINAL: "Final",
        THIRD_PLACE: "Third-place game",
        SEMI_FINALS: f"Semifinal{plural}",
        QUARTER_FINALS: f"Quarterfinal{plural}",
    }
    return names.get(round_, f"Round of {round_}")


def game_name(round_: int) -> str:
    """What a sentence calls one game of a round."""
    return round_name(round_).lower() if round_ <= QUARTER_FINALS else f"round-of-{round_} game"


def standard_order(places: int) -> list[int]:
    """Seeds from the top of the sheet down: 1, 8, 4, 5, 2, 7, 3, 6."""
    if places == 1:
        return [1]
    return [seed for higher in standard_order(places // 2) for seed in (higher, places + 1 - higher)]


def build_bracket(seeds: Sequence[int], format_: Format, results: Results) -> Bracket:
    """The bracket of the teams in `seeds`, top seed first. A result of a meeting that it lacks is ignored."""
    if not FEWEST_QUALIFIERS <= len(seeds) <= MOST_QUALIFIERS:
        raise ValueError(f"A bracket takes {FEWEST_QUALIFIERS} to {MOST_QUALIFIERS} teams, not {len(seeds)}.")
    if len(set(seeds)) != len(seeds):
        raise ValueError("A team can hold only one seed.")
    entrants = tuple(BracketTeam(seed, team) for seed, team in enumerate(seeds, start=1))
    numbers = count(1)
    rounds = [_first_round(entrants, results, numbers)]
    third_place = None
    while len(last := rounds[-1]) > 1:
        if last[0].round == SEMI_FINALS and format_.third_place and len(entrants) >= SEMI_FINALS:
            losers = (last[0].loser, last[1].loser)
            third_place = _match(THIRD_PLACE, next(numbers), losers, results, (last[0].number, last[1].number))
        if format_.reseed and len(last) > FINAL:
            rounds.append(_reseeded_round(entrants, rounds, results, numbers))
        else:
            rounds.append(_fixed_round(last, results, numbers))
    return Bracket(entrants, tuple(rounds), third_place)


def _first_round(entrants: Sequence[BracketTeam], results: Results, numbers: Iterator[int]) -> tuple[Match, ...]:
    places = 1 << (len(entrants) - 1).bit_length()
    return tuple(
        _match(places, None if Gap.NOBODY in lines else next(numbers), lines, results)
        for lines in _paired(entrants, places)
    )


def _fixed_round(last: Sequence[Match], results: Results, numbers: Iterator[int]) -> tuple[Match, ...]:
    return tuple(
        _match(len(last), next(numbers), (upper.winner, lower.winner), results, (upper.number, lower.number))
        for upper, lower in zip(last[::2], last[1::2], strict=True)
    )


def _reseeded_round(
    entrants: Sequence[BracketTeam], rounds: Sequence[Sequence[Match]], results: Results, numbers: Iterator[int]
) -> tuple[Match, ...]:
    """The highest seed left plays the lowest. A team is placed once every seed above it has advanced or lost."""
    advanced = {match.winner for match in rounds[-1]}
    out = {e for matches in rounds for match in matches if match.settled for e in match.entrants if e != match.winner}
    placed: list[BracketTeam] = []
    for entrant in entrants:
        if entrant in advanced:
            placed.append(entrant)
        elif entrant not in out:
            break
    # Double forfeits leave fewer teams than places, and the byes go to the top seeds as they did at the start.
    most_to_come = sum(match.winner is not Gap.NOBODY for match in rounds[-1])
    lines: list[Slot] = [*placed, *[Gap.NOT_YET_KNOWN] * (most_to_come - len(placed))]
    places = len(rounds[-1])
    return tuple(_match(places, next(numbers), pair, results) for pair in _paired(lines, places))


def _paired(best_first: Sequence[Slot], places: int) -> list[tuple[Slot, Slot]]:
    lines = [best_first[n - 1] if n <= len(best_first) else Gap.NOBODY for n in standard_order(places)]
    return list(zip(lines[::2], lines[1::2], strict=True))


def _match(
    round_: int,
    number: int | None,
    lines: tuple[Slot, Slot],
    results: Results,
    fed_by: tuple[int | None, int | None] = (None, None),
) -> Match:
    return Match(round_, number, lines, *_decide(round_, lines, results), fed_by)


def _decide(round_: int, lines: tuple[Slot, Slot], results: Results) -> tuple[MatchState, Slot, Slot]:
    """A match's state, its winner and its loser."""
    if Gap.NOT_YET_KNOWN in lines:
        return MatchState.WAITING, Gap.NOT_YET_KNOWN, Gap.NOT_YET_KNOWN
    present = [line for line in lines if isinstance(line, BracketTeam)]
    if len(present) < 2:
        return (MatchState.BYE, present[0], Gap.NOBODY) if present else (MatchState.EMPTY, Gap.NOBODY, Gap.NOBODY)
    first, second = present
    meeting = Meeting(round_, frozenset((first.team, second.team)))
    if meeting not in results:
        return MatchState.READY, Gap.NOT_YET_KNOWN, Gap.NOT_YET_KNOWN
    if results[meeting] is None:
        return MatchState.DOUBLE_FORFEIT, Gap.NOBODY, Gap.NOBODY
    return (
        (MatchState.DECIDED, first, second) if results[meeting] == first.team else (MatchState.DECIDED, second, first)
    )
