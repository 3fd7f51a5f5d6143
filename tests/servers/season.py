"""A season on a real installation: sending its scores, and checking that none was lost, doubled or miscounted."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from typing import NamedTuple

import psycopg

from tests.servers.installation import new_session

PASSWORD = "felt and brass"
SEASON = "/leagues/ohio/seasons/2023/"
API = f"/api/v1{SEASON}"


class Game(NamedTuple):
    id: int
    home: str
    away: str

    @property
    def score(self):
        """One that is its own, so that a score on the wrong game would show."""
        return 7 + self.id, 2 + self.id % 5


def inside(installation, function):
    code = f"from tests.servers import inside; inside.{function}()"
    return json.loads(installation.run("shell", "--no-imports", "-c", code))


class LiveSeason:
    def __init__(self, installation, seeded):
        self.installation, self.tokens = installation, seeded["tokens"]
        self.games = [Game(*game) for game in seeded["games"]]

    def report(self, site, game, team, score=None):
        return self._send(site, "POST", f"games/{game.id}/reports/", team, score or game.score)

    def record(self, site, game, score=None, reason="Checked with both coaches."):
        return self._send(site, "PUT", f"games/{game.id}/result/", "committee", score or game.score, reason=reason)

    def _send(self, site, method, path, who, score, **details):
        body = {"home_score": score[0], "away_score": score[1], **details}
        return site.request(method, API + path, token=self.tokens[who], json=body)

    def browser(self, site):
        """Signed in as the committee member, who also runs the site."""
        session = new_session()
        session.get(f"{site.url}/sign-in/")
        fields = {"username": "owner", "password": PASSWORD, "csrfmiddlewaretoken": session.cookies["csrftoken"]}
        assert session.post(f"{site.url}/sign-in/", fields, allow_redirects=False).status_code == 302
        return session

    def connect(self):
        if url := self.installation.variables.get("DATABASE_URL"):
            return psycopg.connect(url)
        return sqlite3.connect(self.installation.data / "buzzboard.sqlite3", timeout=60)

    def query(self, sql):
        with closing(self.connect()) as connection:
            return connection.execute(sql).fetchall()

    def results(self):
        """Every version of every result, as (game, home score, away score)."""
        return Counter(self.query("SELECT game_id, home_score, away_score FROM games_result"))

    def job_has_run(self):
        joined = "standings_storedtable JOIN league_seasonrevision USING (season_id)"
        return bool(self.query(f"SELECT 1 FROM {joined} WHERE revision = number"))

    def check_played(self, site, games):
        """These games, and no others, have their own score, once, and the table says so."""
        assert self.results() == Counter((game.id, *game.score) for game in games)
        self.check_table(site, {game: game.score for game in games})

    def check_table(self, site, scores):
        scored = Counter()
        for game, (home, away) in scores.items():
            scored.update({game.home: home, game.away: away})
        tables, served = inside(self.installation, "tables"), site.get(f"{API}standings/").json()
        assert Counter({row["slug"]: row["points_for"] for row in served["rows"]}) == scored
        assert served["revision"] == tables["revision"]
        assert [_placing(row) for row in served["rows"]] == [_placing(row) for row in tables["fresh"]]
        assert tables["stored"] in (None, tables["fresh"])
        page = site.get(f"{SEASON}standings/").text
        places = [page.index(f"/teams/{row['slug']}/") for row in tables["fresh"]]
        assert places == sorted(places)


def _placing(row):
    return row["rank"], row["team"], row["points"], row["explanation"]
