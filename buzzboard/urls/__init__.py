"""Every route. Each module gives whole paths, for its pages and its API alike."""

from django.urls import include, path

MODULES = (
    # Routes are tried in order, and the standings are asked for the most.
    "standings.urls.table",
    "buzzboard.urls.home",
    "buzzboard.urls.front",
    "buzzboard.urls.gamedays",
    "buzzboard.urls.files",
    "buzzboard.urls.rules",
    "buzzboard.urls.operations",
    "standings.urls.records",
    "standings.urls.closing",
    "games.urls.scores",
    "games.urls.pairing",
    "games.urls.bracket",
    "games.tableside.urls",
    "games.dice.urls",
    "equipment.urls",
    "league.urls.accounts",
    "league.urls.leagues",
    "league.urls.people",
    "league.urls.dues",
    "league.urls.calendar",
    "league.urls.front",
    "league.urls.emails",
    "buzzboard.jobs.urls",
)

urlpatterns = [path("", include(module)) for module in MODULES]
