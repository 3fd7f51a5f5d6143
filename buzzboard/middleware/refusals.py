"""The answer to a request that no view will see: our own page for a browser, JSON for the API."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string


class Refused(Exception):
    """A request that is turned away before it reaches the middleware."""

    def __init__(self, status: int, title: str, message: str) -> None:
        self.status, self.title, self.message = status, title, message

    def response(self, request: HttpRequest) -> HttpResponse:
        return refuse(request, self.status, self.title, self.message, retry_after=5 if self.status == 503 else 0)


def is_for_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def refuse(request: HttpRequest, status: int, title: str, message: str, *, retry_after: int = 0) -> HttpResponse:
    """Needs no database, since that may be what has failed."""
    headers = {"Cache-Control": "no-store"} | ({"Retry-After": str(retry_after)} if retry_after else {})
    if is_for_api(request):
        return JsonResponse({"detail": message}, status=status, headers=headers)
    page = render_to_string("error.html", {"title": title, "message": message})
    return HttpResponse(page, status=status, headers=headers)
