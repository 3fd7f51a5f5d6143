"""The gameday and TV pages."""

from django.urls import path

from buzzboard.views import gamedays
from league.urls.calendar import GAMEDAY

urlpatterns = [
    path(GAMEDAY, gamedays.gameday_page, name="gameday"),
    path(f"{GAMEDAY}tv/", gamedays.tv, name="tv"),
    path(f"{GAMEDAY}pulse/", gamedays.pulse, name="gameday-pulse"),
]
