import json
import lzma

import psycopg
import pytest

from tests.releases import RELEASES
from tests.releases.stored import LEAGUE, answers, rows_in
from tests.servers.installation import Installation

pytestmark = pytest.mark.processes

#: A restore renews these on purpose, so that no browser keeps a page from before it.
RENEWED = {("league_seasonrevision", "mark")}
#: Django numbers these itself, and adds to them with each new model.
DJANGOS_OWN = {"django_content_type", "auth_permission"}
#: Sentences, which a later release may word differently.
PROSE = {"explanation"}
#: Labels whose spelling has been corrected since a release.
RESPELLED = {"Quarter-final": "Quarterfinal", "Semi-final": "Semifinal"}


def unpacked(path):
    return lzma.decompress(path.read_bytes())


def respelled(answer):
    if name := RESPELLED.get(answer.get("round_name")):
        answer["round_name"] = name
    return answer


def differences(then, now, path="", skipping=frozenset()):
    """Where `now` lacks or has changed a value of `then`. It may have more fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then.keys() - skipping:
            yield from differences(then[key], now.get(key, "(missing)"), f"{path}.{key}", skipping)
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{path}[{index}]", skipping)
    elif then != now:
        yield f"{path}: {str(then)[:80]} became {str(now)[:80]}"


@pytest.fixture(params=["sqlite", "postgresql"])
def installation(request, tmp_path):
    on_postgres = request.param == "postgresql"
    variables = {"DATABASE_URL": request.getfixturevalue("postgres").new_database()} if on_postgres else {}
    with Installation(tmp_path / "site", **variables) as installation:
        yield installation


def put_database_in_place(installation, release):
    if url := installation.variables.get("DATABASE_URL"):
        with psycopg.connect(url) as connection:
            connection.execute(unpacked(release / "database.sql.xz"))
    else:
        installation.data.mkdir()
        (installation.data / "buzzboard.sqlite3").write_bytes(unpacked(release / "database.sqlite3.xz"))


def restore_backup(installation, release):
    installation.run("restore", release / "backup.zip")


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize("load", [put_database_in_place, restore_backup], ids=["database", "backup"])
def test_what_a_release_stored_opens_whole_answers_as_it_did_and_takes_new_scores(installation, release, load):
    load(installation, release)
    installation.run("migrate")
    installation.run("backup", "today.zip")
    released, today = rows_in(release / "backup.zip"), rows_in(installation.folder / "today.zip")
    assert len(released["games_result"]) > 50
    today["dice_allowance"] = [row | {"starter": row["key"]} for row in today["league_allowance"]]  # it has moved
    for table in released.keys() - DJANGOS_OWN:
        renewed = {column for name, column in RENEWED if name == table}
        assert list(differences(released[table], today.get(table), table, renewed)) == []

    recorded = json.loads(unpacked(release / "answers.json.xz"), object_hook=respelled)
    site, token = installation.serve(), recorded["token"]
    assert list(differences(recorded["answers"], answers(site, token), skipping=PROSE)) == []

    season = f"{LEAGUE}seasons/season-2/"
    home, away = site.get(f"{season}standings/").json()["rows"][:2]
    game = site.request("POST", f"{season}games/", token=token, json={"home": home["slug"], "away": away["slug"]})
    score = {"home_score": 21, "away_score": 14}
    assert site.request("PUT", f"{season}games/{game.json()['id']}/result/", token=token, json=score).ok
    assert site.get(f"{season}standings/").json()["rows"][0]["wins"] == home["wins"] + 1
