"""The API for the calendar and who came."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from league.models.calendar import Attendance, Gameday
from league.models.people import Role
from league.rules.calendar import MOST_ROUNDS
from league.rules.names import LONGEST_NAME
from league.selectors.calendar import roll_call, without_withdrawn
from league.services import attendance, calendar
from league.web.api import SeasonAPI
from league.web.api_fields import CoachField, DayField
from league.web.pages import managed_team


class GamedaySerializer(serializers.ModelSerializer[Gameday]):
    date = DayField()

    class Meta:
        model = Gameday
        fields = ("id", *calendar.DETAILS, "is_cancelled")
        read_only_fields = ("is_cancelled",)
        extra_kwargs = {"planned_rounds": {"min_value": 0, "max_value": MOST_ROUNDS}}


class GamedayFilter(filters.FilterSet):  # type: ignore[misc]
    since = filters.DateFilter("date", "gte")
    until = filters.DateFilter("date", "lte")

    class Meta:
        model = Gameday
        fields = ("kind", "is_cancelled")


class AttendanceSerializer(serializers.ModelSerializer[Attendance]):
    team = serializers.SlugField(source="team.slug", read_only=True)

    class Meta:
        model = Attendance
        fields = ("team", "answer", "is_here", "last_round")
        extra_kwargs = {"last_round": {"min_value": 1, "max_value": MOST_ROUNDS}}


class WalkInSerializer(serializers.Serializer[Any]):
    coach = CoachField(required=False, help_text="The id of a coach who is already in the league.")
    coach_name = serializers.CharField(max_length=LONGEST_NAME, default="", help_text="Or a new coach's name.")
    location = serializers.CharField(max_length=200, default="", allow_blank=True)
    team_name = serializers.CharField(max_length=LONGEST_NAME, default="", allow_blank=True)
    is_guest = serializers.BooleanField()

    def validate(self, values: dict[str, Any]) -> dict[str, Any]:
        coach, name = values.pop("coach", None), values.pop("coach_name")
        if bool(coach) == bool(name):
            raise serializers.ValidationError({"coach": "Give either a coach's id or a new coach's name."})
        return {**values, "coach": name or coach}


class GamedayAPI(SeasonAPI):
    """For routes under `gamedays/<gameday>/`."""

    pagination_class = None
    filter_backends = ()

    def day(self, pk: int) -> Gameday:
        return get_object_or_404(self.here.season.gamedays, pk=pk)


class GamedayList(ListAPIView[Any], SeasonAPI):
    """The season's calendar. Times are in the league's time zone."""

    queryset = Gameday.objects.none()
    serializer_class = GamedaySerializer
    filterset_class = GamedayFilter

    def rows(self) -> QuerySet[Gameday]:
        return self.here.season.gamedays.all()

    @extend_schema(responses={201: GamedaySerializer})
    def post(self, request: Request) -> Response:
        """Adds a gameday."""
        details = self.valid(GamedaySerializer)
        return self.answer(calendar.add_gameday(by=self.here, season=self.here.season, **details), created=True)


class GamedayDetail(GamedayAPI):
    serializer_class = GamedaySerializer

    def get(self, request: Request, gameday: int) -> Response:
        """One gameday."""
        return self.answer(self.day(gameday))

    def patch(self, request: Request, gameday: int) -> Response:
        """Moves or changes a gameday."""
        day = self.day(gameday)
        calendar.edit_gameday(by=self.here, gameday=day, **self.valid(GamedaySerializer, partial=True))
        return self.answer(day)

    def delete(self, request: Request, gameday: int) -> Response:
        """Removes a gameday that was added by mistake and has no games."""
        calendar.remove_gameday(by=self.here, gameday=self.day(gameday))
        return Response(status=status.HTTP_204_NO_CONTENT)


class GamedayReinstate(GamedayAPI):
    serializer_class = GamedaySerializer

    @extend_schema(request=None)
    def post(self, request: Request, gameday: int) -> Response:
        """Puts a canceled gameday back on the calendar."""
        day = self.day(gameday)
        calendar.reinstate_gameday(by=self.here, gameday=day)
        return self.answer(day)


class AttendanceList(GamedayAPI):
    serializer_class = AttendanceSerializer
    read_needs = Role.COACH

    @extend_schema(responses=AttendanceSerializer(many=True))
    def get(self, request: Request, gameday: int) -> Response:
        """Each team's answer, and whether it is checked in."""
        return Response(AttendanceSerializer(without_withdrawn(roll_call(self.day(gameday))), many=True).data)


class AttendanceDetail(GamedayAPI):
    serializer_class = AttendanceSerializer
    write_needs = Role.COACH

    def patch(self, request: Request, gameday: int, team: str) -> Response:
        """A coach gives their own `answer`. The committee can too, and sets `is_here` and `last_round`."""
        day, entry = self.day(gameday), managed_team(self.here, team)
        values = self.valid(AttendanceSerializer, partial=True)
        with transaction.atomic():
            if "answer" in values:
                attendance.give_answer(by=self.here, gameday=day, team=entry, answer=values["answer"])
            if "is_here" in values:
                attendance.check_in(by=self.here, gameday=day, teams=[entry], is_here=values["is_here"])
            if "last_round" in values:
                attendance.set_last_round(by=self.here, gameday=day, team=entry, last_round=values["last_round"])
        return self.answer(day.attendances.filter(team=entry).first() or Attendance(team=entry))


class WalkIns(GamedayAPI):
    serializer_class = AttendanceSerializer

    @extend_schema(request=WalkInSerializer, responses={201: AttendanceSerializer})
    def post(self, request: Request, gameday: int) -> Response:
        """Adds and checks in someone with no team this season, as a guest or a late entry."""
        day = self.day(gameday)
        team = attendance.admit_walk_in(by=self.here, gameday=day, **self.valid(WalkInSerializer))
        return self.answer(day.attendances.get(team=team), created=True)
