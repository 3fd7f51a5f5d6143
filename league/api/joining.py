"""The API for asking to join, and for the committee's answer."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from league.models.front_page import JoinRequest
from league.models.people import Role
from league.rules.names import LONGEST_NAME
from league.selectors.front_page import takes_requests
from league.services import joining
from league.web.api import LeagueAPI


class JoinSerializer(serializers.ModelSerializer[JoinRequest]):
    class Meta:
        model = JoinRequest
        fields = ("id", "name", "email", "phone", "location", "message", "asked_at")
        read_only_fields = ("asked_at",)


class JoinAcceptanceSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=LONGEST_NAME, required=False, help_text="By default, the name they gave.")
    location = serializers.CharField(max_length=LONGEST_NAME, required=False, allow_blank=True, help_text="Their town.")
    team_name = serializers.CharField(
        max_length=LONGEST_NAME, required=False, allow_blank=True, help_text="Adds a team to the current season."
    )


class JoinedSerializer(serializers.Serializer[Any]):
    coach = serializers.IntegerField(help_text="The new coach’s id.")


class JoinSettingsSerializer(serializers.Serializer[Any]):
    is_open = serializers.BooleanField(help_text="Whether visitors can ask to join.")


class _JoinRequests(LeagueAPI):
    read_needs = Role.COMMITTEE
    queryset = JoinRequest.objects.none()
    serializer_class = JoinSerializer
    lookup_url_kwarg = "join_request"

    def rows(self) -> QuerySet[JoinRequest]:
        return self.here.league.join_requests.all()


class JoinRequestsAPI(ListAPIView[Any], _JoinRequests):
    """The requests that are waiting for an answer, oldest first."""

    write_needs = None

    @extend_schema(responses={204: None})
    def post(self, request: Request) -> Response:
        """Asks to join. Anyone can, with an email address or a phone number."""
        joining.ask_to_join(by=self.here, address=request.META.get("REMOTE_ADDR", ""), **self.valid(JoinSerializer))
        return Response(status=status.HTTP_204_NO_CONTENT)


class AcceptJoinRequestAPI(_JoinRequests):
    @extend_schema(request=JoinAcceptanceSerializer, responses={201: JoinedSerializer})
    def post(self, request: Request, join_request: int) -> Response:
        """Makes them a coach, and deletes the request."""
        asked = self.get_object()
        details = {"name": asked.name, "location": asked.location, **self.valid(JoinAcceptanceSerializer)}
        coach = joining.accept_request(by=self.here, request=asked, **details)
        return Response({"coach": coach.pk}, status.HTTP_201_CREATED)


class DeclineJoinRequestAPI(_JoinRequests):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, join_request: int) -> Response:
        """Deletes the request. Needs `consent`."""
        joining.decline_request(by=self.here, request=self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)


class JoinSettingsAPI(LeagueAPI):
    serializer_class = JoinSettingsSerializer

    def get(self, request: Request) -> Response:
        """Whether visitors can ask to join."""
        return self.answer({"is_open": takes_requests(self.here.league)})

    def put(self, request: Request) -> Response:
        """Starts or stops taking requests."""
        joining.set_taking_requests(by=self.here, **self.valid(JoinSettingsSerializer))
        return self.get(request)
