"""A request that is answered in the background."""

import secrets

from django.db import models
from django.utils import timezone

from league.models.leagues import League, Season
from league.models.people import Role, User

LONGEST_TITLE = 200


def new_token() -> str:
    return secrets.token_hex(16)


class Job(models.Model):
    class Queue(models.TextChoices):
        """The whole site runs one job of each queue at a time, the oldest first."""

        IMPORTS = "imports"
        DOWNLOADS = "downloads"
        BACKUPS = "backups"

    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    UNFINISHED = (State.WAITING, State.RUNNING)

    #: Names the job in its address.
    token = models.CharField(max_length=32, unique=True, default=new_token)
    queue = models.CharField(max_length=16, choices=Queue)
    title = models.CharField(max_length=LONGEST_TITLE)
    #: None for a job of the whole site.
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="jobs")
    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="jobs")
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    #: The role that it takes to see the job. Empty if anyone may.
    needs = models.CharField(max_length=16, choices=Role, blank=True)
    #: The same for two requests that ask for the same thing.
    key = models.CharField(max_length=64, db_index=True)
    #: Only a download has one: the stamp of the data that it is built from. Everyone with the role shares it.
    stamp = models.CharField(max_length=100, blank=True)
    asked_at = models.DateTimeField(default=timezone.now)

    #: The request's WSGI variables, without any cookie or token.
    request = models.JSONField()
    request_body = models.BinaryField()

    state = models.CharField(max_length=8, choices=State, default=State.WAITING, db_index=True)
    tries = models.PositiveSmallIntegerField(default=0)
    #: What it is doing now, or why it failed.
    step = models.CharField(max_length=LONGEST_TITLE, default="Waiting for its turn")
    percent = models.PositiveSmallIntegerField(default=0)

    #: The answer's `status`, `headers` and `messages`.
    answer = models.JSONField(default=dict)
    answer_body = models.BinaryField(default=b"")
    was_seen = models.BooleanField(default=False)

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(fields=("key",), condition=models.Q(state="waiting"), name="a_job_waits_once"),
        )

    def __str__(self) -> str:
        return self.title

    @property
    def is_finished(self) -> bool:
        return self.state not in self.UNFINISHED
