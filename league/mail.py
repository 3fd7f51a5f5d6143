"""Sends mail through Celery. A dead mail server or broker fails no request, and holds none up."""

import logging
import smtplib
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery import shared_task
from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.db import transaction
from kombu.exceptions import OperationalError

BATCH_SECONDS_WITHOUT_A_WORKER = 20
BATCH_SECONDS_IN_A_WORKER = 120
RETRY_AFTER_SECONDS = (2, 30, 120, 600, 1800, 3000)
LONGEST_SUBJECT = 200
# The body may hold a link that signs someone in, so Celery is given other words for its logs.
UNLOGGED: dict[str, Any] = {"argsrepr": "(mail)"}

logger = logging.getLogger(__name__)
_background = ThreadPoolExecutor(max_workers=2, thread_name_prefix="mail")


def send_mail_later(*, to: Iterable[str], subject: str, body: str) -> None:
    """Mails each address on its own once the transaction commits. The caller leaves out people who want no mail."""
    addresses = sorted({address for address in to if address})
    if settings.MAIL_ENABLED and addresses:
        one_line = " ".join(subject.split())[:LONGEST_SUBJECT]
        transaction.on_commit(lambda: _queue(addresses, one_line, body), robust=True)


def _queue(addresses: list[str], subject: str, body: str) -> None:
    try:
        deliver.apply_async((addresses, subject, body), **UNLOGGED)
    except OperationalError:
        _try_once(addresses, subject, body)


@shared_task(bind=True, name="league.deliver_mail", max_retries=len(RETRY_AFTER_SECONDS))
def deliver(task: Any, addresses: list[str], subject: str, body: str) -> None:
    if task.request.is_eager:
        _try_once(addresses, subject, body)
        return
    unsent = _send(addresses, subject, body, deadline=time.monotonic() + BATCH_SECONDS_IN_A_WORKER)
    if unsent and task.request.retries < task.max_retries:
        pause = RETRY_AFTER_SECONDS[task.request.retries]
        raise task.retry(args=(unsent, subject, body), countdown=pause, **UNLOGGED)


def _try_once(addresses: list[str], subject: str, body: str) -> None:
    deadline = time.monotonic() + BATCH_SECONDS_WITHOUT_A_WORKER
    attempt = _background.submit(_send, addresses, subject, body, deadline=deadline)
    if not settings.MAIL_IN_BACKGROUND:
        attempt.result()


def _send(addresses: list[str], subject: str, body: str, *, deadline: float) -> list[str]:
    """Returns the addresses that are worth another try."""
    waiting, put_off = list(addresses), []
    try:
        _check(deadline)
        with get_connection() as server:
            while waiting:
                _check(deadline)
                if not _is_dealt_with(EmailMessage(subject, body, to=waiting[:1], connection=server)):
                    put_off.append(waiting[0])
                del waiting[0]
    except OSError as error:  # SMTP's errors are among these
        logger.warning("%d of %d letters were not sent: %s", len(waiting), len(addresses), error)
    return put_off + waiting


def _check(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise TimeoutError("the mail server is too slow")


def _is_dealt_with(letter: EmailMessage) -> bool:
    """A letter that is refused for good is dealt with too, so that one bad address stops nobody else's mail."""
    try:
        letter.send()
    except smtplib.SMTPRecipientsRefused as refusal:
        code = max(code for code, _ in refusal.recipients.values())
        logger.warning("The mail server refused an address with code %d.", code)
        return code >= 500
    except ValueError:
        logger.warning("A letter was not sent, because its address is not one.")
    return True
