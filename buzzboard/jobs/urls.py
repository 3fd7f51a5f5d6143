"""Following a job."""

from django.urls import path

from buzzboard.jobs import api, views
from league.urls import API

urlpatterns = [
    path("jobs/<slug:job>/", views.progress, name="job"),
    path("jobs/<slug:job>/result/", views.result, name="job-result"),
    path(f"{API}jobs/<slug:job>/", api.JobAPI.as_view(), name="api-job"),
    path(f"{API}jobs/<slug:job>/result/", api.JobResultAPI.as_view(), name="api-job-result"),
]
