"""/healthz, answered before any check of host or scheme, since a monitor asks by a bare address."""

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from buzzboard.middleware import Handler
from buzzboard.sqlite import damage

PATHS = ("/healthz", "/healthz/")
NO_ANSWER = "The database does not answer."


def answer_health_checks(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        return health_response(_problem()) if request.path in PATHS else get_response(request)

    return middleware


def health_response(problem: str) -> HttpResponse:
    status, headers = 503 if problem else 200, {"Cache-Control": "no-store"}
    return HttpResponse(f"{problem or 'ok'}\n", status=status, content_type="text/plain", headers=headers)


def _problem() -> str:
    """Empty if all is well. The broker is not checked, since the site works without it."""
    if damage.watch.is_damaged():
        return f"The database is damaged. {damage.WHAT_TO_DO}"
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error as error:
        return f"The database is damaged. {damage.WHAT_TO_DO}" if damage.shows_damage(error) else NO_ANSWER
    return ""
