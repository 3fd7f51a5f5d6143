from buzzboard.files.services.uploads import keep_upload
from tests.routes import ANYONE, COMMITTEE, Route


def upload(demo):
    content = b"home,away,score\nAkron Amps,Bexley Buzzers,21-14"
    return {
        "upload": keep_upload(by=demo.committee, season=demo.season, kind="results", name="a.csv", content=content).pk
    }


def batch(demo):
    return {"batch": demo.season.import_batches.get().pk}


def named(name):
    return lambda demo: {"name": name, "extension": "csv"}


ROUTES = [
    Route("import", get=COMMITTEE, post=COMMITTEE),
    Route("import-preview", upload, get=COMMITTEE, post=COMMITTEE),
    Route("discard-upload", upload, post=COMMITTEE),
    Route("undo-import", batch, post=COMMITTEE),
    Route("exports", get=ANYONE),
    *(
        Route(route, named(name), get=who)
        for route in ("export", "api-export")
        for who, names in ((ANYONE, "standings results rosters"), (COMMITTEE, "coaches inspections dues payments"))
        for name in names.split()
    ),
    Route("roster-export", lambda demo: {"team": demo.teams[0].slug, "extension": "csv"}, get=ANYONE),
    Route("export-template", named("results"), get=ANYONE),
    Route("standings-text", get=ANYONE),
    Route("standings-embed", get=ANYONE),
    Route("api-imports", get=COMMITTEE, post=COMMITTEE),
    Route("api-undo-import", batch, post=COMMITTEE),
]
