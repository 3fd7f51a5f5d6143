"""Starting a season from the last one, and finishing one. Both reach into every app."""

import datetime

from django.apps import apps
from django.db import transaction
from django.template.defaultfilters import pluralize

from games.selectors.games import open_games
from league.models.leagues import Season, SeasonSettings
from league.models.people import Role
from league.selectors.access import Access
from league.services.changes import change_season, update
from league.services.leagues import create_season, finish_season
from league.services.teams import add_team


@transaction.atomic
def start_season(
    *,
    by: Access,
    name: str,
    slug: str = "",
    starts_on: datetime.date | None = None,
    teams_from: Season | None = None,
    settings_from: Season | None = None,
) -> Season:
    """Guests, and coaches who withdrew, are not carried over."""
    season = create_season(by=by, name=name, slug=slug, starts_on=starts_on)
    with change_season(season, by=by, needs=Role.COMMISSIONER) as change:
        if settings_from:
            _copy_settings(settings_from, season)
            change.record("settings.copied", f"Copied the settings of {settings_from}")
        for old in teams_from.teams.filter(is_guest=False, withdrawn_on=None) if teams_from else ():
            colors = {"colour": old.colour, "trim_colour": old.trim_colour}
            team = add_team(by=by, season=season, name=old.name, coach=old.coach, is_guest=False, **colors)
            update(team, {"logo_id": old.logo_id})
    season.refresh_from_db()
    return season


def end_season(*, by: Access, season: Season) -> None:
    """Finishes a season, after asking about any game that would be left without a result."""
    with change_season(season, by=by, needs=Role.COMMISSIONER) as change:
        if count := open_games(season).count():
            change.ask(f"{count} game{pluralize(count, ' has,s have')} no confirmed result, and will not count.")
        finish_season(by=by, season=season)


def _copy_settings(source: Season, season: Season) -> None:
    for part in apps.get_models():
        if issubclass(part, SeasonSettings):
            names = [name for name in part.setting_names() if name not in part.not_copied]
            update(part(season_id=season.pk), {name: getattr(part.of(source), name) for name in names})
