"""Leagues, seasons, teams and the audit log."""

from django.urls import path

from league.api import leagues as leagues_api
from league.api import teams as teams_api
from league.urls import API, API_LEAGUE, API_SEASON, API_TEAM, LEAGUE, SEASON, TEAM
from league.views import audit, leagues, teams

urlpatterns = [
    path("new-league/", leagues.new_league, name="new-league"),
    path(f"{LEAGUE}settings/", leagues.league_settings, name="league-settings"),
    path(f"{LEAGUE}audit/", audit.audit_log, name="audit"),
    path(f"{SEASON}settings/", leagues.season_settings, name="season-settings"),
    path(f"{SEASON}reopen/", leagues.reopen_season, name="reopen-season"),
    path(f"{SEASON}teams/", teams.team_list, name="teams"),
    path(f"{SEASON}add-team/", teams.add_team, name="add-team"),
    path(f"{TEAM}edit/", teams.edit_team, name="edit-team"),
    path(f"{TEAM}withdraw/", teams.withdraw_team, name="withdraw-team"),
    path(f"{TEAM}reinstate/", teams.reinstate_team, name="reinstate-team"),
    path(f"{TEAM}remove/", teams.remove_team, name="remove-team"),
    path(f"{API}leagues/", leagues_api.LeagueList.as_view(), name="api-leagues"),
    path(API_LEAGUE, leagues_api.LeagueDetail.as_view(), name="api-league"),
    path(f"{API_LEAGUE}audit/", leagues_api.AuditList.as_view(), name="api-audit"),
    path(f"{API_SEASON}teams/", teams_api.TeamList.as_view(), name="api-teams"),
    path(API_TEAM, teams_api.TeamDetail.as_view(), name="api-team"),
    path(f"{API_TEAM}withdrawal/", teams_api.Withdrawal.as_view(), name="api-withdrawal"),
]
