"""The calendar of gamedays, and who came."""

from django.urls import path

from league.api import calendar as api
from league.urls import API, LEAGUE, SEASON
from league.views import attendance, calendar

GAMEDAYS = f"{SEASON}gamedays/"
GAMEDAY = f"{GAMEDAYS}<int:gameday>/"
API_GAMEDAY = API + GAMEDAY

urlpatterns = [
    path(f"{LEAGUE}calendar.ics", calendar.calendar_feed, name="calendar-feed"),
    path(GAMEDAYS, calendar.calendar, name="calendar"),
    path(f"{GAMEDAYS}add/", calendar.add_gameday, name="add-gameday"),
    path(f"{GAMEDAY}edit/", calendar.edit_gameday, name="edit-gameday"),
    path(f"{GAMEDAY}reinstate/", calendar.reinstate_gameday, name="reinstate-gameday"),
    path(f"{GAMEDAY}remove/", calendar.remove_gameday, name="remove-gameday"),
    path(f"{GAMEDAY}answers/<slug:team>/", calendar.answer, name="answer-gameday"),
    path(f"{GAMEDAY}check-in/", attendance.check_in, name="check-in"),
    path(f"{GAMEDAY}leave-early/", attendance.leave_early, name="leave-early"),
    path(f"{GAMEDAY}walk-in/", attendance.walk_in, name="walk-in"),
    path(API + GAMEDAYS, api.GamedayList.as_view(), name="api-gamedays"),
    path(API_GAMEDAY, api.GamedayDetail.as_view(), name="api-gameday"),
    path(f"{API_GAMEDAY}reinstate/", api.GamedayReinstate.as_view(), name="api-reinstate-gameday"),
    path(f"{API_GAMEDAY}attendance/", api.AttendanceList.as_view(), name="api-attendance"),
    path(f"{API_GAMEDAY}attendance/<slug:team>/", api.AttendanceDetail.as_view(), name="api-team-attendance"),
    path(f"{API_GAMEDAY}walk-ins/", api.WalkIns.as_view(), name="api-walk-ins"),
]
