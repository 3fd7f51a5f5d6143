"""Every way in which a frozen seed can change. Each leaves a public note."""

from collections.abc import Sequence

from league.models.leagues import Season
from league.models.teams import Team
from league.rules.refusals import Conflict, Refusal
from league.selectors.access import Access
from league.services.changes import SeasonChange, change_season, update
from standings.championship.rules.bracket import FEWEST_QUALIFIERS
from standings.championship.rules.seeding import in_order, moved
from standings.championship.selectors.closing import Seeding, frozen_seeding, seeding_of
from standings.championship.services.advancing import described
from standings.championship.services.arranging import public_reason, set_seeds

_TOO_FEW = f"That would leave fewer than {FEWEST_QUALIFIERS} teams in the championship. Record a forfeit instead."


def stand_down(*, by: Access, team: Team, reason: str = "") -> None:
    """Takes a team out: the seeds below move up, and the first alternate comes in last."""
    with change_season(team.season, by=by) as change:
        seeding = frozen_seeding(change.season)
        if team in seeding.stood_down and team.pk not in seeding.seeds:
            return
        seeds = [other for other in seeding.seeds if other != team.pk]
        if team.pk in seeding.seeds and seeding.reserves:
            seeds.append(_only_team(seeding, seeding.reserves[0]))
        seeding.closing.stand_downs.get_or_create(team=team)
        text = f"{team} is out of the championship." if reason.strip() else f"{team} cannot come."
        _reseed(change, seeding, seeds, "seeds.stood-down", text, reason)


def bring_back(*, by: Access, team: Team) -> None:
    """Undoes a stand-down: the team takes its seed from the standings, if any."""
    with change_season(team.season, by=by) as change:
        if not frozen_seeding(change.season).closing.stand_downs.filter(team=team).delete()[0]:
            return
        seeding = frozen_seeding(change.season)
        seeds = seeding.seeds
        if group := next((group for group in seeding.by_the_table if team.pk in group), None):
            to = in_order(seeding.by_the_table).index(_only_team(seeding, group)) + 1
            seeds = moved(seeds, team.pk, to, seeding.closing.qualifiers)
        _reseed(change, seeding, seeds, "seeds.brought-back", f"{team} can play after all.")


def move_seed(*, by: Access, team: Team, seed: int, reason: str) -> None:
    """Gives this seed to any team in the standings. An alternate that comes in this way bumps the last seed."""
    with change_season(team.season, by=by) as change:
        seeding = frozen_seeding(change.season)
        if team.pk not in in_order(seeding.lineup.queue):
            raise Refusal(f"{team} withdrew, cannot come or is a guest, so it gets no seed.", field="team")
        if not 1 <= seed <= len(seeding.seeds):
            raise Refusal(f"The seeds run from 1 to {len(seeding.seeds)}.", field="seed")
        seeds = moved(seeding.seeds, team.pk, seed, seeding.closing.qualifiers)
        if seeds != seeding.seeds:
            update(seeding.closing, {"by_hand": True})
            _reseed(change, seeding, seeds, "seeds.moved", "The committee changed the seeds.", public_reason(reason))


def follow_table(*, by: Access, season: Season) -> None:
    """Replaces the frozen seeds with those from the current standings."""
    with change_season(season, by=by) as change:
        seeding = frozen_seeding(season)
        if seeding.open_ties:
            raise Conflict(f"{seeding.open_ties[0]}. Break the tie first.")
        if not seeding.table_agrees:
            _follow(change, seeding)


def keep_seeds(*, by: Access, season: Season, reason: str) -> None:
    """Keeps the frozen seeds even though the standings now give different ones."""
    with change_season(season, by=by) as change:
        seeding = frozen_seeding(season)
        if not seeding.closing.in_question:
            raise Conflict("The seeds are not in question, so there is nothing to decide.")
        update(seeding.closing, {"by_hand": True, "in_question": False})
        text = "The standings changed after the seeds were frozen, and the committee kept the seeds."
        _reseed(change, seeding, seeding.seeds, "seeds.kept", text, public_reason(reason))


def review_seeds(change: SeasonChange) -> None:
    """Runs after any change to a closed season's standings, such as a correction, an import or a withdrawal.

    The seeds follow the standings if that undoes nothing. Otherwise the change is still saved and the seeds wait for
    the committee, so that fixing an old score never forces a replay of the playoffs.
    """
    seeding = seeding_of(change.season)
    if seeding is None or seeding.by_the_table == seeding.closing.table_seeds:
        return
    if seeding.table_agrees:
        _remember_table(seeding)
        return
    if not change.by.is_committee:
        raise Conflict("The regular season is closed, and this would change a seed. Ask the committee to record it.")
    if reasons := reasons_to_wait(seeding):
        for sentence in (*reasons, "The seeds will stay as they are until the committee decides on the Seeds page."):
            change.ask(sentence)
        change.record("seeds.questioned", "The standings no longer match the frozen seeds")
        update(seeding.closing, {"in_question": True})
        _remember_table(seeding)
    else:
        _follow(change, seeding)


def reasons_to_wait(seeding: Seeding) -> list[str]:
    """Why the seeds cannot simply follow the standings; empty if they can."""
    seeds = in_order(seeding.by_the_table)
    if seeding.open_ties:
        return [f"{tie} in the standings, and a seed depends on their order." for tie in seeding.open_ties]
    if len(seeds) < FEWEST_QUALIFIERS:
        return [f"The standings have fewer than {FEWEST_QUALIFIERS} teams left to seed."]
    costs = [f"{described(game)} would have to be voided." for game in seeding.voided_by(seeds)]
    if seeding.closing.by_hand:
        costs.append("The committee’s own choice of seeds would be lost.")
    return [f"The standings now give different seeds: {'; '.join(seeding.moves_to(seeds))}.", *costs] if costs else []


def _follow(change: SeasonChange, seeding: Seeding) -> None:
    text = "The seeds were updated to match the standings."
    _reseed(change, seeding, in_order(seeding.by_the_table), "seeds.followed-table", text)


def _reseed(
    change: SeasonChange, seeding: Seeding, seeds: Sequence[int], action: str, text: str, reason: str = ""
) -> None:
    if len(seeds) < FEWEST_QUALIFIERS:
        raise Conflict(_TOO_FEW)
    moves = "; ".join(seeding.moves_to(seeds))
    note = f"{text} {moves}." if moves else text
    seeding.playoffs.championship.notes.create(text=note, reason=reason.strip())
    change.record(action, note, reason=reason.strip())
    if moves:
        change.ask(f"The seeds will change: {moves}.")
        set_seeds(change, seeding.playoffs.championship, seeding.lineup.named(seeds))
    _remember_table(frozen_seeding(change.season))


def _remember_table(seeding: Seeding) -> None:
    settled = {"by_hand": False, "in_question": False} if seeding.table_agrees else {}
    update(seeding.closing, {"table_seeds": seeding.by_the_table, **settled})


def _only_team(seeding: Seeding, group: list[int]) -> int:
    if len(group) > 1:
        raise Conflict(f"{seeding.lineup.level(group)}, and a seed depends on their order. Break the tie first.")
    return group[0]
