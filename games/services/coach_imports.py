"""Importing a sheet of coaches, through the services that enter and change them one at a time."""

from collections.abc import Mapping
from dataclasses import replace

from games.models.imports import ImportBatch, ImportKind
from games.services.imports import Imported, open_batch
from league.models.leagues import Season
from league.models.teams import Team
from league.selectors.access import ANY_CONSEQUENCE, Access
from league.selectors.coach_imports import CONTACT, Entry, digest_of, plan_coaches, values_of
from league.services.changes import change_league, change_season
from league.services.coaches import add_coach, edit_coach
from league.services.teams import add_team, edit_team, reinstate_team, withdraw_team
from league.sheets.coaches import CoachesFile


def import_coaches(
    *, by: Access, season: Season, file: CoachesFile, name: str, seen: str | None = None, skip_bad_rows: bool = False
) -> Imported:
    with change_league(by=by), change_season(season, by=by) as change:
        plan = plan_coaches(season, file)
        preview = plan.preview()
        preview.check(seen=seen, skip_bad_rows=skip_bad_rows)
        if not preview.does_anything:
            return Imported(preview)
        batch = open_batch(change, ImportKind.COACHES, name, preview)
        for entry in plan.entries:
            _store(_already_asked(by), batch, entry)
        batch.save()
    return Imported(preview, batch, change.consequences)


def undo_edits(by: Access, batch: ImportBatch) -> list[Team]:
    """Puts back what the sheet replaced. Returns the teams that have been changed since, which are left alone."""
    teams = batch.season.teams.select_related("coach").in_bulk([edit["team"] for edit in batch.edits])
    kept = []
    for edit in batch.edits:
        if team := teams.get(edit["team"]):
            if digest_of(team) != edit["digest"]:
                kept.append(team)
            elif edit["before"]:
                _set(_already_asked(by), team, edit["before"])
    return kept


def _already_asked(by: Access) -> Access:
    """The preview has shown what each row's own service would ask about, and the rows are no repeats of each other."""
    return replace(by, consent=ANY_CONSEQUENCE, request_key="")


def _store(by: Access, batch: ImportBatch, entry: Entry) -> None:
    team, coach, values = entry.team, entry.coach, entry.values
    if coach is None:
        contact = {key: values.get(key, "") for key in CONTACT}
        coach = add_coach(by=by, name=values.get("coach") or values["name"], **contact)
        batch.made_coaches.append(coach.pk)
    if team is None:
        team = add_team(by=by, season=batch.season, name=values["name"], coach=coach)
        batch.made_teams.append(team.pk)
    # A sheet only fills in contact details, so none of them is copied here.
    before = {key: value for key, value in values_of(team).items() if values.get(key, value) != value}
    _set(by, team, values)
    batch.edits.append({"team": team.pk, "before": before, "digest": digest_of(team)})


def _set(by: Access, team: Team, values: Mapping[str, str]) -> None:
    held = values_of(team)
    new = {**held, **values}
    if any(new[key] != held[key] for key in ("coach", *CONTACT)):
        edit_coach(by=by, coach=team.coach, name=new["coach"], **{key: new[key] for key in CONTACT})
    is_guest = new["status"] == "guest"
    edit_team(
        by=by, team=team, name=new["name"], colour=new["colour"], trim_colour=new["trim_colour"], is_guest=is_guest
    )
    if new["status"] != held["status"]:
        (withdraw_team if new["status"] == "withdrawn" else reinstate_team)(by=by, team=team)
