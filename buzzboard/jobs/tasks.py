"""The Celery job that runs a stored job."""

from celery import shared_task

from buzzboard.jobs.running import run_next_job


@shared_task(name="buzzboard.run_job")
def run_job(queue: str) -> None:
    """One at a time, so that each has the whole of Celery's time limit."""
    if run_next_job(queue):
        run_job.delay(queue)
