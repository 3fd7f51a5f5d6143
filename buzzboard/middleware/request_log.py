"""Logs each write and each slow request. Ordinary reads would drown them."""

import logging
import time

from django.http import HttpRequest, HttpResponseBase
from django.utils.encoding import escape_uri_path

from buzzboard.middleware import Handler

SLOW_MILLISECONDS = 1000

logger = logging.getLogger("buzzboard.requests")


def log_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        began = time.perf_counter()
        response = get_response(request)
        milliseconds = (time.perf_counter() - began) * 1000
        if request.method not in ("GET", "HEAD") or milliseconds > SLOW_MILLISECONDS:
            path = escape_uri_path(request.path)[:500]
            logger.info("%s %s %d in %.0f ms", request.method, path, response.status_code, milliseconds)
        return response

    return middleware
