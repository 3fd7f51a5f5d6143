"""Turning a draft into games that everyone can see."""

from games.models.games import Game
from games.models.rounds import Bye, Round
from games.pairing.rules.plans import Fixture
from games.pairing.rules.reasons import rounds_named
from games.pairing.selectors.context import PairingContext
from games.pairing.selectors.drafts import DraftRound, DraftView, describe_game, where_is
from games.pairing.selectors.schedules import fixture_of, spot_columns
from games.pairing.services.drafts import context_for_pairing, current_draft
from games.rules.scores import Place
from games.services.schedule import create_game
from league.models.calendar import Gameday
from league.rules.refusals import Conflict
from league.rules.stamps import Seen
from league.selectors.access import Access
from league.selectors.contacts import mail_addresses, public_link
from league.services.calendar import mark_changed
from league.services.changes import SeasonChange, change_season, update
from league.services.emails import send_email


def publish_draft(*, by: Access, gameday: Gameday, seen: Seen = None) -> None:
    """A game that stays keeps its id, so its printed slip still leads to it. No started round is touched."""
    with change_season(gameday.season, by=by) as change:
        change.refuse_a_repeat()
        hall = context_for_pairing(gameday)
        draft = current_draft(hall, seen)
        if draft.out_of_date:
            raise Conflict(f"The draft is out of date. {' '.join(draft.out_of_date)} Pair it again first.")
        if draft.rounds and all(each.is_blank for each in draft.rounds):
            raise Conflict("The draft has no game in it yet. Pair two coaches first.")
        changed = [each for each in draft.rounds if each.is_news]
        _ask_the_committee(change, hall, changed)
        for each in changed:
            _publish_round(change, draft, each)
        if changed:
            mark_changed(gameday)
            summary = f"Published {rounds_named([each.number for each in changed])} of {gameday.title}"
            change.record("pairings.published", summary, reason=" ".join([*draft.changes, *change.consequences]))
            _tell_coaches(draft, changed)
        else:
            change.record("draft.discarded", f"Closed a draft for {gameday.title} that changed nothing")
        draft.row.delete()


def _ask_the_committee(change: SeasonChange, hall: PairingContext, rounds: list[DraftRound]) -> None:
    let_in_already = {side.team_id for game in hall.schedule.games for side in game.sides.all()}
    playing = {key for each in rounds for game in each.plan.games for key in game.sides}
    if uninspected := (playing - let_in_already) & hall.not_passed.keys():
        change.ask(f"{hall.names(uninspected)} will play without having passed inspection.")
    for each in rounds:
        if len(each.plan.byes) > 1:
            change.ask(f"{hall.names(each.plan.byes)} will all sit out round {each.number}.")
        dropped = [game for game in each.published.games if fixture_of(game) in each.changes.dropped]
        if once_played := Game.objects.filter(pk__in=[game.pk for game in dropped], results__isnull=False).first():
            raise Conflict(f"{once_played} once had a result, so it stays. Pin that game, or start its round.")


def _publish_round(change: SeasonChange, draft: DraftView, each: DraftRound) -> None:
    hall, changes = draft.hall, each.changes
    round = each.published.row or hall.gameday.rounds.create(number=each.number)
    games = {fixture_of(game).pair: game for game in each.published.games}
    Game.objects.filter(pk__in=[games[game.pair].pk for game in changes.dropped]).delete()
    for fixture in changes.moved:
        _move(games[fixture.pair], fixture)
    for fixture in changes.added:
        home, away = (hall.teams[key] for key in fixture.sides)
        game = create_game(change, home=home, away=away, gameday=hall.gameday, round=round)
        Game.objects.filter(pk=game.pk).update(**spot_columns(fixture.spot))
    _set_byes(hall, round, each)
    amends = each.published.is_published and not draft.row.is_afresh
    if amends and round.paired_by:
        update(round, {"is_amended": round.is_amended or each.plan.pairs != each.published.plan.pairs})
    else:
        amended = amends or any(other.pinned for other in draft.rounds)
        update(round, {"paired_by": draft.row.paired_by, "seed": draft.row.seed, "is_amended": amended})


def _move(game: Game, fixture: Fixture) -> None:
    Game.objects.filter(pk=game.pk).update(**spot_columns(fixture.spot))
    if fixture_of(game).sides != fixture.sides:
        game.sides.update(team=None)  # so that no team is ever on both sides
        for place, key in zip(Place, fixture.sides, strict=True):
            game.sides.filter(place=place).update(team=key)
        update(game, {"version": game.version + 1})


def _set_byes(hall: PairingContext, round: Round, each: DraftRound) -> None:
    against_guests = [
        key
        for game in each.plan.games
        if not hall.guests.isdisjoint(game.sides)
        for key in set(game.sides) - hall.guests
    ]
    round.byes.exclude(team__in=[*each.plan.byes, *against_guests]).delete()
    for key in (*each.plan.byes, *against_guests):
        Bye.objects.update_or_create(round=round, team_id=key, defaults={"against_guest": key in against_guests})


def _tell_coaches(draft: DraftView, rounds: list[DraftRound]) -> None:
    """One letter serves everyone whose day has changed, so that a slow mail server has only one batch to hold up."""
    hall, gameday = draft.hall, draft.hall.gameday
    paragraphs = ["\n".join(draft.changes)]
    for each in rounds:
        games = [f"  {describe_game(hall, game)} ({where_is(hall, game.spot)})" for game in each.plan.games]
        byes = [f"  Bye: {hall.names(each.plan.byes)}"] if each.plan.byes else []
        paragraphs.append("\n".join([f"Round {each.number}", *games, *byes]))
    brings = f", and brings {hall.settings.home_brings}" if hall.settings.home_brings else ""
    paragraphs.append(f"The home team is named second{brings}. The visitor calls the toss.")
    paragraphs.append(public_link(hall.season.url("gameday", gameday.pk)))
    send_email(
        league=hall.season.league,
        to=mail_addresses(hall.teams[key].coach_id for each in rounds for key in each.changes.keys),
        subject=f"Pairings {'have changed' if draft.changes else 'are out'}: {gameday.title}",
        body="\n\n".join(filter(None, paragraphs)) + "\n",
    )
