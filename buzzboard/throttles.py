"""Limits how often one address may fail to get in, and how fast one person may write to the API.

django-axes counts wrong passwords for each name, in the database. These coarser counts are kept by each web process,
so that they cost no write and need no Redis.
"""

import math
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from buzzboard.middleware.refusals import refuse

MINUTE = 60


@dataclass(frozen=True)
class Allowance:
    """A count that starts afresh a minute after its first use."""

    kind: str
    who: object

    def seconds_to_wait(self) -> int:
        used, ends = self._window()
        return math.ceil(ends - time.monotonic()) if used >= settings.THROTTLES_PER_MINUTE[self.kind] else 0

    def use(self) -> None:
        used, ends = self._window()
        caches["throttles"].set(f"{self.kind}:{self.who}", (used + 1, ends), ends - time.monotonic())

    def _window(self) -> tuple[int, float]:
        return caches["throttles"].get(f"{self.kind}:{self.who}") or (0, time.monotonic() + MINUTE)


class ApiWriteThrottle(BaseThrottle):
    seconds = 0

    def allow_request(self, request: Request, view: object) -> bool:
        if request.method in SAFE_METHODS:
            return True
        allowance = Allowance("api-writes", request.user.pk or f"from-{request.META.get('REMOTE_ADDR')}")
        self.seconds = allowance.seconds_to_wait()
        if not self.seconds:
            allowance.use()
        return not self.seconds

    def wait(self) -> float:
        return self.seconds


class EntryThrottleMiddleware(MiddlewareMixin):
    """Sign-ins and links that work are not counted, so a whole hall can come in at once."""

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        allowance = _allowance(request)
        seconds = allowance.seconds_to_wait() if allowance else 0
        return _too_many(request, "Too many tries came from your network. Wait a minute.", seconds) if seconds else None

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        allowance = _allowance(request)
        if allowance and _counts(allowance.kind, response.status_code):
            allowance.use()
        return response


def _allowance(request: HttpRequest) -> Allowance | None:
    route = request.resolver_match.view_name if request.resolver_match else ""
    if route == "link":
        kind = "dead-links"
    elif route in ("sign-in", "admin:login") and request.method == "POST":
        kind = "wrong-passwords"
    elif route == "forgot-password" and request.method == "POST":
        kind = "reset-requests"
    else:
        return None
    return Allowance(kind, request.META.get("REMOTE_ADDR"))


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
