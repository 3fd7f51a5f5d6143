"""A database that cannot be used is an outage, not a bug: the person is told to try again."""

import logging

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from buzzboard.hosting.database import describe_failure
from buzzboard.middleware.refusals import Refused
from buzzboard.sqlite import damage

OUTAGE = (
    503,
    "The site cannot reach its data",
    "Try again in a moment. If you were sending a score, it is safe to send it again.",
)
DAMAGED = (503, "The site's data is damaged", "Nothing was saved. Tell whoever runs this site to restore its backup.")

logger = logging.getLogger(__name__)


class DatabaseOutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        is_damaged = damage.shows_damage(error)
        if not (is_damaged or isinstance(error, OperationalError | InterfaceError)):
            return None
        logger.error("%s", describe_failure(error))
        damage.watch.check_soon()
        return Refused(*(DAMAGED if is_damaged else OUTAGE)).response(request)
