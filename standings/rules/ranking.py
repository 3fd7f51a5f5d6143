"""Putting teams in order: by points, then by the tiebreakers, a whole tied group at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from operator import attrgetter

from standings.rules.head_to_head import HeadToHead
from standings.rules.settings import TableSettings, TieBreaker
from standings.rules.tally import Tally

Figure = int | Fraction
Group = tuple[Tally, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """One tiebreaker, tried on one group of tied teams."""

    breaker: TieBreaker
    group: Group
    figures: Mapping[Tally, Figure]
    #: The groups that this step splits the teams into, best first. One part means that they are all still tied.
    parts: tuple[Group, ...]
    #: Head-to-head where not every pair has met: the figures are then sweeps, not points per game.
    by_sweep: bool = False

    @property
    def split(self) -> bool:
        return len(self.parts) > 1


@dataclass(frozen=True, slots=True, eq=False)
class Placing:
    """One team, or several that no tiebreaker separates."""

    teams: Group
    steps: tuple[Step, ...]
    #: The step on which it trails the placing just above. None for the best placing at its points total.
    behind_by: Step | None


def rank_teams(tallies: Iterable[Tally], settings: TableSettings, meetings: HeadToHead) -> list[list[Placing]]:
    """One list of placings for each points total, highest total first and best placing first."""
    # Sorting by name only sets the order in which teams that share a rank are listed.
    listed = sorted(tallies, key=lambda tally: (tally.team.name.casefold(), tally.team.name))
    groups = _partition({tally: tally.points for tally in listed})
    return [_break_tie(tied, settings, meetings) for tied in groups]


def _break_tie(tied: Group, settings: TableSettings, meetings: HeadToHead) -> list[Placing]:
    settled = []
    waiting = [Placing(tied, (), None)]
    while waiting:
        placing = waiting.pop()
        tried = _try_steps(placing.teams, settings, meetings)
        steps = placing.steps + tried
        if tried and tried[-1].split:
            # Each smaller group starts over from the first tiebreaker.
            best, *rest = tried[-1].parts
            waiting.extend(Placing(part, steps, tried[-1]) for part in reversed(rest))
            waiting.append(Placing(best, steps, placing.behind_by))
        else:
            settled.append(Placing(placing.teams, steps, placing.behind_by))
    return settled


def _try_steps(group: Group, settings: TableSettings, meetings: HeadToHead) -> tuple[Step, ...]:
    """The tiebreakers in order, up to the first that splits the group."""
    if len(group) == 1:
        return ()
    steps = []
    for breaker in settings.tie_breakers:
        steps.append(_try_step(breaker, group, meetings))
        if steps[-1].split:
            break
    return tuple(steps)


def _try_step(breaker: TieBreaker, group: Group, meetings: HeadToHead) -> Step:
    figures: dict[Tally, Figure]
    if breaker is not TieBreaker.HEAD_TO_HEAD:
        # Every other tiebreaker is named after the total in `Tally` that it compares.
        total = attrgetter(breaker.value)
        figures = {tally: total(tally) for tally in group}
        return Step(breaker, group, figures, _partition(figures, lowest_first=breaker is TieBreaker.POINTS_AGAINST))
    all_met = all(meetings.met_all(tally, group) for tally in group)
    measure = meetings.points_per_game if all_met else meetings.sweep
    figures = {tally: measure(tally, group) for tally in group}
    return Step(breaker, group, figures, _partition(figures), by_sweep=not all_met)


def _partition(figures: Mapping[Tally, Figure], *, lowest_first: bool = False) -> tuple[Group, ...]:
    parts: dict[Figure, list[Tally]] = {}
    for tally, figure in figures.items():
        parts.setdefault(figure, []).append(tally)
    return tuple(tuple(parts[figure]) for figure in sorted(parts, reverse=not lowest_first))
