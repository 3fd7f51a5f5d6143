"""The child process in which a site with no worker runs a queue's jobs."""

import sys
from contextlib import suppress
from importlib import import_module

import django

django.setup()
# Ctrl+C stops the site and its children alike. The job runs again at the next start.
with suppress(KeyboardInterrupt):
    import_module("buzzboard.jobs.running").run_jobs(sys.argv[1])
