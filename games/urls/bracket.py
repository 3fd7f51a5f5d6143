"""The championship's settings, day, board and title. Its bracket is shown by the standings app, which has the seeds."""

from django.urls import path

from games.api.championship import ChampionshipSettingsAPI
from games.views import championship
from league.urls import API_SEASON, SEASON

urlpatterns = [
    path(f"{SEASON}settings/championship/", championship.settings, name="championship-settings"),
    path(f"{SEASON}championship/day/", championship.arrange, name="arrange-championship"),
    path(f"{SEASON}championship/title/", championship.title, name="decide-title"),
    path(f"{API_SEASON}settings/championship/", ChampionshipSettingsAPI.as_view(), name="api-championship-settings"),
]
