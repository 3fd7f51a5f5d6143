"""`buzzboard worker`: takes jobs from the broker until it is stopped."""

import argparse
import socket

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import connections
from kombu.exceptions import OperationalError

from buzzboard.celery import app
from buzzboard.hosting import database
from buzzboard.settings import environment

SUMMARY = "Recompute standings, send email and run long jobs, for a site that has CELERY_BROKER_URL set."


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="buzzboard worker", description=SUMMARY)
    parser.add_argument("--check", action="store_true", help="only ask whether this computer's worker answers")
    options = parser.parse_args(arguments)
    django.setup()
    if settings.CELERY_TASK_ALWAYS_EAGER:
        raise ImproperlyConfigured("A worker needs CELERY_BROKER_URL; without it the site does its own jobs.")
    if options.check:
        _check()
    else:
        _work()


def _check() -> None:
    try:
        answers = app.control.ping([f"celery@{socket.gethostname()}"], timeout=5)
    except OperationalError as error:
        raise CommandError(f"The broker does not answer: {error}") from None
    if not answers:
        raise CommandError("The worker does not answer.")
    print("ok")


def _work() -> None:
    processes = environment.number("BUZZBOARD_WORKER_PROCESSES", 2, least=1, most=64)
    database.prepare()
    connections.close_all()
    print("The worker is starting. Press Ctrl+C to stop.", flush=True)
    app.worker_main(["--quiet", "worker", f"--concurrency={processes}", "--without-gossip", "--without-mingle"])
