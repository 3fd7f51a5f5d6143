"""Running jobs. Whoever holds a queue's lock runs its jobs, so one that is found `running` was cut off, and runs again.

That is safe: an import is all or nothing, and adds nothing the second time.
"""

import logging
import threading
from contextlib import nullcontext, suppress
from functools import partial

from django.conf import settings
from django.db import Error, connection
from django.db.models import F

from buzzboard.jobs.models import Job
from buzzboard.jobs.replay import run_view
from buzzboard.jobs.selectors import unfinished_jobs
from league.locks import site_lock
from league.rules.progress import Progress, watch_from_thread

MOST_TRIES = 3
PROGRESS_SECONDS = 0.5
CUT_OFF = f"It was interrupted {MOST_TRIES} times. The computer may not have enough memory for it."
BROKEN = "Something went wrong on the site. The site's log has the details."

logger = logging.getLogger(__name__)


def run_jobs(queue: str) -> None:
    while run_next_job(queue):
        pass


def run_next_job(queue: str) -> bool:
    """False if there is none, or another process is running this queue."""
    with site_lock(queue) as is_held:
        job = unfinished_jobs().filter(queue=queue).first() if is_held else None
        if job:
            _run(job)
    return job is not None


def _run(job: Job) -> None:
    row = Job.objects.filter(pk=job.pk, token=job.token)
    if job.tries >= MOST_TRIES:
        row.update(state=Job.State.FAILED, step=CUT_OFF, request_body=b"")
        return
    row.update(state=Job.State.RUNNING, tries=F("tries") + 1, step=Progress.step, percent=0)
    try:
        with watch_from_thread(partial(_store_progress, job)) if settings.WORK_IN_BACKGROUND else nullcontext():
            answer, body = run_view(job)
    except Exception:
        logger.exception("A job in the %s queue failed.", job.queue)
        # If it was the database that went away, this fails too, and the job runs again once it is back.
        row.update(state=Job.State.FAILED, step=BROKEN, request_body=b"")
    else:
        row.update(state=Job.State.DONE, step="Done", percent=100, answer=answer, answer_body=body, request_body=b"")


def _store_progress(job: Job, progress: Progress, finished: threading.Event) -> None:
    """Runs in a thread with its own connection, since what the job writes is not seen until it commits."""
    while not finished.wait(PROGRESS_SECONDS):
        with suppress(Error):
            Job.objects.filter(pk=job.pk, token=job.token).update(step=progress.step, percent=int(progress.percent))
    connection.close()
