"""What every API view shares: finding the league or season, checking the role, and the shape of an error."""

import hashlib
from dataclasses import replace
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from rest_framework import exceptions, serializers, status
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView, exception_handler

from league.models.leagues import League, Season
from league.models.people import Role, User
from league.rules.refusals import Conflict, NeedsConsent, Refusal, TooManyRequests
from league.selectors.access import Access, SeasonAccess, access_of

MOST_ERRORS_LISTED = 20
#: A sentence that quotes what was sent is cut to this, and the name of a field to `LONGEST_FIELD_NAME`.
LONGEST_SENTENCE = 1000
LONGEST_FIELD_NAME = 100


class AnyTypeMixin(APIView):
    """For a view that gives a file, whatever the client says that it accepts."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)


class LeagueAPI(GenericAPIView[Any]):
    """For routes under `api/v1/leagues/<league>/`. Handlers take the route's other arguments only.

    A list or detail view sets `queryset = Model.objects.none()`, for the schema, and gives its real rows in `rows`.
    """

    read_needs: Role | None = None
    write_needs: Role | None = Role.COMMITTEE
    here: Access

    def dispatch(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        self.slugs = {name: kwargs.pop(name) for name in ("league", "season") if name in kwargs}
        return super().dispatch(request, *args, **kwargs)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if not hasattr(self, (request.method or "").lower()):
            raise exceptions.MethodNotAllowed(request.method or "")
        here = self.find(request.user if isinstance(request.user, User) else None)
        self.here = replace(here, consent=request.query_params.get("consent", ""), request_key=_request_key(request))
        self.here.require(self.read_needs if request.method in SAFE_METHODS else self.write_needs)

    def find(self, user: User | None) -> Access:
        return access_of(user, get_object_or_404(League, slug=self.slugs["league"]))

    def rows(self) -> QuerySet[Any]:
        raise NotImplementedError

    def get_queryset(self) -> QuerySet[Any]:
        return self.rows() if hasattr(self, "here") else super().get_queryset()

    def get_serializer_context(self) -> dict[str, Any]:
        return {**super().get_serializer_context(), "here": getattr(self, "here", None)}

    def valid(self, serializer: type[serializers.BaseSerializer[Any]], **options: Any) -> dict[str, Any]:
        """The request's body, checked."""
        body = serializer(data=self.request.data, context=self.get_serializer_context(), **options)
        body.is_valid(raise_exception=True)
        return dict(body.validated_data)

    def patched(self, row: object, *names: str) -> dict[str, Any]:
        """The named values of `row`, with those that a PATCH sends in their place."""
        sent = self.valid(self.get_serializer_class(), partial=True)
        return {name: sent.get(name, getattr(row, name)) for name in names}

    def answer(self, row: object, *, created: bool = False) -> Response:
        """`row`, through the view's own serializer."""
        return Response(self.get_serializer(row).data, status.HTTP_201_CREATED if created else status.HTTP_200_OK)


class SeasonAPI(LeagueAPI):
    """The same for routes under `api/v1/leagues/<league>/seasons/<season>/`."""

    here: SeasonAccess

    def find(self, user: User | None) -> SeasonAccess:
        seasons = Season.objects.select_related("league")
        season = get_object_or_404(seasons, league__slug=self.slugs["league"], slug=self.slugs["season"])
        return access_of(user, season.league).in_season(season)


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    """Every error has a `detail` sentence. Bad input adds `fields`; a question adds `consequences` and `consent`."""
    if isinstance(error, NeedsConsent):
        body = {"detail": error.message, "consequences": error.consequences, "consent": error.token}
        return Response(body, status.HTTP_409_CONFLICT)
    if isinstance(error, Conflict):
        return Response({"detail": _cut(error.message)}, status.HTTP_409_CONFLICT)
    if isinstance(error, TooManyRequests):
        headers = {"Retry-After": str(error.seconds)} if error.seconds else {}
        return Response({"detail": error.message}, status.HTTP_429_TOO_MANY_REQUESTS, headers=headers)
    if isinstance(error, Refusal):
        fields = {error.field: [_cut(error.message)]} if error.field else {}
        return Response({"detail": _cut(error.message), "fields": fields}, status.HTTP_400_BAD_REQUEST)
    if isinstance(error, exceptions.ValidationError):
        errors = list(_by_field(error.detail).items())
        fields = {
            _cut(name, LONGEST_FIELD_NAME): [*map(_cut, problems[:5])] for name, problems in errors[:MOST_ERRORS_LISTED]
        }
        detail = " ".join(f"{name}: {' '.join(problems)}" for name, problems in fields.items())
        detail += " There are more errors after these." if len(errors) > MOST_ERRORS_LISTED else ""
        return Response({"detail": detail, "fields": fields}, status.HTTP_400_BAD_REQUEST)
    if isinstance(error, PermissionDenied) and not context["request"].user.is_authenticated:
        detail = "Sign in, or send a token, to do that."
        return Response({"detail": detail}, status.HTTP_401_UNAUTHORIZED, headers={"WWW-Authenticate": "Bearer"})
    return exception_handler(error, context)


def _cut(text: str, longest: int = LONGEST_SENTENCE) -> str:
    """Keeps both ends, since a sentence often quotes the input before it says what is wrong with it."""
    return text if len(text) <= longest else f"{text[: longest // 2 - 1]}…{text[-longest // 2 :]}"


def _by_field(detail: Any, path: str = "") -> dict[str, list[str]]:
    """Flattens nested errors to names such as `games.2.home`."""
    if isinstance(detail, list) and all(isinstance(item, str) for item in detail):
        return {path or "non_field_errors": [str(item) for item in detail]} if detail else {}
    if isinstance(detail, str):
        return _by_field([detail], path)
    parts = detail.items() if isinstance(detail, dict) else enumerate(detail)
    flat: dict[str, list[str]] = {}
    for name, inner in parts:
        flat |= _by_field(inner, f"{path}.{name}" if path else str(name))
    return flat


def _request_key(request: Request) -> str:
    key = request.headers.get("Idempotency-Key")
    return hashlib.sha256(f"{request.user.pk} {request.path} {key}".encode()).hexdigest() if key else ""
