"""How a list of players, from a sheet or from last season, joins the roster that is already there."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from league.rules.players import DETAILS, PlayerDetails


@dataclass(frozen=True, slots=True)
class RosterPlan:
    added: Sequence[PlayerDetails]
    #: The new details, by the player's id.
    changed: Mapping[int, PlayerDetails]
    unchanged: Sequence[int]
    #: On the roster, and not on the list.
    absent: Sequence[int]


def plan_roster(
    roster: Mapping[int, PlayerDetails], listed: Sequence[PlayerDetails], given: Collection[str] = DETAILS
) -> RosterPlan:
    """Players are matched by number and side, so importing a list twice adds no one and changes no inspection.

    Only the details in `given` are taken from the list. The closest matches are made first, since a number can repeat.
    """
    unmatched, waiting = dict(roster), list(listed)
    matched: dict[int, PlayerDetails] = {}
    for keys in (DETAILS, ("number", "side", "kind"), ("number", "side")):
        compared = [key for key in keys if key in given]
        candidates: dict[tuple[object, ...], list[int]] = {}
        for player_id, player in unmatched.items():
            candidates.setdefault(tuple(getattr(player, key) for key in compared), []).append(player_id)
        trying, waiting = waiting, []
        for player in trying:
            if ids := candidates.get(tuple(getattr(player, key) for key in compared)):
                player_id = ids.pop(0)
                matched[player_id] = replace(unmatched.pop(player_id), **{key: getattr(player, key) for key in given})
            else:
                waiting.append(player)
    changed = {player_id: player for player_id, player in matched.items() if player != roster[player_id]}
    return RosterPlan(waiting, changed, [each for each in matched if each not in changed], list(unmatched))
