"""A bracket as a page draws it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django import template

from games.models.games import Game
from games.templatetags.games import game_card
from league.models.teams import Team
from standings.championship.rules.bracket import (
    THIRD_PLACE,
    Bracket,
    BracketTeam,
    Gap,
    Match,
    MatchState,
    Slot,
    round_name,
)
from standings.championship.selectors.bracket import Playoffs

register = template.Library()

#: As many rounds as fit side by side on a laptop or a sheet of paper. A larger bracket is drawn in parts.
_ROUNDS_IN_A_PART = 4
_ROUNDS_WITH_ROOM = 3


@dataclass(frozen=True)
class SheetLine:
    #: Shown where there is no team.
    label: str = ""
    seed: int | None = None
    team: Team | None = None
    points: str = ""
    won: bool = False
    lost: bool = False


@dataclass(frozen=True)
class SheetMatch:
    number: int | None
    lines: list[SheetLine]
    game: Game | None
    notes: list[str]
    tone: str


@dataclass(frozen=True)
class SheetRound:
    name: str
    matches: list[SheetMatch]

    @property
    def byes(self) -> list[SheetLine]:
        return sorted((match.lines[0] for match in self.matches if not match.number), key=lambda line: line.seed or 0)


@dataclass(frozen=True)
class SheetPart:
    name: str
    rounds: list[SheetRound]
    #: Whether its rounds stand side by side on a wide page.
    is_tree: bool = True
    #: The third-place game, where the tree is tall enough to leave room for it under the final.
    under_the_final: SheetRound | None = None


@dataclass(frozen=True)
class GameGroup:
    #: Empty for games outside the bracket.
    name: str
    games: list[Game]


@register.filter
def by_bracket_round(games: Sequence[Game]) -> list[GameGroup]:
    """In playing order, after any games that are not in the bracket."""
    rounds: dict[int, list[Game]] = {}
    for game in games:
        rounds.setdefault(game.bracket_game.round if hasattr(game, "bracket_game") else 0, []).append(game)
    in_order = sorted(rounds, key=lambda round_: (round_ > 0, -round_))
    return [GameGroup(round_name(round_, whole=True) if round_ else "", rounds[round_]) for round_ in in_order]


@register.filter
def unfinished_first(groups: Sequence[GameGroup]) -> list[GameGroup]:
    """The rounds still being played, then the rest from the latest back."""
    unfinished = [group for group in groups if not all(game.result for game in group.games)]
    return unfinished + [group for group in reversed(groups) if group not in unfinished]


@register.simple_tag
def bracket_sheet(
    bracket: Bracket, teams: Sequence[Team | None], playoffs: Playoffs | None, reseed: bool
) -> list[SheetPart]:
    """`teams` are in the order of their seeds. A projected bracket has no `playoffs`."""

    def drawn(matches: Sequence[Match]) -> SheetRound:
        return SheetRound(round_name(matches[0].round, whole=True), [_match(m, teams, playoffs) for m in matches])

    rounds = [drawn(matches) for matches in bracket.rounds]
    if len(rounds) <= _ROUNDS_IN_A_PART or reseed:
        parts = [SheetPart("", rounds, is_tree=len(rounds) <= _ROUNDS_IN_A_PART)]
    else:
        parts = [*_split(rounds[:_ROUNDS_IN_A_PART]), SheetPart("The title", rounds[_ROUNDS_IN_A_PART:])]
    if bracket.third_place is None:
        return parts
    third_place = drawn([bracket.third_place])
    if _ROUNDS_WITH_ROOM <= len(rounds) <= _ROUNDS_IN_A_PART:
        return [replace(parts[0], under_the_final=third_place)]
    return [*parts, SheetPart("", [third_place])]


def _split(rounds: list[SheetRound]) -> list[SheetPart]:
    """One part for each match of the last of these rounds, with all that leads to it."""
    names = [f"Section {letter}" for letter in "ABCD"[: len(rounds[-1].matches)]]

    def share(round_: SheetRound, part: int) -> SheetRound:
        size = len(round_.matches) // len(names)
        return SheetRound(round_.name, round_.matches[part * size : (part + 1) * size])

    return [SheetPart(name, [share(round_, part) for round_ in rounds]) for part, name in enumerate(names)]


def _match(match: Match, teams: Sequence[Team | None], playoffs: Playoffs | None) -> SheetMatch:
    game = playoffs.game_of(match) if playoffs else None
    card = game_card(game) if game else None
    points = {side.team: side.points for side in card.sides} if card else {}
    lines = [
        _line(match, line, teams, points) if isinstance(line, BracketTeam) else SheetLine(_gap(match, line, source))
        for line, source in zip(match.lines, match.fed_by, strict=True)
    ]
    notes = [note for note in card.notes if note != card.stage] if card else []
    if playoffs and playoffs.voids_of(match):
        notes.insert(0, "Replay")
    return SheetMatch(match.number, lines, game, notes, card.tone if card else "")


def _line(
    match: Match, entrant: BracketTeam, teams: Sequence[Team | None], points: dict[Team | None, str]
) -> SheetLine:
    team = teams[entrant.seed - 1]
    won = match.state is MatchState.DECIDED and match.winner == entrant
    lost = match.settled and match.winner != entrant
    return SheetLine("Tied teams", entrant.seed, team, points.get(team, ""), won, lost)


def _gap(match: Match, line: Slot, source: int | None) -> str:
    if line is Gap.NOBODY:
        return "No team" if match.state is MatchState.EMPTY else "Bye"
    if source is None:
        return "To be decided"
    return f"{'Loser' if match.round == THIRD_PLACE else 'Winner'} of game {source}"
