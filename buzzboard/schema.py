"""The API's OpenAPI schema, completed with what every operation shares, and the page that browses it."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer

LOCAL_TIME = r"^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$"
SENTENCES = {"type": "array", "items": {"type": "string"}}
ERROR = {
    "type": "object",
    "required": ["detail"],
    "properties": {
        "detail": {"type": "string", "description": "What is wrong, in a sentence."},
        "fields": {
            "type": "object",
            "additionalProperties": SENTENCES,
            "description": "What is wrong with each field.",
        },
        "consequences": SENTENCES | {"description": "What would happen, if you are being asked to agree to it."},
        "consent": {"type": "string", "description": "To agree, send the request again with this as `consent`."},
    },
}
ERRORS = {
    "400": "The request is not valid.",
    "401": "A token is needed, or the one that was sent is unknown.",
    "403": "Your role does not allow this.",
    "404": "It was not found.",
    "414": "The address is too long.",
    "503": "The database cannot be reached. Try again.",
}
WRITE_ERRORS = {
    "408": "The body took too long to arrive.",
    "409": "The request conflicts with the current data, or has consequences that you must agree to first.",
    "411": "The body was sent with no Content-Length.",
    "413": "The body is too large.",
    "415": "The body's content type is not accepted here.",
    "429": "Too many writes. Wait for the seconds in Retry-After.",
}
WRITE_PARAMETERS = (
    {
        "in": "query",
        "name": "consent",
        "schema": {"type": "string"},
        "description": "The `consent` of a 409 answer, to agree to its `consequences`.",
    },
    {
        "in": "header",
        "name": "Idempotency-Key",
        "schema": {"type": "string"},
        "description": "Any text you choose. Repeating a request with the same key adds nothing.",
    },
)


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    if request.GET.get("format") == "yaml":
        return HttpResponse(_rendered(OpenApiYamlRenderer), content_type=OpenApiYamlRenderer.media_type)
    return HttpResponse(_rendered(OpenApiJsonRenderer), content_type="application/json")


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "api_docs.html")


@cache
def _rendered(renderer: Any) -> bytes:
    """It takes a while to make, and changes only with the code."""
    generator: Any = SchemaGenerator
    return bytes(renderer().render(generator().get_schema(public=True), renderer_context={}))


def add_shared_parts(result: dict[str, Any], **_: object) -> dict[str, Any]:
    """A hook for drf-spectacular."""
    _mark_local_times(result)
    result["components"].setdefault("schemas", {})["Error"] = ERROR
    for path, operations in result["paths"].items():
        for method, operation in operations.items():
            operation["tags"] = [_subject(path)]
            _add_errors(operation, ERRORS if method == "get" else ERRORS | WRITE_ERRORS)
            if method != "get":
                named = {parameter["name"] for parameter in operation.setdefault("parameters", [])}
                operation["parameters"] += [each for each in WRITE_PARAMETERS if each["name"] not in named]
    return result


def _mark_local_times(part: object) -> None:
    """OpenAPI's `time` format needs an offset from UTC. A gameday's times are local, and have none."""
    if isinstance(part, dict) and part.get("format") == "time":
        del part["format"]
        part["pattern"] = LOCAL_TIME
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        _mark_local_times(inner)


def _add_errors(operation: dict[str, Any], errors: dict[str, str]) -> None:
    for status, description in errors.items():
        content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
        operation["responses"].setdefault(status, {"description": description, "content": content})


def _subject(path: str) -> str:
    """`/api/v1/leagues/{league}/seasons/{season}/games/{game}/result/` is about games."""
    words = [word for word in path.split("/")[3:] if word and not word.startswith("{")]
    return next((word for word in words if word not in ("leagues", "seasons")), words[-1])
