"""Outgoing email, kept until it is delivered."""

from django.db import models
from django.utils import timezone

from league.models.leagues import League

LONGEST_SUBJECT = 200
LONGEST_PROBLEM = 300


class Email(models.Model):
    """One message to one address."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"

    #: None for an email that no league sent, such as a link for a forgotten password.
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="emails")
    to = models.CharField(max_length=254)
    subject = models.CharField(max_length=LONGEST_SUBJECT)
    #: Emptied once it is sent. A sign-in link is never in it: `league.services.delivery.LINK` marks the place.
    body = models.TextField()
    #: With the site's secret key, which no backup holds, this gives the link. Emptied once it is sent.
    link_seed = models.CharField(max_length=64, blank=True)
    state = models.CharField(max_length=8, choices=State, default=State.WAITING, db_index=True)
    written_at = models.DateTimeField(default=timezone.now)
    tries = models.PositiveSmallIntegerField(default=0)
    tried_at = models.DateTimeField(null=True)
    #: None if it can be sent right away.
    retry_at = models.DateTimeField(null=True)
    #: Why the last try failed, in a sentence.
    problem = models.CharField(max_length=LONGEST_PROBLEM, blank=True)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.subject
