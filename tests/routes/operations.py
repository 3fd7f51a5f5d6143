from tests.routes import ANYONE, NOBODY, Route

ROUTES = [
    Route("api-schema", get=ANYONE),
    Route("api-docs", get=ANYONE),
    Route("admin:index", get=NOBODY),
]
