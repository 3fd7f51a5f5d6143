"""Clears away what nobody will come back for, so that a site needs no scheduled job."""

import logging
import time

from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, connection

from games.services.uploads import purge_stale_uploads

FIRST_PAUSE_SECONDS = 120
PAUSE_SECONDS = 3600

logger = logging.getLogger(__name__)


def keep_house() -> None:
    time.sleep(FIRST_PAUSE_SECONDS)
    while True:
        try:
            tidy_up()
        except Error as error:
            logger.warning("Housekeeping is put off for an hour: %s", error)
        finally:
            connection.close()
        time.sleep(PAUSE_SECONDS)


def tidy_up() -> None:
    SessionStore.clear_expired()
    purge_stale_uploads()
