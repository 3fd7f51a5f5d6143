from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT_TYPES = ("text/", "application/json", "application/vnd.oai", "image/svg")


class CompressTextMiddleware(GZipMiddleware):
    """Pictures and workbooks are compressed already."""

    def process_request(self, request: HttpRequest) -> None:
        """Compressing marks an ETag as weak, and WhiteNoise knows a static file only by the strong one."""
        if request.path.startswith(settings.STATIC_URL) and (etag := request.META.get("HTTP_IF_NONE_MATCH")):
            request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code == 200 and response.get("Content-Type", "").startswith(TEXT_TYPES):
            return super().process_response(request, response)
        return response
