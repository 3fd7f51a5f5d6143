"""The weigh-in station. The team's coach sees the same page without its controls."""

import json
import time
from dataclasses import asdict
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from equipment.forms.inspections import EntryForm
from equipment.rules.drafts import LARGEST_BATCH
from equipment.rules.figures import roster_eye_checks
from equipment.rules.measures import MEASURES
from equipment.selectors.inspections import inspection_of, inspection_stamp
from equipment.selectors.occasions import Occasion
from equipment.selectors.readiness import item_states
from equipment.selectors.station import scale_data, station_of
from equipment.services.inspections import Receipt, deliver_entries, record_entries, restart_inspection
from equipment.views.lookups import any_team, asked_occasion, is_inspecting, own_team
from league.models.people import Role
from league.models.teams import Team
from league.rules.players import MEASUREMENTS
from league.rules.refusals import Refusal
from league.selectors.access import SeasonAccess
from league.web.pages import came_from, done, season_page, show


@never_cache
@season_page(Role.COACH)
def station(request: HttpRequest, here: SeasonAccess, team: str) -> HttpResponse:
    found, occasion = own_team(here, team), asked_occasion(request, here)
    context = _state(here, found, occasion)
    current = context["station"].current
    return show(
        request,
        here,
        "equipment/station.html",
        **context,
        may_edit=True,
        equipment=item_states([found], occasion)[found.pk],
        measures=[MEASURES[key] for key in MEASUREMENTS[1:]],
        eye_checks=roster_eye_checks((figure.details for figure in current.roster), current.limits),
        scale=scale_data(),
        now=_now(),
    )


@never_cache
@require_http_methods(["GET", "POST"])
@season_page(Role.COMMITTEE)
def sync(request: HttpRequest, here: SeasonAccess, team: str) -> HttpResponse:
    """Takes the entries that a station has queued, and sends back the team's status if it has changed."""
    found, occasion = any_team(here, team), asked_occasion(request, here)
    try:
        receipts = _deliver(request, here, found, occasion) if request.method == "POST" else []
    except Refusal as refusal:
        return JsonResponse({"detail": refusal.message}, status=400)
    answer: dict[str, Any] = {"receipts": [asdict(receipt) for receipt in receipts]}
    if request.GET.get("stamp") != inspection_stamp(found, occasion):
        context = {"here": here, **_state(here, found, occasion)}
        answer["stamp"] = context["stamp"]
        answer["html"] = "".join(
            render_to_string(f"equipment/_{part}.html", context, request) for part in ("verdict", "figures")
        )
    return JsonResponse({**answer, "now": _now()})


@require_POST
@season_page(Role.COMMITTEE)
def add_entry(request: HttpRequest, here: SeasonAccess, team: str) -> HttpResponse:
    """Takes one entry from a plain form, for a page without JavaScript."""
    found, occasion, form = any_team(here, team), asked_occasion(request, here), EntryForm(request.POST)
    if not form.is_valid():
        raise Refusal(form.problem)
    show_receipts(request, record_entries(by=here, occasion=occasion, team=found, drafts=[form.draft()]))
    return HttpResponseRedirect(came_from(request, here.season.url("inspection", team) + occasion.query))


@require_POST
@season_page(Role.COMMITTEE)
def restart(request: HttpRequest, here: SeasonAccess, team: str) -> HttpResponse:
    occasion = asked_occasion(request, here)
    restart_inspection(by=here, occasion=occasion, team=any_team(here, team))
    return done(request, "Started a new inspection.", here.season.url("inspection", team) + occasion.query)


def show_receipts(request: HttpRequest, receipts: list[Receipt]) -> None:
    for receipt in receipts:
        messages.add_message(request, messages.ERROR if receipt.failed else messages.SUCCESS, receipt.text)


def _state(here: SeasonAccess, team: Team, occasion: Occasion) -> dict[str, Any]:
    # The stamp is taken first, so that an entry which lands in between is fetched by the next poll.
    stamp = inspection_stamp(team, occasion)
    return {
        "team": team,
        "occasion": occasion,
        "stamp": stamp,
        "station": station_of(inspection_of(team, occasion)),
        "inspecting": is_inspecting(here, occasion),
    }


def _deliver(request: HttpRequest, here: SeasonAccess, team: Team, occasion: Occasion) -> list[Receipt]:
    forms = [EntryForm(entry) for entry in _batch(request)]
    garbled = [Receipt(str(form.data.get("key")), False, form.problem) for form in forms if not form.is_valid()]
    drafts = [form.draft() for form in forms if form.is_valid()]
    return garbled + deliver_entries(by=here, occasion=occasion, team=team, drafts=drafts)


def _batch(request: HttpRequest) -> list[dict[str, str]]:
    try:
        batch = json.loads(request.POST.get("entries", ""))
        if len(batch) > LARGEST_BATCH:
            raise Refusal(f"Send at most {LARGEST_BATCH} entries at a time.")
        return [{key: str(value).encode().decode() for key, value in entry.items()} for entry in batch]
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise Refusal("The entries could not be read.") from None


def _now() -> int:
    return int(time.time() * 1000)
