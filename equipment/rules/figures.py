"""Which limits and checks apply to a figure."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from equipment.rules.eye import EYE_CHECKS, EyeCheck
from equipment.rules.findings import Bound, CheckMethod, Finding, Verdict
from equipment.rules.limits import Limits
from equipment.rules.measures import MEASURES
from equipment.rules.uniforms import Shade, judge_jersey, needs_uniform
from league.rules.players import MEASUREMENTS, PlayerDetails, PlayerKind, SideOfBall

_EVERYONE = ("height_mm", "platform_length_mm", "platform_width_mm", "strip_mm")
_LINED_UP = (*_EVERYONE, "weight_g", "span_mm", "overhang_mm")
_MEASURED = {
    PlayerKind.REGULAR: _LINED_UP,
    PlayerKind.STATIONARY: _LINED_UP,
    PlayerKind.PASSER: (*_EVERYONE, "device_mm", "apex_mm"),
    PlayerKind.KICKER: _EVERYONE,
}
_ONLY_WHERE_GIVEN = ("device_mm", "strip_mm")
_EYE_CHECKS_FOR_ALL = ("paint", "footing", "metal", "added_weight", "base", "attachment")
_EYE_CHECKS_FOR = {
    PlayerKind.REGULAR: ("proportions",),
    PlayerKind.STATIONARY: ("proportions", "stationary_base"),
    PlayerKind.PASSER: ("passer_proportions", "device", "weight_under_base"),
    PlayerKind.KICKER: ("kicker_proportions", "device", "weight_under_base"),
}


@lru_cache(maxsize=256)
def figure_bounds(kind: PlayerKind, limits: Limits) -> tuple[Bound, ...]:
    most = {key: getattr(limits, key) for key in MEASUREMENTS if key in _MEASURED[kind]}
    if not kind.is_specialist:
        most["strip_mm"] = limits.regular_strip_mm
    return tuple(
        Bound(MEASURES[key], most=limit, optional=key in _ONLY_WHERE_GIVEN)
        for key, limit in most.items()
        if limit is not None
    )


def figure_eye_checks(player: PlayerDetails, limits: Limits) -> list[EyeCheck]:
    keys = [*_EYE_CHECKS_FOR_ALL, *_EYE_CHECKS_FOR[player.kind]]
    if not player.kind.is_specialist and limits.regular_strip_mm == 0:
        keys.append("no_strip")
    if player.kind is PlayerKind.STATIONARY and player.side is SideOfBall.OFFENSE:
        keys.append("pose")
    if needs_uniform(player, limits):
        keys.append("uniform")
    return [EYE_CHECKS[key] for key in keys if key not in limits.skipped_checks]


def roster_eye_checks(players: Iterable[PlayerDetails], limits: Limits) -> list[EyeCheck]:
    """Every check by eye that applies to someone on this roster."""
    in_use = {check.key for player in players for check in figure_eye_checks(player, limits)}
    return [check for check in EYE_CHECKS.values() if check.key in in_use]


def judge_listing(player: PlayerDetails, limits: Limits, shades: Mapping[str, Shade]) -> list[Finding]:
    """Judges what needs no measuring: the player's side and jersey, as the roster lists them."""
    if player.kind is PlayerKind.STATIONARY and player.side is SideOfBall.SPECIAL:
        message = f"{player.label} is stationary, so it has to be on offense (a quarterback) or on defense."
        return [Finding("side", "Side", Verdict.FAIL, CheckMethod.ROSTER, player.side, "offense or defense", message)]
    return [judge_jersey(player, limits, shades)] if needs_uniform(player, limits) else []
