"""The public bracket: the real one or, until the regular season closes, a projection from today's standings."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from league.models.leagues import Season
from league.selectors.access import SeasonAccess
from league.web.pages import season_page, show
from standings.championship.models import ChampionshipSettings, Closing
from standings.championship.rules.bracket import FEWEST_QUALIFIERS, build_bracket
from standings.championship.selectors.bracket import Playoffs, playoffs_of
from standings.championship.selectors.seeding import lineup_of
from standings.rules.wording import ordinal


@season_page()
def championship(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
    playoffs = playoffs_of(here.season)
    context = _as_it_stands(playoffs) if playoffs else _projected(here.season)
    return show(request, here, "championship/championship.html", **context)


def _as_it_stands(playoffs: Playoffs) -> dict[str, Any]:
    return {
        "playoffs": playoffs,
        "bracket": playoffs.bracket,
        "seeded": playoffs.teams,
        "format": playoffs.format,
        "placings": [
            (ordinal(placing.place), placing, playoffs.team_of(placing.entrant)) for placing in playoffs.placings
        ],
        "notes": playoffs.championship.notes.all(),
        "in_question": Closing.objects.filter(pk=playoffs.championship.pk, in_question=True).exists(),
    }


def _projected(season: Season) -> dict[str, Any]:
    lineup, format_ = lineup_of(season), ChampionshipSettings.of(season).format
    seeded = lineup.seeds(lineup.usual_qualifiers)
    if len(seeded) < FEWEST_QUALIFIERS or not any(seeded):
        return {"format": format_}
    return {"bracket": build_bracket(range(len(seeded)), format_, {}), "seeded": seeded, "format": format_}
