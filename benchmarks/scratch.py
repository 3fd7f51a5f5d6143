"""Starts Django on an empty database that is thrown away afterwards."""

import atexit
import os
import shutil
import tempfile

import django
from django.apps import apps

from buzzboard.hosting import database


def setup_django() -> None:
    """Never the data of the site on this machine: only BENCHMARK_DATABASE_URL, an empty database, is taken."""
    if apps.ready:
        return
    for name in [name for name in os.environ if name.startswith(("BUZZBOARD_", "CELERY_"))]:
        del os.environ[name]
    folder = tempfile.mkdtemp(prefix="buzzboard-benchmark-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    os.environ["BUZZBOARD_DATA_DIR"] = folder
    os.environ["DATABASE_URL"] = os.environ.get("BENCHMARK_DATABASE_URL", "")
    os.environ["DJANGO_SETTINGS_MODULE"] = "buzzboard.settings.site"
    django.setup()
    database.prepare()
