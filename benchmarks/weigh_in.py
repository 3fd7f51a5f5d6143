"""What a weigh-in costs the server, in a league of 32 teams with 60 figures each."""

import json
import statistics
import time
from collections.abc import Callable
from uuid import uuid4

from benchmarks.scratch import setup_django

setup_django()

from django.test import Client  # noqa: E402

from equipment.rules.drafts import EntryDraft  # noqa: E402
from equipment.rules.entries import Action  # noqa: E402
from equipment.selectors.occasions import occasion_of  # noqa: E402
from equipment.selectors.todo import committee_todo  # noqa: E402
from equipment.services.inspections import record_entries  # noqa: E402
from league.models.leagues import Season  # noqa: E402
from league.models.people import User  # noqa: E402
from league.rules.players import PlayerDetails, SideOfBall  # noqa: E402
from league.selectors.access import access_of  # noqa: E402
from league.services.coaches import add_coach  # noqa: E402
from league.services.leagues import create_league, create_season  # noqa: E402
from league.services.rosters import add_players  # noqa: E402
from league.services.teams import add_team  # noqa: E402

TEAMS, FIGURES = 32, 60


def inspected_season(user: User) -> Season:
    """Every team has passed but the last, which is about to be weighed."""
    by = access_of(user, create_league(founder=user, name="Benchmark"))
    season = create_season(by=by, name="Season")
    roster = [PlayerDetails(str(number), SideOfBall.OFFENSE, jersey="navy") for number in range(FIGURES)]
    for number in range(1, TEAMS + 1):
        team = add_team(by=by, season=season, name=f"Team {number}", coach=add_coach(by=by, name=f"Coach {number}"))
        players = add_players(by=by, team=team, players=roster)
        if number < TEAMS:
            weights = [EntryDraft(Action.MEASURE, {player.pk: None}, reading="3.9") for player in players]
            drafts = [*weights, EntryDraft(Action.GAUGE), EntryDraft(Action.EYE)]
            record_entries(by=by, occasion=occasion_of(season), team=team, drafts=drafts)
    return season


def report(what: str, work: Callable[[], object], times: int) -> None:
    taken = []
    for _ in range(times):
        start = time.process_time()
        work()
        taken.append(1000 * (time.process_time() - start))
    print(f"{what}: median {statistics.median(taken):.0f} ms of CPU, worst {max(taken):.0f} ms")


def main() -> None:
    user = User.objects.create_superuser("inspector")
    season = inspected_season(user)
    client = Client(headers={"host": "localhost"})
    client.force_login(user, backend="league.authentication.NameOrEmailBackend")
    team = season.teams.get(name=f"Team {TEAMS}")
    url, queue = season.url("inspection-sync", team.slug), iter(team.players.all())

    def weigh() -> None:
        entry = {"key": str(uuid4()), "action": "measure", "players": f"{next(queue).pk}:1", "reading": "3.98 g"}
        assert client.post(url, {"entries": json.dumps([entry])}).json()["receipts"][0]["saved"]

    def read_readiness() -> None:
        assert client.get(season.url("inspections")).status_code == 200

    report("a reading, stored and the team redrawn", weigh, FIGURES)
    stamp = client.get(url).json()["stamp"]
    report("a station's poll, with no news", lambda: client.get(url, {"stamp": stamp}).json(), 50)
    report("the readiness page", read_readiness, 7)
    report("the committee's to-do lines", lambda: committee_todo(season), 7)


if __name__ == "__main__":
    main()
