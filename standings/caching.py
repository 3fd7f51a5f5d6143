"""Serves the standings to signed-out visitors from memory, after one query that proves the copy current."""

import gzip
from collections.abc import Callable
from functools import wraps
from typing import NamedTuple

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.template.response import SimpleTemplateResponse

from standings.selectors.current import stamp_at

View = Callable[..., HttpResponse]

#: The query parameters that change the answer. Others, such as those that social media add to a link, do not.
VARYING_PARAMETERS = frozenset({"after", "working"})
LARGEST_COPY = 2_000_000


class Copy(NamedTuple):
    etag: str
    content_type: str
    body: bytes


def cached_for_visitors(view: View) -> View:
    @wraps(view)
    def cached(request: HttpRequest, league: str, season: str) -> HttpResponse:
        stamp = stamp_at(league, season) if _gets_the_common_answer(request) else None
        if stamp is None:
            return view(request, league=league, season=season)
        # Weak, because the plain and the compressed copies share it.
        etag = f'W/"{stamp.edition}-{stamp.revision}"'
        if etag in request.META.get("HTTP_IF_NONE_MATCH", ""):
            return HttpResponseNotModified(headers=_headers(etag))
        zipped = "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")
        # The stamp is in the copy and not in the key, so that each new copy takes the old one's room.
        key = f"standings:{request.path}:{zipped}"
        copy: Copy | None = cache.get(key)
        if copy is None or copy.etag != etag:
            response = view(request, league=league, season=season)
            if response.status_code != 200:
                return response
            copy = _copy(response, etag, zipped)
            if len(copy.body) <= LARGEST_COPY:
                cache.set(key, copy, timeout=None)
        headers = _headers(etag) | ({"Content-Encoding": "gzip"} if zipped else {})
        return HttpResponse(copy.body, copy.content_type, headers=headers)

    return cached


def _gets_the_common_answer(request: HttpRequest) -> bool:
    """Judged without opening the session: any sign of a sign-in, or a message that waits, gets a fresh page."""
    return (
        request.method in ("GET", "HEAD")
        and "HTTP_AUTHORIZATION" not in request.META
        and request.COOKIES.keys().isdisjoint((settings.SESSION_COOKIE_NAME, CookieStorage.cookie_name))
        and (not request.META.get("QUERY_STRING") or VARYING_PARAMETERS.isdisjoint(request.GET))
    )


def _copy(response: HttpResponse, etag: str, zipped: bool) -> Copy:
    if isinstance(response, SimpleTemplateResponse):
        response.render()
    body = gzip.compress(response.content, compresslevel=6, mtime=0) if zipped else response.content
    return Copy(etag, response["Content-Type"], body)


def _headers(etag: str) -> dict[str, str]:
    # "no-cache" lets a browser or a proxy keep the page, but has it ask each time whether the page still stands.
    return {"ETag": etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding, Authorization, Cookie"}
