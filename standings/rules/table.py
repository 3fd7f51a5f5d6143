"""The standings: ranks, seeds and the reason for each."""

from dataclasses import dataclass
from enum import StrEnum

from standings.rules.explanations import Explanation, explain_tied, explain_untied
from standings.rules.head_to_head import HeadToHead
from standings.rules.ledger import Ledger, LedgerTeam, RecordedDraw
from standings.rules.ranking import Placing, Step, rank_teams
from standings.rules.settings import TableSettings
from standings.rules.tally import Tally, tally_season
from standings.rules.wording import ordinal


class Qualifying(StrEnum):
    """Which side of the cut line a team is on right now."""

    IN = "in"
    OUT = "out"
    #: It shares a rank across the line, and the committee has not broken the tie.
    UNDECIDED = "undecided"


@dataclass(frozen=True, slots=True)
class Tie:
    """Teams that no tiebreaker separates, leaving out any that withdrew."""

    teams: tuple[LedgerTeam, ...]
    rank: int
    points: int
    #: The first of the places in the seeding order that these teams take up.
    first_place: int
    draw: RecordedDraw | None

    def needs_draw(self, qualifiers: int) -> bool:
        return self.draw is None and self.first_place <= qualifiers


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    tally: Tally
    #: Its places in the seeding order, which continues below the cut line: usually one, several in an unbroken tie,
    #: and none for a team that withdrew.
    places: range
    #: None below the cut line, for a team that withdrew, and in an unbroken tie.
    seed: int | None
    qualifying: Qualifying
    explanation: str
    gist: str
    steps: tuple[Step, ...]
    shares_rank: bool
    tie: Tie | None

    @property
    def team(self) -> LedgerTeam:
        return self.tally.team


@dataclass(frozen=True, slots=True)
class Table:
    rows: tuple[Row, ...]
    ties: tuple[Tie, ...]
    lapsed_draws: tuple[RecordedDraw, ...]
    settings: TableSettings
    tallies: dict[int, Tally]
    meetings: HeadToHead


def compute_table(ledger: Ledger) -> Table:
    tallies = tally_season(ledger)
    meetings = HeadToHead(ledger.settings)
    by_points = rank_teams(tallies.values(), ledger.settings, meetings)
    groups = [tuple(tally for placing in placings for tally in placing.teams) for placings in by_points]
    draws = {(frozenset(draw.order), draw.points): draw for draw in ledger.draws}
    rows: list[Row] = []
    ties: list[Tie] = []
    next_place = 1
    for at, placings in enumerate(by_points):
        for index, placing in enumerate(placings):
            rank = len(rows) + 1
            tie = _find_tie(placing, rank, next_place, draws)
            ties.extend([tie] if tie else [])
            for tally, places in _seeding(placing, tie, next_place):
                if len(groups[at]) == 1:
                    reason = explain_untied(tally, groups, at)
                else:
                    reason = explain_tied(tally, groups[at], placings, index, rank, meetings)
                rows.append(_row(rank, tally, places, reason, placing, tie, ledger.settings.qualifiers))
            next_place += sum(not tally.team.withdrawn for tally in placing.teams)
    in_effect = {tie.draw for tie in ties}
    lapsed = tuple(draw for draw in draws.values() if draw not in in_effect)
    return Table(tuple(rows), tuple(ties), lapsed, ledger.settings, tallies, meetings)


def compute_ranks(ledger: Ledger) -> dict[int, int]:
    """Each team's rank alone, for when no seed or reason is wanted."""
    ranks: dict[int, int] = {}
    for placings in rank_teams(tally_season(ledger).values(), ledger.settings, HeadToHead(ledger.settings)):
        for placing in placings:
            ranks.update(dict.fromkeys((tally.team.id for tally in placing.teams), len(ranks) + 1))
    return ranks


def _find_tie(
    placing: Placing, rank: int, first_place: int, draws: dict[tuple[frozenset[int], int], RecordedDraw]
) -> Tie | None:
    teams = tuple(tally.team for tally in placing.teams if not tally.team.withdrawn)
    if len(teams) < 2:
        return None
    points = placing.teams[0].points
    return Tie(teams, rank, points, first_place, draws.get((frozenset(team.id for team in teams), points)))


def _seeding(placing: Placing, tie: Tie | None, first_place: int) -> list[tuple[Tally, range]]:
    """A placing's teams as they are listed, each with its places in the seeding order."""
    in_line = {tally.team.id: tally for tally in placing.teams if not tally.team.withdrawn}
    if tie and tie.draw:
        seeded = [(in_line[team], range(at, at + 1)) for at, team in enumerate(tie.draw.order, first_place)]
    else:
        seeded = [(tally, range(first_place, first_place + len(in_line))) for tally in in_line.values()]
    return seeded + [(tally, range(0)) for tally in placing.teams if tally.team.withdrawn]


def _row(rank: int, tally: Tally, places: range, why: Explanation, placing: Placing, tie: Tie | None, cut: int) -> Row:
    if not places or places[0] > cut:
        qualifying = Qualifying.OUT
    else:
        qualifying = Qualifying.IN if places[-1] <= cut else Qualifying.UNDECIDED
    reason, gist = why
    if tally.team.withdrawn:
        reason, tie = f"{reason} Withdrew, so it gets no playoff seed.", None
    elif tie and tie.draw:
        reason += f" A {tie.draw.method} put it {ordinal(places[0] - tie.first_place + 1)} among them for seeding."
        gist = f"Tied for {ordinal(rank)}, order set by {tie.draw.method}"
    seed = places[0] if len(places) == 1 and qualifying is Qualifying.IN else None
    return Row(rank, tally, places, seed, qualifying, reason, gist, placing.steps, len(placing.teams) > 1, tie)
