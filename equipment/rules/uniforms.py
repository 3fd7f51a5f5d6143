"""Dark on offense, light on defense."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache

from equipment.rules.findings import CheckMethod, Finding, Verdict
from equipment.rules.limits import Limits
from league.rules.players import PlayerDetails, SideOfBall


class Shade(StrEnum):
    DARK = "dark"
    LIGHT = "light"


SHADE_OF_SIDE = {SideOfBall.OFFENSE: Shade.DARK, SideOfBall.DEFENSE: Shade.LIGHT}
_SPELLINGS = {"grey": "gray", "lt": "light", "lt.": "light", "lightgray": "light gray", "lightgrey": "light gray"}


@lru_cache(maxsize=256)
def normalize_color(jersey: str) -> str:
    """One spelling for each color, so that "Light-Grey" and "light gray" are the same uniform."""
    words = jersey.casefold().replace("-", " ").replace("_", " ").split()
    return " ".join(_SPELLINGS.get(word, word) for word in words)


def needs_uniform(player: PlayerDetails, limits: Limits) -> bool:
    return limits.uniforms and player.side in SHADE_OF_SIDE and not player.kind.is_specialist


def shade(jersey: str, limits: Limits, rulings: Mapping[str, Shade]) -> Shade:
    """Any color that is not on the season's list of light ones is dark, unless the inspector says otherwise."""
    name = normalize_color(jersey)
    listed = Shade.LIGHT if name in (Shade.LIGHT, *map(normalize_color, limits.light_colours)) else Shade.DARK
    return rulings.get(name, listed)


def judge_jersey(player: PlayerDetails, limits: Limits, rulings: Mapping[str, Shade]) -> Finding:
    wanted = SHADE_OF_SIDE[player.side]
    if not normalize_color(player.jersey):
        return Finding("jersey", "Jersey", Verdict.INCOMPLETE, CheckMethod.NONE, limit=wanted)
    worn = shade(player.jersey, limits, rulings)
    if worn is wanted:
        return Finding("jersey", "Jersey", Verdict.PASS, CheckMethod.ROSTER, player.jersey, wanted)
    message = f"{player.label} wears {player.jersey}, which counts as {worn}: the {player.side} wears {wanted}."
    return Finding("jersey", "Jersey", Verdict.FAIL, CheckMethod.ROSTER, player.jersey, wanted, message)
