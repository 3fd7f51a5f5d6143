"""The rules page."""

from django.urls import path

from buzzboard.rulebook import views as rules
from buzzboard.rulebook.api import RulesAPI
from league.urls import API_SEASON, SEASON

urlpatterns = [
    path("rules/", rules.rules, name="rules"),
    path(SEASON + "rules/", rules.season_rules, name="season-rules"),
    path(API_SEASON + "rules/", RulesAPI.as_view(), name="api-rules"),
]
