"""The API for following a job."""

from typing import Any

from django.http import Http404, HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from buzzboard.jobs.models import Job
from buzzboard.jobs.selectors import job_for
from buzzboard.jobs.views import GONE, accepted_response, job_as_json, prefers_async, result_of
from league.web.api import AnyTypeMixin
from league.web.pages import signed_in_user

PREFER = OpenApiParameter(
    "Prefer", str, "header", description="With `respond-async`, long work returns 202 right away, with a job to poll."
)


class JobSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    title = serializers.CharField()
    state = serializers.ChoiceField(Job.State.values, help_text="`done` means that it has a response, even an error.")
    step = serializers.CharField(help_text="What it is doing now, or why it failed.")
    percent = serializers.IntegerField()
    result = serializers.CharField(help_text="The path of its response.")


class KeepsBodyMixin(APIView):
    """For a view that may become a job, which stores the body. Parsing would otherwise use it up."""

    def dispatch(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        len(request.body)
        return super().dispatch(request, *args, **kwargs)


class JobAPI(APIView):
    @extend_schema(responses=JobSerializer)
    def get(self, request: Request, job: str) -> Response:
        """A job's progress. Only whoever started it sees it, unless it builds a download."""
        return Response(job_as_json(_find(request, job)), headers={"Cache-Control": "no-store"})


class JobResultAPI(AnyTypeMixin, APIView):
    @extend_schema(parameters=[PREFER], responses={(200, "*/*"): OpenApiTypes.BINARY, 202: JobSerializer})
    def get(self, request: Request, job: str) -> HttpResponse:
        """Waits for the job, then gives the status and body that its request would have had without one."""
        found = _find(request, job)
        if not found.is_finished and prefers_async(request._request):
            return accepted_response(found)
        return result_of(request._request, found)


def _find(request: Request, token: str) -> Job:
    if job := job_for(signed_in_user(request), token):
        return job
    raise Http404(GONE)
