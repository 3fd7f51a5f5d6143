"""Dues."""

from django.urls import path

from league.api import dues as api
from league.urls import API_SEASON, API_TEAM, SEASON, TEAM
from league.views import dues

urlpatterns = [
    path(f"{SEASON}dues/", dues.dues_list, name="dues"),
    path(f"{SEASON}settings/dues/", dues.dues_settings, name="dues-settings"),
    path(f"{SEASON}payments/<int:payment>/remove/", dues.remove_payment, name="remove-payment"),
    path(f"{TEAM}dues/", dues.team_dues, name="team-dues"),
    path(f"{TEAM}dues/payments/", dues.record_payment, name="record-payment"),
    path(f"{TEAM}dues/arrangement/", dues.arrange_dues, name="arrange-dues"),
    path(f"{API_SEASON}dues/", api.DuesList.as_view(), name="api-dues"),
    path(f"{API_SEASON}settings/dues/", api.DuesSettingsAPI.as_view(), name="api-dues-settings"),
    path(f"{API_TEAM}dues/", api.TeamDues.as_view(), name="api-team-dues"),
    path(f"{API_TEAM}dues/payments/", api.PaymentList.as_view(), name="api-payments"),
    path(f"{API_TEAM}dues/payments/<int:payment>/", api.PaymentDetail.as_view(), name="api-payment"),
    path(f"{API_TEAM}dues/arrangement/", api.ArrangementDetail.as_view(), name="api-arrangement"),
]
