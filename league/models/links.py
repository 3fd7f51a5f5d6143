"""Secrets that let someone in. Only their hashes are stored."""

from django.db import models
from django.utils import timezone

from league.models.leagues import League
from league.models.people import Coach, Role, User
from league.rules.names import LONGEST_NAME


class AccessLink(models.Model):
    """A link that works once, until it expires."""

    class Kind(models.TextChoices):
        FIRST_RUN = "first-run"
        INVITATION = "invitation"
        SIGN_IN = "sign-in"

    kind = models.CharField(max_length=16, choices=Kind)
    secret_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True)
    #: A hash that tells the browser that used it, which may ask again if the reply was lost.
    used_from = models.CharField(max_length=64, blank=True, default="", db_default="")
    #: The league whose committee made the link, or could have chosen the address that it was emailed to.
    #: None if it came from the server or from the account's owner.
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="links")
    made_by = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    #: Whom a sign-in link signs in, or the account that accepted an invitation.
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="links")
    #: Whom an invitation is for, and as what.
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    email = models.EmailField(blank=True)
    coach = models.ForeignKey(Coach, models.CASCADE, null=True, related_name="links")
    role = models.CharField(max_length=16, choices=Role, blank=True)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"{self.kind} link"


class ApiToken(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=LONGEST_NAME)
    secret_hash = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name
