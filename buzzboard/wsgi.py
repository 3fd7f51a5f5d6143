"""The WSGI application, for a server other than `buzzboard serve`. That server must shield it from slow clients."""

import os
from collections.abc import Callable, Iterable
from typing import Any

from django.core.handlers.wsgi import WSGIRequest
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buzzboard.settings.site")
_django = get_wsgi_application()

# These read settings and models, so they come after Django has started.
from buzzboard.hosting import housekeeping, uploads  # noqa: E402
from buzzboard.middleware.refusals import Refused  # noqa: E402


def application(environ: dict[str, Any], start_response: Callable[..., Any]) -> Iterable[bytes]:
    housekeeping.start()
    if length := uploads.length_to_read(environ):
        try:
            environ["wsgi.input"] = uploads.read_whole(environ["wsgi.input"], length)
        except Refused as refusal:
            response = refusal.response(WSGIRequest(environ))
            start_response(f"{response.status_code} {response.reason_phrase}", list(response.items()))
            return [response.content]
    return _django(environ, start_response)
