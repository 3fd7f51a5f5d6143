"""A thread in each web process that picks up dropped work and clears out old rows, so a site needs no scheduler."""

import logging
import os
import threading
import time
from functools import cache

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, close_old_connections

from buzzboard.files.services.uploads import purge_stale_uploads
from buzzboard.jobs.selectors import unfinished_jobs
from buzzboard.jobs.services import purge_old_jobs, start_jobs, start_jobs_here
from league.clock import steady_clock
from league.locks import site_lock
from league.selectors.emails import due_emails
from league.services.delivery import QUEUE as EMAIL
from league.services.delivery import deliver_here, start_delivery
from league.services.emails import purge_old_emails

CHECK_SECONDS = 2
#: Work that a worker has not taken after this many checks is done here.
CHECKS_BEFORE_TAKING_OVER = 3
FIRST_TIDY_SECONDS = 120
TIDY_SECONDS = 3600

logger = logging.getLogger(__name__)


def start() -> None:
    _start_once(os.getpid())


@cache
def _start_once(process: int) -> None:
    threading.Thread(target=_keep_house, name="housekeeping", daemon=True).start()


def _keep_house() -> None:
    tidy_at, is_failing = time.monotonic() + FIRST_TIDY_SECONDS, False
    unattended: dict[str, int] = {}
    while True:
        time.sleep(CHECK_SECONDS)
        steady_clock.seconds()  # so that every process notices when the clock is set back
        try:
            close_old_connections()
            unattended = pick_up_dropped_work(unattended)
            if time.monotonic() >= tidy_at:
                tidy_at = time.monotonic() + TIDY_SECONDS
                tidy_up()
        except Exception as error:
            if not is_failing:
                logger.warning("Housekeeping is postponed: %s", error, exc_info=not isinstance(error, Error))
            is_failing = True
        else:
            is_failing = False


def pick_up_dropped_work(unattended: dict[str, int]) -> dict[str, int]:
    """Takes and returns, for each queue, how many checks in a row have found work that no one is doing."""
    queues = set(unfinished_jobs().values_list("queue", flat=True))
    if settings.MAIL_ENABLED and due_emails().exists():
        queues.add(EMAIL)
    unattended = {queue: unattended.get(queue, 0) + 1 for queue in queues if _is_unattended(queue)}
    for queue, checks in unattended.items():
        if checks == 1:
            start_delivery() if queue == EMAIL else start_jobs(queue)
        elif checks >= CHECKS_BEFORE_TAKING_OVER:
            deliver_here() if queue == EMAIL else start_jobs_here(queue)
    return unattended


def tidy_up() -> None:
    SessionStore.clear_expired()
    purge_stale_uploads()
    purge_old_jobs()
    purge_old_emails()


def _is_unattended(queue: str) -> bool:
    with site_lock(queue) as is_free:
        return is_free
