"""Finding links by their secret."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from league.models.leagues import League
from league.models.links import AccessLink
from league.models.people import Membership, Role, User
from league.rules.secrets import hash_secret

#: How long the browser that used a link may use it again.
TIME_TO_REPEAT = timedelta(minutes=30)


def live_links() -> QuerySet[AccessLink]:
    return AccessLink.objects.filter(used_at=None, expires_at__gt=timezone.now())


def live_link(secret: str) -> AccessLink | None:
    links = live_links().select_related("league", "coach", "user", "made_by")
    return links.filter(secret_hash=hash_secret(secret)).first()


def working_links() -> QuerySet[AccessLink]:
    """The live links whose maker still has the role that it takes to make them."""
    maker = Membership.objects.filter(league=OuterRef("league"), user=OuterRef("made_by"), user__is_active=True)
    by_the_committee = Q(role__in=("", Role.COACH)) & Exists(maker.filter(role=Role.COMMITTEE))
    return live_links().filter(Q(made_by=None) | Exists(maker.filter(role=Role.COMMISSIONER)) | by_the_committee)


def link_just_used(secret: str, browser: str) -> AccessLink | None:
    """The link, if this same browser has just used it, and so may never have had the reply that signed it in."""
    recent = AccessLink.objects.filter(used_at__gt=timezone.now() - TIME_TO_REPEAT, user__is_active=True)
    return recent.filter(secret_hash=hash_secret(secret), used_from=browser).first() if browser else None


def open_invitations(league: League) -> QuerySet[AccessLink]:
    return working_links().filter(league=league, kind=AccessLink.Kind.INVITATION)


def signed_in_by(maker: User, league: League) -> QuerySet[Membership]:
    """The other members who came in by a link from `maker`, who could have opened it on a device of their own."""
    used = league.links.filter(made_by=maker).exclude(used_at=None)
    came_in = Q(user__in=used.values("user")) | Q(coach__in=used.filter(user=None).values("coach"))
    return league.memberships.filter(came_in).exclude(user=maker).select_related("user")


def used_links_from_other_leagues(user: User, league: League) -> QuerySet[AccessLink]:
    """Another league's committee made these for the account, and may have used one themselves."""
    used = user.links.filter(kind=AccessLink.Kind.SIGN_IN).exclude(used_at=None).exclude(made_by=user)
    return used.exclude(league=None).exclude(league=league)


def secret_from(seed: str) -> str:
    """A link's secret. An unsent email stores only the seed, which is no use without the site's secret key."""
    digest = salted_hmac("link", seed, algorithm="sha256").digest()
    return urlsafe_base64_encode(digest[:24])


def link_path(seed: str) -> str:
    return reverse("link", args=[secret_from(seed)])
