"""A user signs in; a coach belongs to a league and may have no user; a membership joins them, with a role."""

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower

from league.models.leagues import League
from league.rules.names import LONGEST_NAME


class User(AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    name = models.CharField(max_length=LONGEST_NAME)
    wants_mail = models.BooleanField("send me email about my games", default=True)

    class Meta:
        constraints = (models.UniqueConstraint(Lower("username"), name="username_once_in_any_case"),)

    def __str__(self) -> str:
        return self.name or self.username

    def get_full_name(self) -> str:
        return str(self)

    def get_short_name(self) -> str:
        return str(self)


class Role(models.TextChoices):
    """Lowest first. Each role can do everything that the ones before it can."""

    COACH = "coach"
    COMMITTEE = "committee"
    COMMISSIONER = "commissioner"

    def covers(self, other: "Role") -> bool:
        return Role.values.index(self) >= Role.values.index(other)


class Coach(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="coaches")
    name = models.CharField(max_length=LONGEST_NAME)
    email = models.EmailField("email address", blank=True)
    phone = models.CharField(max_length=30, blank=True)
    #: All that the public sees of where a coach lives.
    town = models.CharField(max_length=200, blank=True)
    #: The town, ZIP code or coordinates as they were typed.
    location = models.CharField(max_length=200, blank=True)
    latitude = models.FloatField(null=True, blank=True)
    longitude = models.FloatField(null=True, blank=True)

    class Meta:
        ordering = ("name", "pk")
        verbose_name_plural = "coaches"

    def __str__(self) -> str:
        return self.name


class Membership(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=16, choices=Role)
    coach = models.OneToOneField(Coach, models.SET_NULL, null=True, blank=True, related_name="membership")

    class Meta:
        ordering = ("pk",)
        constraints = (models.UniqueConstraint(fields=("league", "user"), name="one_role_in_a_league"),)

    def __str__(self) -> str:
        return f"{self.user} ({self.role})"
