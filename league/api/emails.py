"""The API for emails that did not arrive."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from league.models.emails import Email
from league.models.people import Role
from league.selectors.emails import undelivered_emails
from league.services.emails import dismiss_emails, retry_email
from league.web.api import LeagueAPI


class UndeliveredEmailSerializer(serializers.ModelSerializer[Email]):
    class Meta:
        model = Email
        fields = ("id", "to", "subject", "state", "problem", "written_at", "tries", "tried_at", "retry_at")
        read_only_fields = fields


class _UndeliveredEmails(LeagueAPI):
    read_needs = Role.COMMITTEE
    queryset = Email.objects.none()
    serializer_class = UndeliveredEmailSerializer
    lookup_url_kwarg = "email"

    def rows(self) -> QuerySet[Email]:
        return undelivered_emails(self.here.league)


class UndeliveredEmailsAPI(ListAPIView[Any], _UndeliveredEmails):
    """The emails that have failed at least once, the newest first. One that is `waiting` will be tried again."""


class UndeliveredEmailAPI(_UndeliveredEmails):
    def delete(self, request: Request, email: int) -> Response:
        """Gives up on the email."""
        dismiss_emails(by=self.here, emails=[self.get_object().pk])
        return Response(status=status.HTTP_204_NO_CONTENT)


class RetryEmailAPI(_UndeliveredEmails):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, email: int) -> Response:
        """Tries the email again."""
        retry_email(by=self.here, email=self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)
