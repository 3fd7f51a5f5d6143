from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT_TYPES = ("text/", "application/json", "application/vnd.oai", "image/svg")


class CompressTextMiddleware(GZipMiddleware):
    """Pictures and workbooks are compressed already."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code == 200 and response.get("Content-Type", "").startswith(TEXT_TYPES):
            return super().process_response(request, response)
        return response
