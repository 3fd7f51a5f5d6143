"""The real server among stalled clients, and how quickly it refuses bodies that are too long or too deep."""

# ruff: noqa: E402 (the models can be imported only once Django is set up)
from benchmarks.scratch import setup_django

setup_django()

import json
import random
import subprocess
import time
from functools import partial

from benchmarks.first_page import played_season
from benchmarks.heavy_jobs import OtherLeague
from benchmarks.real_server import real_server
from tests.servers import clients
from tests.servers.installation import Site

BODIES = {
    "300,000 picks": json.dumps({"picks": [{}] * 300_000}, separators=(",", ":")),
    "20,000 picks": json.dumps({"picks": [{}] * 20_000}),
    "120 empty picks": json.dumps({"picks": [{}] * 120}),
    "1,000 nested lists": "[" * 1000 + "]" * 1000,
}


def megabytes(site: Site) -> float:
    listing = subprocess.run(["ps", "-A", "-o", "ppid=,rss="], capture_output=True, text=True, check=True).stdout
    return (
        max(int(size) for parent, size in map(str.split, listing.splitlines()) if int(parent) == site.popen.pid) / 1024
    )


def main() -> None:
    season, pause = played_season(random.Random(1)), partial(time.sleep, 5)
    with real_server(BUZZBOARD_WEB_PROCESSES="1") as site:
        league = OtherLeague(site, season)
        print("One process (goal: as usual among 200 stalled uploads and 200 clients that never read)")
        league.during("warming up", pause)
        league.during("alone", pause)
        before = megabytes(site)
        with clients.crowd(site):
            time.sleep(2)
            league.during("among them", pause)
            print(f"  memory: {before:.0f} MB alone, {megabytes(site):.0f} MB among them")
        print("What-if bodies (goal: a 400 within 0.2 s)")
        send = partial(site.request, "POST", season.url("api-what-if"), headers={"Content-Type": "application/json"})
        for name, body in BODIES.items():
            answers = [send(data=body) for _ in range(5)]
            slowest = max(answer.elapsed.total_seconds() for answer in answers)
            print(
                f"  {name}: {answers[0].status_code}, {len(answers[0].content):,} bytes, slowest of 5 {slowest:.2f} s"
            )


if __name__ == "__main__":
    main()
