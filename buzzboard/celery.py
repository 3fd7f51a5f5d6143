"""The Celery application. Jobs run in the process that queues them unless CELERY_BROKER_URL is set."""

import os
import time
from typing import Any

from celery import Celery, Task, signals
from kombu.exceptions import OperationalError

PAUSE_SECONDS = 10

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buzzboard.settings.site")


class FailFastTask(Task):  # type: ignore[type-arg]  # generic only in its stubs
    """Skips the broker for a while after it fails, so that a request with several tasks waits for it only once."""

    paused_until = 0.0

    def apply_async(self, *args: Any, **options: Any) -> Any:
        if time.monotonic() < FailFastTask.paused_until:
            raise OperationalError("it failed a moment ago")
        try:
            return super().apply_async(*args, **options)
        except OperationalError:
            FailFastTask.paused_until = time.monotonic() + PAUSE_SECONDS
            raise


app = Celery("buzzboard", task_cls=FailFastTask)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Without this, only the thread that loaded this module would find the application.
app.set_default()


@signals.celeryd_init.connect
def use_worker_timeouts(**_: Any) -> None:
    """A worker can wait longer for the broker than a page can. A killed worker's tasks are redelivered in an hour."""
    app.conf.update(
        CELERY_BROKER_TRANSPORT_OPTIONS={"socket_timeout": 30, "socket_connect_timeout": 5, "visibility_timeout": 3600},
        CELERY_TASK_PUBLISH_RETRY=True,
    )


@signals.setup_logging.connect
def keep_our_logging(**_: Any) -> None:
    """Stops Celery from setting up its own logging, which would not hide secrets. Spawned children get this too."""
