"""The Celery application. Jobs run in the process that queues them unless CELERY_BROKER_URL is set."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buzzboard.settings.site")

app = Celery("buzzboard")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Without this, only the thread that loaded this module would find the application.
app.set_default()
