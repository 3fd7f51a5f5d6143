"""Finding links by their secret."""

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from league.models.leagues import League
from league.models.links import AccessLink
from league.models.people import User
from league.rules.secrets import hash_secret


def live_links() -> QuerySet[AccessLink]:
    return AccessLink.objects.filter(used_at=None, expires_at__gt=timezone.now())


def live_link(secret: str) -> AccessLink | None:
    links = live_links().select_related("league", "coach", "user", "made_by")
    return links.filter(secret_hash=hash_secret(secret)).first()


def open_invitations(league: League) -> QuerySet[AccessLink]:
    return live_links().filter(league=league, kind=AccessLink.Kind.INVITATION)


def used_links_from_other_leagues(user: User, league: League) -> QuerySet[AccessLink]:
    """Another league's committee made these for the account, and may have used one themselves."""
    used = user.links.exclude(used_at=None).exclude(made_by=user)
    return used.exclude(league=None).exclude(league=league)


def secret_from(seed: str) -> str:
    """A link's secret. An unsent email stores only the seed, which is no use without the site's secret key."""
    digest = salted_hmac("link", seed, algorithm="sha256").digest()
    return urlsafe_base64_encode(digest[:24])


def link_path(seed: str) -> str:
    return reverse("link", args=[secret_from(seed)])
