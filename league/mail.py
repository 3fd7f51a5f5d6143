"""Sends mail through Celery. A dead mail server or broker fails no request."""

import logging
from collections.abc import Iterable

from celery import shared_task
from django.conf import settings
from django.core.mail import send_mass_mail
from django.db import transaction

logger = logging.getLogger(__name__)


def send_mail_later(*, to: Iterable[str], subject: str, body: str) -> None:
    """Mails each address on its own once the transaction commits. The caller leaves out people who want no mail."""
    addresses = sorted({address for address in to if address})
    if settings.MAIL_ENABLED and addresses:
        one_line = " ".join(subject.split())
        transaction.on_commit(lambda: deliver.delay([[address, one_line, body] for address in addresses]), robust=True)


@shared_task(name="league.deliver_mail")
def deliver(letters: list[list[str]]) -> None:
    send_mass_mail([(subject, body, None, [address]) for address, subject, body in letters])
