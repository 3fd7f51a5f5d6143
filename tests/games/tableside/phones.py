"""A phone at the table, as the API sees it."""

from itertools import count

from tests.factories import api_for

_keys = count()


def tap(kind, side=None, **details):
    return {"key": f"tap-{next(_keys)}", "kind": kind, **({"side": side} if side else {}), **details}


def whole_game(*scores):
    return [*scores, tap("second-half"), tap("full-time"), tap("send-score")]


class Phone:
    def __init__(self, access, game, name=None):
        self.api, self.game, self.name = api_for(access), game, name or f"phone-{next(_keys)}"

    def post(self, route, **body):
        return self.api.post(self.game.season.url(route, self.game.pk), {"phone": self.name, **body})

    def send(self, *taps):
        response = self.post("api-scorebook-taps", taps=taps)
        assert response.status_code == 200, response.data
        return response.json()

    def pass_book(self, action):
        return self.post("api-scorebook-keeper", action=action).json()

    def look(self):
        return self.api.get(self.game.season.url("api-scorebook", self.game.pk)).json()


def score_in(book):
    return book["home"], book["away"]


def reasons_in(book):
    return [each["reason"] for each in book["refused"]]
