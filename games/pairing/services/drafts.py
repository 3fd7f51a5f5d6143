"""Making and changing the committee's private draft of a gameday's pairings."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from django.db import models

from games.pairing.models import Draft, DraftPair
from games.pairing.rules.plans import Fixture, joined, lay_out, swapped
from games.pairing.rules.reasons import rounds_named
from games.pairing.rules.rounds import pair_rounds
from games.pairing.rules.terms import BYE, NEW_SEEDS, Pair, RoundRequest, pair_of
from games.pairing.selectors.context import PairingContext
from games.pairing.selectors.drafts import DraftRound, DraftView, draft_of
from games.pairing.selectors.schedules import DayRound, spot_columns
from league.models.calendar import Gameday
from league.models.teams import Team
from league.rules.refusals import Conflict, Refusal
from league.rules.stamps import Seen, has_changed
from league.selectors.access import Access
from league.services.calendar import refresh_gameday
from league.services.changes import change_season

#: For `seen`: the person saw no draft, and does not say which rounds were published.
NO_DRAFT = 0


class Edit(models.TextChoices):
    SWAP = "swap", "Swapped"
    PAIR = "pair", "Paired"
    BYE = "bye", "Gave a bye to"
    PIN = "pin", "Pinned"
    UNPIN = "unpin", "Unpinned"
    FLIP = "flip", "Changed home and away for"


@dataclass(frozen=True)
class _Sketch:
    """A round of a draft, before it has homes and boards."""

    published: DayRound
    pairs: Collection[Pair]
    pinned: frozenset[Pair]
    #: Games whose home and away are settled.
    sides: Sequence[Fixture]


def make_draft(
    *,
    by: Access,
    gameday: Gameday,
    paired_by: str,
    through: int | None = None,
    seed: int | None = None,
    afresh: bool = False,
    seen: Seen = None,
) -> None:
    """Pairs the rounds that have not started, up to round `through` or to the end of the day.

    Pinned pairs stay. So does as much as possible of what is published, unless `afresh`.
    """
    with change_season(gameday.season, by=by, affects_table=False) as change:
        change.refuse_a_repeat()
        hall = context_for_pairing(gameday)
        old = draft_of(hall)
        check_unchanged(hall, old, seen)
        chosen_seed = secrets.randbelow(NEW_SEEDS) if seed is None else seed
        row = Draft(gameday=gameday, paired_by=paired_by, seed=chosen_seed, is_afresh=afresh)
        _store(hall, row, _pair(hall, row, old, _count_rounds(hall, through)))
        how = f"{row.get_paired_by_display().lower()}, with {'a new' if seed is None else 'the given'} seed {row.seed}"
        change.record("draft.made", f"Drafted {rounds_named(row.round_numbers)} of {gameday.title}, {how}")


def edit_draft(
    *,
    by: Access,
    gameday: Gameday,
    action: str,
    round: int,
    team: Team,
    other: Team | None = None,
    seen: Seen = None,
) -> None:
    """`other` is for a swap or a pair. What the committee makes by hand is pinned."""
    with change_season(gameday.season, by=by, affects_table=False) as change:
        change.refuse_a_repeat()
        hall = context_for_pairing(gameday)
        draft = current_draft(hall, seen)
        target = next((each for each in draft.rounds if each.number == round), None)
        if target is None:
            raise Refusal(f"Round {round} is not in the draft.", field="round")
        edit = Edit(action)
        keys = _keys_to_edit(target, edit, team, other)
        edited = _edited(target, edit, *keys)
        _store(hall, draft.row, [edited if each is target else _as_it_is(each) for each in draft.rounds])
        change.record("draft.edited", f"{edit.label} {hall.names(keys)} in round {round} of {gameday.title}")


def discard_draft(*, by: Access, gameday: Gameday, seen: Seen = None) -> None:
    with change_season(gameday.season, by=by, affects_table=False) as change:
        hall = PairingContext(gameday)
        if draft := draft_of(hall):
            check_unchanged(hall, draft, seen)
            draft.row.delete()
            change.record("draft.discarded", f"Threw away the draft for {gameday.title}")


def context_for_pairing(gameday: Gameday) -> PairingContext:
    refresh_gameday(gameday)
    hall = PairingContext(gameday)
    if hall.why_not_paired:
        raise Conflict(hall.why_not_paired)
    return hall


def current_draft(hall: PairingContext, seen: Seen) -> DraftView:
    draft = draft_of(hall)
    if draft is None:
        raise Conflict("There is no draft now: somebody else may have just published it.")
    check_unchanged(hall, draft, seen)
    return draft


def check_unchanged(hall: PairingContext, draft: DraftView | None, seen: Seen) -> None:
    """Two people who press at once make one draft, and publish it once."""
    if not has_changed(seen, draft.row.pk if draft else NO_DRAFT) or (not draft and seen == hall.published_stamp):
        return
    if number := hall.first_published_since(seen):
        raise Conflict(f"Somebody else has just published round {number}. This is how the day stands now.")
    raise Conflict("Somebody else has just changed the draft. This is how it stands now.")


def _count_rounds(hall: PairingContext, through: int | None) -> int:
    """How many of the open rounds the draft holds. One that is published is always among them."""
    published = [each.number for each in hall.open_rounds if each.is_published]
    last = max([through or hall.gameday.planned_rounds, *published])
    rounds = [each for each in hall.open_rounds if each.number <= last]
    if not rounds:
        raise Conflict("There is no round left to pair. To play another, add one to the gameday.")
    playable = [each for each in rounds if each.is_published or len(hall.present(each.number)) >= 2]
    if not playable:
        raise Conflict("It takes two to play. Check in at least two coaches first.")
    return rounds.index(playable[-1]) + 1


def _pair(hall: PairingContext, row: Draft, old: DraftView | None, count: int) -> list[_Sketch]:
    rounds = hall.open_rounds
    before = {each.number: each for each in old.rounds} if old else {}
    requests = [_request(hall, each, before.get(each.number), afresh=row.is_afresh) for each in rounds]
    method = hall.settings.method(row.paired_by)
    if method is None:
        paired = [_left_to_the_committee(request) for request in requests]
    else:
        # Pairing the next round leaves the earlier ones alone, unless something has happened to them.
        settled = not hall.reasons_to_pair_again and not all(each.is_published for each in rounds[:count])
        held = [replace(each, pinned=each.pinned or each.published) if settled else each for each in requests]
        history = hall.record(without=[each.number for each in rounds]).history
        entrants = hall.entrants(hall.here)
        paired = pair_rounds(entrants, history, held, method=method, seed=row.seed, count=count)
    return [
        _Sketch(each, pairs, request.pinned, _pinned_games(before.get(each.number)))
        for each, request, pairs in zip(rounds[:count], requests, paired, strict=False)
    ]


def _request(hall: PairingContext, published: DayRound, before: DraftRound | None, *, afresh: bool) -> RoundRequest:
    present = hall.present(published.number)
    pinned = frozenset(pair for pair in (before.pinned if before else ()) if present >= set(pair) - {BYE})
    return RoundRequest(present, pinned, frozenset() if afresh else published.plan.pairs)


def _left_to_the_committee(request: RoundRequest) -> list[Pair]:
    """By hand, everyone without a game starts with a bye."""
    settled = request.pinned | request.promised
    return [*settled, *((BYE, key) for key in request.present.difference(*settled))]


def _pinned_games(draft: DraftRound | None) -> list[Fixture]:
    return [game for game in draft.plan.games if game.pair in draft.pinned] if draft else []


def _as_it_is(draft: DraftRound) -> _Sketch:
    return _Sketch(draft.published, draft.plan.pairs, draft.pinned, draft.plan.games)


def _keys_to_edit(draft: DraftRound, edit: Edit, team: Team, other: Team | None) -> list[int]:
    teams = {"team": team}
    if edit in (Edit.SWAP, Edit.PAIR):
        if other is None or other == team:
            raise Refusal("Choose two different teams.", field="other")
        teams["other"] = other
    for field, each in teams.items():
        if each.pk not in draft.plan.keys:
            raise Refusal(f"{each} is not in round {draft.number}.", field=field)
    return [each.pk for each in teams.values()]


def _edited(draft: DraftRound, edit: Edit, key: int, other: int = BYE) -> _Sketch:
    sketch = _as_it_is(draft)
    own = next(pair for pair in sketch.pairs if key in pair)
    if edit is Edit.UNPIN:
        return replace(sketch, pinned=sketch.pinned - {own})
    if edit is Edit.PIN:
        return replace(sketch, pinned=sketch.pinned | {own})
    if edit is Edit.FLIP:
        sides = [Fixture(game.away, game.home) if game.pair == own else game for game in sketch.sides]
        return replace(sketch, sides=sides, pinned=sketch.pinned | {own})
    pairs = swapped(sketch.pairs, key, other) if edit is Edit.SWAP else joined(sketch.pairs, pair_of(key, other))
    made = {pair for pair in pairs if key in pair or (other != BYE and other in pair)}
    return replace(sketch, pairs=pairs, pinned=sketch.pinned & pairs | made)


def _store(hall: PairingContext, row: Draft, sketches: list[_Sketch]) -> None:
    numbers = [sketch.published.number for sketch in sketches]
    plans = lay_out(
        [sketch.pairs for sketch in sketches],
        hall.record(without=numbers),
        boards=[hall.boards(number) for number in numbers],
        kept=[_kept(sketch, afresh=row.is_afresh) for sketch in sketches],
        guests=hall.guests,
        seed=row.seed,
    )
    Draft.objects.filter(gameday=hall.gameday).delete()
    row.pk, row.round_numbers = None, numbers
    row.save(force_insert=True)
    pairs = []
    for number, sketch, plan in zip(numbers, sketches, plans, strict=True):
        entries = [
            *((game.home, game.away, game.spot) for game in plan.games),
            *((key, None, None) for key in plan.byes),
        ]
        for home, away, spot in entries:
            pinned = pair_of(home, away or BYE) in sketch.pinned
            columns = {"home_id": home, "away_id": away, "is_pinned": pinned, **spot_columns(spot)}
            pairs.append(DraftPair(draft=row, round_number=number, **columns))
    DraftPair.objects.bulk_create(pairs)


def _kept(sketch: _Sketch, *, afresh: bool) -> list[Fixture]:
    """Only a board that people have been told of is held on to. The rest are given out again."""
    published = {} if afresh else {game.pair: game for game in sketch.published.plan.games}
    spots = {pair: game.spot for pair, game in published.items()}
    return list((published | {game.pair: replace(game, spot=spots.get(game.pair)) for game in sketch.sides}).values())
