"""The rules for a roster as a whole, and the check that a coach can run at home."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from equipment.rules.figures import figure_bounds, judge_listing
from equipment.rules.findings import Finding, Verdict, judge_readings, overall
from equipment.rules.limits import Limits
from equipment.rules.measures import MEASURES
from equipment.rules.uniforms import SHADE_OF_SIDE, needs_uniform, normalize_color
from league.rules.players import PlayerDetails, PlayerKind, SideOfBall, shared_numbers

ROSTER_RULES = {
    "size": "the cap on regular figures",
    "stationary_defenders": "the cap on stationary defenders",
    "stationary_quarterbacks": "the cap on stationary quarterbacks",
    "uniforms": "the rule of one uniform per side",
}
_SHORT_LABELS = {
    "size": "regular",
    "stationary_defenders": "stationary D",
    "stationary_quarterbacks": "stationary QB",
    "specialists": "pass and kick",
}


@dataclass(frozen=True, slots=True)
class RosterCount:
    rule: str
    label: str
    players: tuple[PlayerDetails, ...]
    cap: int | None

    @property
    def short_label(self) -> str:
        return _SHORT_LABELS[self.rule]

    @property
    def count(self) -> int:
        return len(self.players)

    @property
    def over(self) -> int:
        return 0 if self.cap is None else max(0, self.count - self.cap)


@dataclass(frozen=True, slots=True)
class RosterFault:
    rule: str
    message: str
    players: tuple[PlayerDetails, ...]


@dataclass(frozen=True, slots=True)
class PlayerCheck:
    player: PlayerDetails
    findings: tuple[Finding, ...]

    @property
    def verdict(self) -> Verdict:
        return overall(self.findings)

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.failed]

    @property
    def missing(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.verdict is Verdict.INCOMPLETE]


@dataclass(frozen=True, slots=True)
class RosterCheck:
    players: tuple[PlayerCheck, ...]
    counts: tuple[RosterCount, ...]
    faults: tuple[RosterFault, ...]
    warnings: tuple[str, ...]

    @property
    def passed(self) -> bool:
        everyone = all(player.verdict is Verdict.PASS for player in self.players)
        return bool(self.players) and everyone and not self.faults

    @property
    def failures(self) -> list[str]:
        of_players = [finding.message for player in self.players for finding in player.failures]
        return [fault.message for fault in self.faults] + of_players

    @property
    def unmeasured(self) -> list[PlayerCheck]:
        return [player for player in self.players if player.missing]


def check_roster(players: Sequence[PlayerDetails], limits: Limits) -> RosterCheck:
    """Judge a roster by what its coach wrote down. This is only advice: it approves nothing."""
    shared = shared_numbers(players)
    return RosterCheck(
        players=tuple(_check_player(player, limits, shared=player.number in shared) for player in players),
        counts=counts(players, limits),
        faults=roster_faults(players, limits),
        warnings=(*roster_warnings(players, limits), *likely_typos(players)),
    )


def counts(players: Sequence[PlayerDetails], limits: Limits) -> tuple[RosterCount, ...]:
    def those(kind: PlayerKind, side: SideOfBall | None = None) -> tuple[PlayerDetails, ...]:
        return tuple(player for player in players if player.kind is kind and side in (None, player.side))

    defenders = those(PlayerKind.STATIONARY, SideOfBall.DEFENSE)
    quarterbacks = those(PlayerKind.STATIONARY, SideOfBall.OFFENSE)
    return (
        RosterCount("size", "Regular figures", those(PlayerKind.REGULAR), limits.regulars),
        RosterCount("stationary_defenders", "Stationary defenders", defenders, limits.stationary_defenders),
        RosterCount("stationary_quarterbacks", "Stationary quarterbacks", quarterbacks, limits.stationary_quarterbacks),
        RosterCount("specialists", "Passers and kickers", those(PlayerKind.PASSER) + those(PlayerKind.KICKER), None),
    )


def roster_faults(players: Sequence[PlayerDetails], limits: Limits) -> tuple[RosterFault, ...]:
    faults = [
        RosterFault(
            tally.rule, f"{tally.label}: {tally.count}, {tally.over} over the cap of {tally.cap}.", tally.players
        )
        for tally in counts(players, limits)
        if tally.over
    ]
    sentences = []
    in_mixed_uniforms: list[PlayerDetails] = []
    for side in SHADE_OF_SIDE:
        dressed = [player for player in players if player.side is side and needs_uniform(player, limits)]
        colors = Counter(name for player in dressed if (name := normalize_color(player.jersey)))
        if len(colors) > 1:
            worn = ", ".join(f"{count} in {name}" for name, count in colors.most_common())
            sentences.append(f"The {side} wears one uniform, but has {worn}.")
            in_mixed_uniforms += dressed
    if sentences:
        faults.append(RosterFault("uniforms", " ".join(sentences), tuple(in_mixed_uniforms)))
    return tuple(faults)


def roster_warnings(players: Sequence[PlayerDetails], limits: Limits) -> list[str]:
    used = Counter((player.side, player.label) for player in players)
    warnings = [
        f"{label} is used {'twice' if times == 2 else f'{times} times'} on {side.label.lower()}."
        for (side, label), times in used.items()
        if times > 1
    ]
    for side in (SideOfBall.OFFENSE, SideOfBall.DEFENSE):
        lined_up = sum(player.side is side and not player.kind.is_specialist for player in players)
        if limits.players_a_side is not None and lined_up < limits.players_a_side:
            warnings.append(f"The {side} has {lined_up} of the {limits.players_a_side} players that a side needs.")
    return warnings


def _check_player(player: PlayerDetails, limits: Limits, *, shared: bool) -> PlayerCheck:
    measured = judge_readings(player.label_for(shared=shared), figure_bounds(player.kind, limits), player.measurements)
    return PlayerCheck(player, (*judge_listing(player, limits, {}), *measured))


def likely_typos(players: Sequence[PlayerDetails]) -> list[str]:
    shared = shared_numbers(players)
    return [
        f"{player.label_for(shared=player.number in shared)}: {question}"
        for player in players
        for key, value in player.measurements.items()
        if (question := MEASURES[key].question(value))
    ]
