"""The standings as they would be after some imagined results."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse

from league.selectors.access import SeasonAccess
from league.web.pages import season_page, show
from standings.forms.what_if import WhatIfForm
from standings.rules.tally import open_games
from standings.selectors.ledger import season_ledger
from standings.selectors.standings import imagined_standings, teams_of


@season_page()
def what_if(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
    teams = teams_of(here.season)
    ledger = season_ledger(here.season, teams.values())
    waiting = open_games(ledger)
    form = WhatIfForm(request.GET, waiting, teams)
    imagined = len(form.descriptions) if form.is_valid() else 0
    return show(
        request,
        here,
        "standings/what_if.html",
        form=form,
        imagined=imagined,
        unlisted=len(waiting) - len(form.pick_rows),
        standings=imagined_standings(ledger, teams, form.picks, form.extra) if imagined else None,
        address=f"{request.path}?{urlencode(form.filled_in())}",
    )
