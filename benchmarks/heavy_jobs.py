"""The real server during each heavy job in one league: how long another league's pages and scores take meanwhile."""

# ruff: noqa: E402 (the models can be imported only once Django is set up)
from benchmarks.scratch import setup_django

setup_django()

import itertools
import os
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from django.db import transaction

from benchmarks import files
from benchmarks.first_page import played_season
from benchmarks.gameday import bearer, member
from benchmarks.real_server import Browser, real_server
from league.models.leagues import Season
from league.models.people import Role, User
from league.rules.players import PlayerDetails, SideOfBall
from league.selectors.access import server_access
from league.services.leagues import create_league, create_season
from league.services.rosters import add_players
from league.services.teams import add_team_with_coach
from league.sheets.writing import csv_bytes
from tests.servers.installation import Installation, Site

GAMES, COACHES, ROSTERS, PLAYERS = 50_000, 1_000, 320, 60
PAUSE_SECONDS = 0.1


class OtherLeague:
    """One visitor reads its pages in turn, while its committee corrects a score again and again."""

    def __init__(self, site: Site, season: Season) -> None:
        self.site, self.token = site, bearer(member(season, Role.COMMITTEE))
        self.pages = [season.url("standings"), season.league.url("league"), season.url("teams"), "/healthz"]
        self.result = season.url("api-result", season.games.first().pk)
        self.points = itertools.cycle(range(14, 40))

    def during(self, name: str, job: Callable[[], object]) -> None:
        began = time.perf_counter()
        with ThreadPoolExecutor(3) as threads:
            working = threads.submit(job)
            pages, scores = (threads.submit(self._repeat, step, working.done) for step in (self._read, self._score))
            working.result()
        took = time.perf_counter() - began
        print(f"  {name}: {took:.1f} s; slowest page {max(pages.result()):.2f} s, score {max(scores.result()):.2f} s")

    def _repeat(self, step: Callable[[int], float], is_over: Callable[[], bool]) -> list[float]:
        times: list[float] = []
        while not (times and is_over()):
            times.append(step(len(times)))
            time.sleep(PAUSE_SECONDS)
        return times

    def _read(self, turn: int) -> float:
        return Browser(self.site).get(self.pages[turn % len(self.pages)]).seconds

    def _score(self, turn: int) -> float:
        score = {"home_score": next(self.points), "away_score": 7, "reason": "Benchmark"}
        return Browser(self.site, self.token).send("PUT", self.result, score).seconds


@transaction.atomic
def big_league() -> tuple[User, list[Season]]:
    """Two empty seasons to import into, and one with a full roster for each of its teams."""
    by = server_access(create_league(founder=None, name="Big", slug="big"))
    seasons = [create_season(by=by, name=name) for name in ("Games", "Coaches", "Rosters")]
    roster = [PlayerDetails(str(number), SideOfBall.OFFENSE, jersey="navy") for number in range(PLAYERS)]
    for number in range(ROSTERS):
        team = add_team_with_coach(by=by, season=seasons[2], coach_name=f"Owner {number}", name=f"Roster {number}")
        add_players(by=by, team=team, players=roster)
    return member(seasons[0], Role.COMMITTEE), seasons


def main() -> None:
    other = played_season(random.Random(1))
    user, (games, coaches, rosters) = big_league()
    token = bearer(user)
    results = csv_bytes(files.HEADER, files.season(GAMES))
    people = csv_bytes(("team", "coach", "town"), [(f"Club {n}", f"Person {n}", "Akron, OH") for n in range(COACHES)])
    scratch = {name: os.environ[name] for name in ("BUZZBOARD_DATA_DIR", "DATABASE_URL")}
    print("Another league during each job (goals: pages within 0.5 s, scores within 3 s)")
    with real_server() as site:
        league = OtherLeague(site, other)
        command = Installation(site.log.parent, **scratch).run

        def post(path: str, content: bytes = b"", **fields: str) -> None:
            upload = {"file": ("sheet.csv", content)} if content else None
            site.request("POST", path, headers=token, data=fields, files=upload).raise_for_status()

        def undo(season: Season) -> None:
            post(season.url("api-undo-import", season.import_batches.first().pk))

        def download(season: Season, name: str) -> None:
            with ThreadPoolExecutor(4) as visitors:
                for answer in visitors.map(site.get, [season.url("export", name, "xlsx")] * 4):
                    answer.raise_for_status()

        league.during("nothing, to warm up", lambda: time.sleep(3))
        league.during(f"preview {GAMES:,} games", lambda: post(games.url("api-imports"), results, dry_run="true"))
        league.during("import them", lambda: post(games.url("api-imports"), results))
        league.during("four downloads of them", lambda: download(games, "results"))
        league.during(f"four downloads of {ROSTERS} rosters", lambda: download(rosters, "rosters"))
        league.during("the same again", lambda: download(rosters, "rosters"))
        league.during("back up the site", lambda: command("backup", "site.zip"))
        league.during("undo the import", lambda: undo(games))
        league.during(f"import {COACHES:,} coaches", lambda: post(coaches.url("api-imports"), people, kind="coaches"))
        league.during("undo that", lambda: undo(coaches))
        (site.log.parent / "games.csv").write_bytes(results)
        where = ("--league", "big", "--season", "new", "--create")
        league.during("import the games by command", lambda: command("import_results", "games.csv", *where))


if __name__ == "__main__":
    main()
