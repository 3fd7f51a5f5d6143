"""The home, team and game pages."""

from django.urls import path

from league.urls import LEAGUE, SEASON
from league.views.base import league_page, season_page, show

in_season = season_page()(lambda request, here, **arguments: show(request, here, "base.html"))
in_league = league_page()(lambda request, here: show(request, here, "base.html"))

urlpatterns = [
    path("", lambda request: show(request, None, "base.html"), name="home"),
    path(LEAGUE, in_league, name="league"),
    path(f"{LEAGUE}home/", in_league, name="league-home"),
    path(SEASON, in_season, name="season"),
    path(f"{SEASON}settings/", in_season, name="season-settings"),
    path(f"{SEASON}results/", in_season, name="results"),
    path(f"{SEASON}teams/<slug:team>/", in_season, name="team"),
    path(f"{SEASON}games/<int:game>/", in_season, name="game"),
    path(f"{SEASON}games/<int:game>/report/", in_season, name="report-score"),
]
