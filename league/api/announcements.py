"""The API for announcements."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from league.models.front_page import Announcement
from league.services.announcements import edit_announcement, post_announcement, remove_announcement
from league.web.api import LeagueAPI
from league.web.dates import check_year


class AnnouncementSerializer(serializers.ModelSerializer[Announcement]):
    class Meta:
        model = Announcement
        fields = ("id", "title", "body", "is_pinned", "shown_until", "posted_at")
        read_only_fields = ("posted_at",)
        extra_kwargs = {"shown_until": {"validators": [check_year]}}


class _Announcements(LeagueAPI):
    queryset = Announcement.objects.none()
    serializer_class = AnnouncementSerializer
    lookup_url_kwarg = "announcement"

    def rows(self) -> QuerySet[Announcement]:
        return self.here.league.announcements.all()


class AnnouncementsAPI(ListAPIView[Any], _Announcements):
    """Every announcement: pinned ones first, then the newest."""

    filterset_fields = ("is_pinned",)

    @extend_schema(responses={201: AnnouncementSerializer})
    def post(self, request: Request) -> Response:
        """Posts an announcement."""
        return self.answer(post_announcement(by=self.here, **self.valid(AnnouncementSerializer)), created=True)


class AnnouncementAPI(_Announcements):
    def get(self, request: Request, announcement: int) -> Response:
        """One announcement."""
        return self.answer(self.get_object())

    def patch(self, request: Request, announcement: int) -> Response:
        """Changes an announcement."""
        found, details = self.get_object(), self.valid(AnnouncementSerializer, partial=True)
        return self.answer(edit_announcement(by=self.here, announcement=found, **details))

    def delete(self, request: Request, announcement: int) -> Response:
        """Removes an announcement. Needs `consent`."""
        remove_announcement(by=self.here, announcement=self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)
