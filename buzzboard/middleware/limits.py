"""Refuses, before reading it, a request that is too large or that no database could store."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from buzzboard.middleware import Handler
from buzzboard.middleware.refusals import is_for_api, refuse

MEGABYTE = 1024 * 1024
LARGEST_JSON_BODY = MEGABYTE
LONGEST_ADDRESS = 8000


def refuse_oversized_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        return _refusal(request) or get_response(request)

    return middleware


def _refusal(request: HttpRequest) -> HttpResponse | None:
    query = request.META.get("QUERY_STRING", "")
    if len(request.path) + len(query) > LONGEST_ADDRESS:
        return refuse(request, 414, "That address is too long", f"An address may have {LONGEST_ADDRESS:,} characters.")
    # PostgreSQL can neither store nor look for this character.
    if "\0" in request.path or "%00" in query or "\0" in query:
        return refuse(request, 400, "That address is not valid", "An address may not hold a null character.")
    length = str(request.META.get("CONTENT_LENGTH") or 0)
    if not length.isdecimal():
        return refuse(request, 400, "That request is not valid", "Content-Length must be a number.")
    is_json = is_for_api(request) and request.content_type == "application/json"
    largest = LARGEST_JSON_BODY if is_json else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if len(length) > 20 or int(length) > largest:
        message = f"Nothing was saved, because more than {largest // MEGABYTE} MB was sent. Send something smaller."
        return refuse(request, 413, "That is too large", message)
    if "HTTP_TRANSFER_ENCODING" in request.META and not int(length):
        # Django would take such a body for an empty one.
        return refuse(request, 411, "That request is not valid", "Send a Content-Length header with the body.")
    return None
