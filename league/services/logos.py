"""Giving a league or a team its logo. `upload` is the file as it was sent, or None to go back to the shield."""

import hashlib

from league.models.leagues import League
from league.models.logos import Logo
from league.models.people import Role
from league.models.teams import Team
from league.rules.logo_images import make_logo
from league.selectors.access import Access
from league.services.changes import Change, change_league, change_season, update


def set_league_logo(*, by: Access, upload: bytes | None) -> None:
    by.require(Role.COMMISSIONER)
    image = None if upload is None else make_logo(upload)
    with change_league(by=by, needs=Role.COMMISSIONER, affects_standings=True) as change:
        _replace(change, by.league, image)


def set_team_logo(*, by: Access, team: Team, upload: bytes | None) -> None:
    coach = [team.coach_id]
    by.require(Role.COMMITTEE, or_coaches=coach)
    image = None if upload is None else make_logo(upload)
    # Teams of several seasons can share one stored logo, so whoever may delete it holds the league's lock.
    with change_league(by=by, or_coaches=coach), change_season(team.season, by=by, or_coaches=coach) as change:
        _replace(change, team, image)


def _replace(change: Change, owner: League | Team, image: bytes | None) -> None:
    owner.refresh_from_db(fields=["logo"])
    before = owner.logo_id
    if update(owner, {"logo_id": _store(change.by.league, image) if image else None}):
        verb = "changed" if image else "removed"
        change.record(f"logo.{verb}", f"{verb.capitalize()} the logo for {owner}")
        Logo.objects.filter(pk=before, leagues=None, teams=None).delete()


def _store(league: League, image: bytes) -> str:
    """The league goes into the hash, so that no two leagues share a row."""
    digest = hashlib.sha256(f"{league.pk} ".encode() + image).hexdigest()[:32]
    Logo.objects.get_or_create(digest=digest, defaults={"image": image})
    return digest
