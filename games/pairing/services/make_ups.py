"""Games outside the pairings: a make-up on any day, and one for two coaches who sat out."""

import datetime
from collections import Counter
from dataclasses import replace

from games.models.games import Game
from games.models.rounds import Round
from games.models.settings import ScoreSettings
from games.pairing.rules.homes import choose_homes
from games.pairing.rules.plans import PlannedGame, RoundPlan
from games.pairing.rules.reasons import explain
from games.pairing.rules.terms import pair_of
from games.pairing.selectors.context import PairingContext
from games.pairing.selectors.schedules import teams_in
from games.pairing.services.boards import give_boards
from games.pairing.services.drafts import context_for_pairing
from games.rules.scores import Stage
from games.selectors.byes import open_byes
from games.services.schedule import create_game, reread
from league.models.calendar import Gameday
from league.models.leagues import Season
from league.models.teams import Team
from league.rules.refusals import Conflict, Refusal
from league.rules.wording import matchup
from league.selectors.access import Access
from league.services.calendar import gameday_on, mark_changed
from league.services.changes import SeasonChange, change_season, update


def arrange_make_up(
    *,
    by: Access,
    season: Season,
    home: Team,
    away: Team,
    date: datetime.date,
    starts_at: datetime.time | None = None,
    venue: str = "",
    for_byes: bool = True,
) -> Game:
    """The time and venue are for a day that is not on the calendar yet. `for_byes` uses up each team's oldest bye."""
    with change_season(season, by=by) as change:
        change.refuse_a_repeat()
        gameday = gameday_on(
            change, date, kind=Gameday.Kind.MAKE_UP, planned_rounds=0, starts_at=starts_at, venue=venue
        )
        game = _add(change, PairingContext(gameday), home, away, round=None, for_byes=for_byes)
    return reread(game)


def give_game(*, by: Access, gameday: Gameday, team: Team, other: Team, round: int | None = None) -> Game:
    """Adds a game after the day's rounds for two teams that had byes, or in `round` for two that are idle in it."""
    with change_season(gameday.season, by=by) as change:
        change.refuse_a_repeat()
        pairing = context_for_pairing(gameday)
        if team == other:
            raise Refusal("Choose two different teams.", field="other")
        row = gameday.rounds.filter(number=round).first() if round else None
        if round and row is None:
            raise Refusal(f"Round {round} has not been published.", field="round")
        for field, each in (("team", team), ("other", other)):
            if each.pk not in pairing.checked_in:
                raise Refusal(f"{each} is not checked in.", field=field)
            if row is None and not open_byes(pairing.season).filter(team=each).exists():
                raise Refusal(f"{each} has no bye to make up.", field=field)
        pair = pair_of(team.pk, other.pk)
        home, away = choose_homes([pair], pairing.record(), settled={}, guests=pairing.guests, seed=0)[0]
        game = _add(change, pairing, pairing.teams[home], pairing.teams[away], round=row, for_byes=True)
    return reread(game)


def _add(
    change: SeasonChange, pairing: PairingContext, home: Team, away: Team, *, round: Round | None, for_byes: bool
) -> Game:
    if pairing.is_closed:
        raise Conflict("The regular season is closed, so no more games can be arranged.")
    for field, team in (("home", home), ("away", away)):
        if team.is_withdrawn:
            raise Refusal(f"{team} has withdrawn from the season.", field=field)
    # A game in no round comes after every other of the day.
    record = pairing.record() if round else replace(pairing.record(), after_the_rounds=Counter())
    game = create_game(change, home=home, away=away, gameday=pairing.gameday, round=round)
    if record.history.today[pair_of(home.pk, away.pk)]:
        change.ask(f"{away} and {home} already have a game with each other that day.")
    plan, cap = RoundPlan((PlannedGame(home.pk, away.pk),)), ScoreSettings.of(pairing.season).game_cap
    (reasons,) = explain([plan], pairing.entrants(plan.keys), record, method=None, cap=cap)
    for caution in reasons.games[0].cautions:
        change.ask(caution)
    # Which boards are in the hall is not known until coaches check in.
    if pairing.checked_in:
        give_boards(pairing, [reread(game)])
    made_up = _make_up_byes(pairing, game) if for_byes else []
    mark_changed(pairing.gameday)
    byes = f", making up a bye for {pairing.names(made_up)}" if made_up else ""
    change.record("game.added", f"Arranged {matchup(home=home, away=away)} ({pairing.gameday.title}){byes}")
    return game


def _make_up_byes(pairing: PairingContext, game: Game) -> list[int]:
    if game.round:
        # They now play in that round, so only its byes are affected. Older byes stay open.
        byes = game.round.byes.filter(team__in=teams_in(game))
        if game.stage == Stage.REGULAR:
            byes.delete()
        else:
            byes.update(against_guest=True)
        return []
    oldest = (open_byes(pairing.season).filter(team=team).first() for team in teams_in(game))
    byes_used = [bye for bye in oldest if bye and game.stage == Stage.REGULAR]
    for bye in byes_used:
        update(bye, {"made_up_by": game})
    return [bye.team_id for bye in byes_used]
