"""Keeps a coach who keeps visiting signed in, at the cost of one write a week."""

import time

from django.http import HttpRequest, HttpResponseBase

from buzzboard.middleware import Handler

RENEWED_AT = "renewed_at"
WEEK = 7 * 24 * 60 * 60


def renew_sessions(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        session = request.session
        if session.accessed and not session.is_empty():
            now = int(time.time())
            if session.modified or abs(now - session.get(RENEWED_AT, now)) > WEEK:
                session[RENEWED_AT] = now
        return response

    return middleware
