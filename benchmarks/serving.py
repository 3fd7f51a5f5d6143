"""The real server: the public standings beside an empty view, the page's weight, start-up and memory. It needs wrk."""

# ruff: noqa: E402 (the models can be imported only once Django is set up)
from benchmarks.scratch import setup_django

setup_django()

import random
import re
import shutil
import statistics
import subprocess
import sys
import time
from urllib.parse import urljoin

from django.conf import settings
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.first_page import played_season
from benchmarks.real_server import Browser, real_server
from league.models.leagues import League
from league.models.people import Membership, Role
from league.services.accounts import create_token, create_user
from tests.servers.installation import Installation, Site

ROUNDS = 3
SECONDS = 3
CONNECTIONS = 16
LOADED_FILES = re.compile(rb"""(?:src="|<link [^>]*href="|from "|import "|url\(["']?)([./][^"')]+)""")


def requests_a_second(url: str) -> float:
    load = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s", "-H", "Accept-Encoding: gzip", url]
    report = subprocess.run(load, capture_output=True, text=True, check=True).stdout
    if "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(report)
    return float(re.findall(r"Requests/sec:\s+(\S+)", report)[0])


def queries(path: str) -> int:
    client = Client(SERVER_NAME="localhost")
    client.get(path)
    with CaptureQueriesContext(connection) as captured:
        client.get(path)
    return len(captured)


def report_throughput(site: Site, paths: dict[str, str]) -> None:
    """Taking turns, so that whatever else the machine is doing falls on each alike."""
    turns = [[requests_a_second(site.url + path) for path in ("/empty/", *paths.values())] for _ in range(ROUNDS)]
    empty, *rates = (statistics.median(column) for column in zip(*turns, strict=True))
    print(f"Public standings, 32 teams (goals: 0.5 of an empty view, 1 query)\n  empty view: {empty:,.0f} a second")
    for (name, path), rate in zip(paths.items(), rates, strict=True):
        print(f"  {name}: {rate:,.0f} a second, {rate / empty:.2f} of the empty view, {queries(path)} query")


def report_weight(site: Site, page: str) -> None:
    browser, sizes, waiting = Browser(site), {}, {page}
    while waiting:
        path = waiting.pop()
        answer = browser.get(path)
        sizes[path] = answer.bytes_sent
        waiting |= {urljoin(path, file.decode()) for file in LOADED_FILES.findall(answer.body)} - sizes.keys()
    print(f"The page and all that it loads: {sum(sizes.values()) / 1000:.0f} KB in {len(sizes)} files (goal: 100 KB)")


def report_memory(site: Site, league: League) -> None:
    """After the load, and after saving towns, whose table is the largest thing that a process keeps."""
    user = create_user(name="Commissioner")
    Membership.objects.create(league=league, user=user, role=Role.COMMISSIONER)
    token = {"Authorization": f"Bearer {create_token(user=user, name='Benchmark')}"}
    for number in range(8):
        Browser(site, token).send("POST", league.url("api-coaches"), {"name": f"New {number}", "location": "Akron, OH"})
    listing = subprocess.run(["ps", "-A", "-o", "ppid=,rss="], capture_output=True, text=True, check=True).stdout
    sizes = [int(size) for parent, size in map(str.split, listing.splitlines()) if int(parent) == site.popen.pid]
    print(f"The largest web process: {max(sizes) / 1024:.0f} MB resident (goal: 150 MB)")


def report_start(page: str) -> None:
    again, first = [], []
    for number in range(ROUNDS):
        began = time.perf_counter()
        with real_server() as site:
            Browser(site).get(page)
            again.append(time.perf_counter() - began)
        began = time.perf_counter()
        with Installation(settings.DATA_DIR / f"new-{number}") as installation:
            installation.serve().get("/").raise_for_status()
            first.append(time.perf_counter() - began)
    print(
        f"Start to first page: {statistics.median(again):.1f} s; "
        f"on an empty data folder, {statistics.median(first):.1f} s (goal: 3 s)"
    )


def main() -> None:
    if not shutil.which("wrk"):
        sys.exit("This benchmark needs wrk: `apt install wrk`, or `brew install wrk`.")
    season = played_season(random.Random(1))
    page = season.url("standings")
    with real_server(DJANGO_SETTINGS_MODULE="benchmarks.empty_view") as site:
        report_throughput(site, {"page": page, "API": season.url("api-standings")})
        report_weight(site, page)
        report_memory(site, season.league)
    report_start(page)


if __name__ == "__main__":
    main()
