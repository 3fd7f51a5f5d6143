"""A league's front page."""

from django.urls import path

from buzzboard.views import front
from league.urls import LEAGUE

urlpatterns = [path(LEAGUE, front.league, name="league")]
