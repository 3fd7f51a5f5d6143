"""What-if, a season's history and the record book."""

from django.urls import path

from league.urls import API_LEAGUE, API_SEASON, LEAGUE, SEASON
from standings.api import records as records_api
from standings.api.what_if import WhatIfAPI
from standings.views import records
from standings.views.what_if import what_if

urlpatterns = [
    path(f"{SEASON}standings/what-if/", what_if, name="what-if"),
    path(f"{SEASON}standings/chart/", records.rank_history, name="rank-history"),
    path(f"{SEASON}standings/head-to-head/", records.head_to_head, name="head-to-head"),
    path(f"{SEASON}standings/records/", records.season_records, name="season-records"),
    path(f"{LEAGUE}records/", records.league_records, name="records"),
    path(f"{LEAGUE}records/coaches/<int:coach>/", records.coach_record, name="coach-record"),
    path(f"{API_SEASON}what-if/", WhatIfAPI.as_view(), name="api-what-if"),
    path(f"{API_SEASON}rank-history/", records_api.RankHistoryAPI.as_view(), name="api-rank-history"),
    path(f"{API_SEASON}head-to-head/", records_api.HeadToHeadAPI.as_view(), name="api-head-to-head"),
    path(f"{API_SEASON}records/", records_api.SeasonRecordsAPI.as_view(), name="api-season-records"),
    path(f"{API_LEAGUE}records/", records_api.LeagueRecordsAPI.as_view(), name="api-records"),
    path(f"{API_LEAGUE}records/coaches/<int:coach>/", records_api.CoachRecordAPI.as_view(), name="api-coach-record"),
]
