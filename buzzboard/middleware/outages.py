"""A database that cannot be reached is an outage, not a bug: the person is told to try again."""

import logging

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from buzzboard.hosting.database import describe_failure
from buzzboard.middleware.refusals import refuse

ADVICE = "Try again in a moment. If you were sending a score, it is safe to send it again."

logger = logging.getLogger(__name__)


class DatabaseOutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        logger.error("%s", describe_failure(error))
        return refuse(request, 503, "The site cannot reach its data", ADVICE, retry_after=5)
