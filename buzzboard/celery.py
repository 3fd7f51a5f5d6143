"""The Celery application. Jobs run in the process that queues them unless CELERY_BROKER_URL is set."""

import os
import time
from typing import Any

from celery import Celery, Task, signals
from kombu.exceptions import OperationalError

REST_SECONDS = 10

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buzzboard.settings.site")


class Job(Task):  # type: ignore[type-arg]  # generic only in its stubs
    """Once the broker has failed, it is left alone for a while: a request with several jobs waits for it only once."""

    resting_until = 0.0

    def apply_async(self, *args: Any, **options: Any) -> Any:
        if time.monotonic() < Job.resting_until:
            raise OperationalError("it failed a moment ago")
        try:
            return super().apply_async(*args, **options)
        except OperationalError:
            Job.resting_until = time.monotonic() + REST_SECONDS
            raise


app = Celery("buzzboard", task_cls=Job)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Without this, only the thread that loaded this module would find the application.
app.set_default()


@signals.celeryd_init.connect
def wait_patiently_for_the_broker(**_: Any) -> None:
    """Nobody waits for a worker as they do for a page. It is handed again what a killed worker had taken."""
    app.conf.update(
        CELERY_BROKER_TRANSPORT_OPTIONS={"socket_timeout": 30, "socket_connect_timeout": 5, "visibility_timeout": 3600},
        CELERY_TASK_PUBLISH_RETRY=True,
    )


@signals.setup_logging.connect
def keep_our_logging(**_: Any) -> None:
    """Celery would log in its own way, which hides no secrets. A child that is spawned, not forked, hears this too."""
