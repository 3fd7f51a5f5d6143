"""What one request costs the server while sixteen boards are scoring live, in processor time."""

import time
from collections.abc import Callable
from itertools import count

from benchmarks.scratch import setup_django

setup_django()

from django.http.response import HttpResponseBase  # noqa: E402
from django.test import Client  # noqa: E402

from games.models.games import Game  # noqa: E402
from games.services.schedule import add_game  # noqa: E402
from league.models.people import Role  # noqa: E402
from league.selectors.access import server_access  # noqa: E402
from league.services.accounts import create_token, create_user  # noqa: E402
from league.services.coaches import add_coach  # noqa: E402
from league.services.leagues import create_league, create_season  # noqa: E402
from league.services.teams import add_team  # noqa: E402

BOARDS = 16
TAPS_A_GAME = 15
POLLS = 1000


def main() -> None:
    games, token = _boards()
    season, keys = games[0].season, count()
    viewer = Client(HTTP_HOST="localhost")
    keeper = Client(HTTP_HOST="localhost", HTTP_AUTHORIZATION=f"Bearer {token}")

    def tap() -> HttpResponseBase:
        number = next(keys)
        body = {"phone": "table", "taps": [{"key": str(number), "kind": "safety", "side": "home"}]}
        return keeper.post(season.url("api-scorebook-taps", games[number % BOARDS].pk), body, "application/json")

    book, live = season.url("api-scorebook", games[0].pk), season.url("api-live-scores")
    _measure("a tap", tap, BOARDS * TAPS_A_GAME)
    _measure(f"a phone following a book of {TAPS_A_GAME} lines", lambda: keeper.get(book), POLLS // 10)
    _measure(f"a viewer's poll of {BOARDS} live games", lambda: viewer.get(live), POLLS)


def _boards() -> tuple[list[Game], str]:
    user = create_user(name="Scorekeeper")
    league = create_league(founder=None, name="Tableside", slug="tableside")
    league.memberships.create(user=user, role=Role.COMMITTEE)
    by, today = server_access(league), league.today()
    season = create_season(by=by, name="Live", starts_on=today)
    teams = [
        add_team(by=by, season=season, name=f"Team {number}", coach=add_coach(by=by, name=f"Coach {number}"))
        for number in range(2 * BOARDS)
    ]
    pairs = zip(teams[::2], teams[1::2], strict=True)
    games = [add_game(by=by, season=season, home=home, away=away, on=today) for home, away in pairs]
    return games, create_token(user=user, name="benchmark")


def _measure(what: str, request: Callable[[], HttpResponseBase], times: int) -> None:
    started = time.process_time()
    statuses = {request().status_code for _ in range(times)}
    if statuses != {200}:
        raise SystemExit(f"{what} was answered with {statuses}")
    print(f"{what}: {(time.process_time() - started) / times * 1000:.2f} ms")


if __name__ == "__main__":
    main()
