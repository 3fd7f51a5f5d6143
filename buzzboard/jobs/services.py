"""Adding jobs, starting them and clearing them away."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from celery import current_app
from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone
from kombu.exceptions import OperationalError

import buzzboard
from buzzboard.jobs.models import Job
from buzzboard.jobs.running import run_jobs
from buzzboard.jobs.selectors import jobs, unfinished_jobs
from league.rules.refusals import Conflict

MOST_UNFINISHED = 5
KEPT_FOR = timedelta(days=1)
DOWNLOADS_KEPT_FOR = timedelta(days=30)

#: This process has at most one child for each queue.
_children = {queue: threading.Lock() for queue in Job.Queue.values}


def add_job(new: Job) -> Job:
    """Stores and starts the job. If the same thing is under way, or is a download that is current, returns that one."""
    if same := _same_as(new):
        return same
    if not new.stamp and unfinished_jobs().filter(league=new.league, queue=new.queue).count() >= MOST_UNFINISHED:
        raise Conflict(f"{MOST_UNFINISHED} {new.queue} are waiting already. Try again when they are done.")
    try:
        with transaction.atomic():
            new.save()
    except IntegrityError:  # the same request arrived twice at once
        return jobs().filter(key=new.key).latest("pk")
    if new.stamp:
        # The latest build stays, since someone may be about to download it.
        older = jobs().filter(key=new.key).exclude(state__in=Job.UNFINISHED).order_by("-pk")
        jobs().filter(pk__in=list(older.values_list("pk", flat=True)[1:])).delete()
    start_jobs(new.queue)
    return jobs().get(pk=new.pk)


def start_jobs(queue: str) -> None:
    """Never waits. If the call is lost, housekeeping finds the jobs that nobody is running."""
    if not settings.CELERY_TASK_ALWAYS_EAGER:
        with suppress(OperationalError):
            current_app.signature("buzzboard.run_job").delay(queue)
            return
    start_jobs_here(queue)


def start_jobs_here(queue: str) -> None:
    """In a child process: a thread would slow every page, and leave the web process holding the job's memory."""
    if not settings.WORK_IN_BACKGROUND:
        run_jobs(queue)
    elif _children[queue].acquire(blocking=False):
        threading.Thread(target=_run_child, args=(queue,), name=queue, daemon=True).start()


def mark_seen(job: Job) -> None:
    if job.is_finished and not (job.was_seen or job.stamp):
        Job.objects.filter(pk=job.pk).update(was_seen=True)


def purge_old_jobs() -> None:
    now = timezone.now()
    old = jobs().filter(Q(stamp="", asked_at__lt=now - KEPT_FOR) | Q(asked_at__lt=now - DOWNLOADS_KEPT_FOR))
    if old.exists():  # so that there is usually no wait for SQLite's one writer
        old.delete()


def _same_as(new: Job) -> Job | None:
    if not new.stamp:
        return unfinished_jobs().filter(key=new.key).first()
    alike = jobs().filter(key=new.key).exclude(state=Job.State.FAILED)
    if current := alike.filter(stamp=new.stamp).last():
        return current
    # A build that has not begun will read the data as it is then, so it serves for any stamp.
    waiting = alike.filter(state=Job.State.WAITING).first()
    is_restamped = waiting and Job.objects.filter(pk=waiting.pk, state=Job.State.WAITING).update(stamp=new.stamp)
    return waiting if is_restamped else None


def _run_child(queue: str) -> None:
    folders = [str(Path(buzzboard.__file__).parent.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
    try:
        subprocess.run(
            [sys.executable, "-P", "-m", "buzzboard.jobs", queue],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(folders)},
            stdin=subprocess.DEVNULL,
            check=False,
        )
    finally:
        _children[queue].release()
