"""Limits how often one address may fail to get in, and how fast one person may write to the API.

django-axes counts wrong passwords for each name, in the database.
"""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from buzzboard.middleware.refusals import refuse
from league.services.rate_limits import MINUTE, RateLimit, network_of


def _limit(kind: str, who: object) -> RateLimit:
    return RateLimit(kind, who, settings.THROTTLES_PER_MINUTE[kind])


class ApiWriteThrottle(BaseThrottle):
    seconds = 0

    def allow_request(self, request: Request, view: object) -> bool:
        if request.method in SAFE_METHODS:
            return True
        limit = _limit("api-writes", request.user.pk or network_of(request.META.get("REMOTE_ADDR", "")))
        self.seconds = limit.seconds_to_wait()
        if not self.seconds:
            limit.use()
        return not self.seconds

    def wait(self) -> float:
        return self.seconds


class SignInThrottleMiddleware(MiddlewareMixin):
    """Sign-ins and links that work are not counted, so a whole hall can come in at once."""

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        limit = _limit_for(request)
        seconds = limit.seconds_to_wait() if limit else 0
        return _too_many(request, "Too many tries came from your network. Wait a minute.", seconds) if seconds else None

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        limit = _limit_for(request)
        if limit and _counts(limit.name, response.status_code):
            limit.use()
        return response


def _limit_for(request: HttpRequest) -> RateLimit | None:
    route = request.resolver_match.view_name if request.resolver_match else ""
    if route == "link":
        kind = "dead-links"
    elif route in ("sign-in", "admin:login") and request.method == "POST":
        kind = "wrong-passwords"
    elif route == "forgot-password" and request.method == "POST":
        kind = "reset-requests"
    else:
        return None
    return _limit(kind, network_of(request.META.get("REMOTE_ADDR", "")))


def _counts(kind: str, status: int) -> bool:
    if kind == "dead-links":
        return status in (404, 410)
    return kind == "reset-requests" or status != 302


def name_tried(request: HttpRequest, credentials: Mapping[str, Any] | None) -> str:
    """For django-axes: PAT and pat are one name, so they share one count."""
    name = (credentials or {}).get("username") or request.POST.get("username", "")
    return " ".join(str(name).replace("\0", "").split()).casefold()[:255]


def lock_out(request: HttpRequest, *_: object) -> HttpResponse:
    """For django-axes."""
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    message = (
        f"There were too many wrong passwords for that name. Wait {seconds // MINUTE} minutes, "
        "or ask your commissioner for a sign-in link."
    )
    return _too_many(request, message, seconds)


def _too_many(request: HttpRequest, message: str, seconds: int) -> HttpResponse:
    return refuse(request, 429, "Too many tries", message, retry_after=seconds)
