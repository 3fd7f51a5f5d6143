"""/healthz, answered before any check of host or scheme, since a monitor asks by a bare address."""

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from buzzboard.middleware import Handler


def answer_health_checks(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        return _health() if request.path in ("/healthz", "/healthz/") else get_response(request)

    return middleware


def _health() -> HttpResponse:
    """The broker is not asked: the site is right without it."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        status, words = 503, "The database does not answer.\n"
    else:
        status, words = 200, "ok\n"
    return HttpResponse(words, status=status, content_type="text/plain", headers={"Cache-Control": "no-store"})
