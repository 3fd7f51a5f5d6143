"""The Celery job that sends email."""

from celery import shared_task

from league.services.delivery import deliver_due_emails
from league.services.emails import send_email


@shared_task(name="league.deliver_mail")
def deliver_mail(addresses: list[str] | None = None, subject: str = "", body: str = "") -> None:
    """Only a job that the first release left in the broker has arguments."""
    send_email(league=None, to=addresses or [], subject=subject, body=body)
    deliver_due_emails()
