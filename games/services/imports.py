"""Importing results: one change, written in bulk."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import F, OuterRef, Subquery

from games.models.games import Game, Side
from games.models.imports import LONGEST_FILE_NAME, ImportBatch, ImportedGame, ImportKind
from games.models.results import Result
from games.rules.scores import Place, Score
from games.selectors.imports import plan_for
from games.sheets.model import GameRow, ResultsFile
from games.sheets.planning import Correction, before_and_after
from league.models.calendar import Gameday
from league.models.leagues import Season
from league.models.people import Coach
from league.models.teams import Team
from league.rules.colours import default_colours
from league.rules.names import name_key, tidy
from league.selectors.access import Access
from league.selectors.coach_imports import digest_of
from league.services.changes import SeasonChange, change_season
from league.services.slugs import free_slug
from league.sheets.cells import clean
from league.sheets.previews import Preview

T = TypeVar("T")

#: Few enough ids for one query on any database, and few enough rows to hold as models at once.
AT_ONCE = 900
#: Past this many, corrections share the import's own audit entry. Each game keeps its earlier result all the same.
CORRECTIONS_AUDITED = 200


@dataclass(frozen=True)
class Imported:
    preview: Preview
    #: None where there was nothing to store.
    batch: ImportBatch | None = None
    #: What else followed, such as seeds that moved.
    consequences: Sequence[str] = ()


def import_results(
    *, by: Access, season: Season, file: ResultsFile, name: str, seen: str | None = None, skip_bad_rows: bool = False
) -> Imported:
    """`seen` is the fingerprint of the preview that the person agreed to."""
    with change_season(season, by=by) as change:
        plan = plan_for(season, file)
        preview = plan.preview()
        preview.check(seen=seen, skip_bad_rows=skip_bad_rows)
        if not preview.does_anything:
            return Imported(preview)
        batch = open_batch(change, ImportKind.RESULTS, name, preview)
        teams = _enter_teams(batch, plan.new_teams)
        gamedays = _put_on_calendar(batch, {game.date for game in plan.added if game.date})
        for games in in_chunks(plan.added):
            _add(batch, games, teams, gamedays)
        own_team = season.teams.filter(coach=by.coach_id).first() if by.coach_id else None
        for corrections in in_chunks(plan.corrections):
            _correct(batch, corrections, own_team)
        batch.names = {alias: teams[team] for alias, team in file.names.items() if team in teams}
        batch.save()
        for correction in plan.corrections[:CORRECTIONS_AUDITED]:
            summary = f"Corrected {correction.game.home} v {correction.game.away} from {batch}"
            change.record("result.corrected", summary, changes={"result": before_and_after(correction)})
    return Imported(preview, batch, change.consequences)


def follow_merge(gone: int, kept: Team) -> None:
    """Whatever a file called the team with the id `gone`, it now means `kept`."""
    for batch in kept.season.import_batches.only("names"):
        if gone in batch.names.values():
            batch.names = {name: kept.pk if team == gone else team for name, team in batch.names.items()}
            batch.save(update_fields=["names"])


def open_batch(change: SeasonChange, kind: ImportKind, name: str, preview: Preview) -> ImportBatch:
    batch = change.season.import_batches.create(
        kind=kind, name=file_name(name), by=change.by.user, added=len(preview.added), changed=len(preview.changed)
    )
    change.record(f"{kind}.imported", f"Imported {batch}: {preview.summary}")
    return batch


def file_name(name: str) -> str:
    return tidy(clean(name))[:LONGEST_FILE_NAME] or "a sheet"


def in_chunks(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + AT_ONCE] for start in range(0, len(items), AT_ONCE))


def _enter_teams(batch: ImportBatch, names: Sequence[str]) -> dict[str, int]:
    """Returns the id of every team in the season. A new team's coach is one whom the league knows by that name."""
    season = batch.season
    coaches = _free_coaches(season) if names else {}
    claims = {coaches[name_key(name)]: name for name in names if name_key(name) in coaches}  # one team to a coach
    known = {name: coach for coach, name in claims.items()}
    made = Coach.objects.bulk_create(Coach(league=season.league, name=name) for name in names if name not in known)
    known |= {coach.name: coach.pk for coach in made}
    slugs = set(season.teams.values_list("slug", flat=True))
    teams = []
    for name in names:
        slugs.add(slug := free_slug(name, slugs, fallback="team"))
        colour, trim = default_colours(name)
        teams.append(Team(season=season, coach_id=known[name], name=name, slug=slug, colour=colour, trim_colour=trim))
    batch.made_teams = [team.pk for team in Team.objects.bulk_create(teams)]
    batch.made_coaches = [coach.pk for coach in made]
    entered = season.teams.select_related("coach").in_bulk()
    batch.edits = [{"team": pk, "before": {}, "digest": digest_of(entered[pk])} for pk in batch.made_teams]
    return {team.name: pk for pk, team in entered.items()}


def _free_coaches(season: Season) -> dict[str, int]:
    """Those with no team this season, by their own names and by their earlier teams'."""
    free = season.league.coaches.exclude(teams__season=season)
    earlier = Team.objects.filter(coach__in=free).order_by("season__starts_on").values_list("name", "coach")
    return {name_key(name): coach for name, coach in (*free.values_list("name", "pk"), *earlier)}


def _put_on_calendar(batch: ImportBatch, dates: set[datetime.date]) -> dict[datetime.date | None, int]:
    held = batch.season.gamedays.filter(is_cancelled=False).order_by("-pk").values_list("date", "pk")
    gamedays: dict[datetime.date | None, int] = dict(held)
    missing = sorted(date for date in dates if date not in gamedays)
    made = Gameday.objects.bulk_create(Gameday(season=batch.season, date=date, planned_rounds=0) for date in missing)
    batch.made_gamedays = [gameday.pk for gameday in made]
    return gamedays | {gameday.date: gameday.pk for gameday in made}


def _add(
    batch: ImportBatch, rows: Sequence[GameRow], teams: Mapping[str, int], gamedays: Mapping[datetime.date | None, int]
) -> None:
    games = Game.objects.bulk_create(
        Game(season_id=batch.season_id, gameday_id=gamedays.get(row.date), stage=row.stage.value) for row in rows
    )
    made = [(game.pk, row) for game, row in zip(games, rows, strict=True)]
    Side.objects.bulk_create(
        Side(game_id=game, place=place.value, team_id=teams[name])
        for game, row in made
        for place, name in ((Place.HOME, row.home), (Place.AWAY, row.away))
    )
    ImportedGame.objects.bulk_create(ImportedGame(batch_id=batch.pk, game_id=game) for game, _ in made)
    _confirm(batch, {game: row.score for game, row in made if row.score})


def _correct(batch: ImportBatch, corrections: Sequence[Correction], own_team: Team | None) -> None:
    ImportedGame.objects.bulk_create(
        ImportedGame(
            batch_id=batch.pk,
            game_id=game.id,
            earlier_status=game.status,
            earlier_stage=game.stage.value,
            earlier_result_id=game.result_id,
        )
        for game in (correction.game for correction in corrections)
    )
    for stage in {each.stage for each in corrections if each.stage is not each.game.stage}:
        moved = Game.objects.filter(pk__in=[each.game.id for each in corrections if each.stage is stage])
        moved.update(stage=stage.value, version=F("version") + 1)
    scores = {each.game.id: each.score for each in corrections if each.score and each.score != each.game.score}
    _confirm(batch, scores, reason=f"Corrected from {batch}.")
    if own_team:
        Result.objects.filter(batch=batch, game__in=list(scores), game__sides__team=own_team).update(in_own_game=True)


def _confirm(batch: ImportBatch, scores: Mapping[int, Score], reason: str = "") -> None:
    origin = {"batch_id": batch.pk, "by_id": batch.by_id, "at": batch.at, "source": Result.Source.IMPORT.value}
    Result.objects.bulk_create(
        Result(game_id=game, reason=reason, **origin, **Result.columns(score)) for game, score in scores.items()
    )
    latest = Result.objects.filter(game=OuterRef("pk")).order_by("-pk").values("pk")[:1]
    Game.objects.filter(pk__in=list(scores)).update(
        result=Subquery(latest), status=Game.Status.CONFIRMED, version=F("version") + 1
    )
