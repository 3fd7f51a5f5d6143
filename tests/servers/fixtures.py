import os
import shutil

import pytest

from tests.requirements import missing
from tests.servers.broker import Broker
from tests.servers.installation import Installation
from tests.servers.season import LiveSeason, inside


@pytest.fixture
def empty(tmp_path):
    if os.name == "nt":
        missing("Linux or macOS, to stop and kill groups of processes")
    with Installation(tmp_path / "empty") as installation:
        yield installation


@pytest.fixture
def broker(tmp_path):
    broker = Broker(tmp_path)
    broker.start()
    yield broker
    broker.kill()


@pytest.fixture(scope="session")
def seeded(tmp_path_factory):
    """Built once, and copied for each test."""
    installation = Installation(tmp_path_factory.mktemp("seeded"))
    installation.run("migrate")
    return installation, inside(installation, "seed")


@pytest.fixture(scope="session")
def seeded_postgres(seeded, postgres):
    url = postgres.new_database()
    seeded[0].run("backup", "seeded.zip")
    seeded[0].run("restore", "seeded.zip", DATABASE_URL=url)
    return url


@pytest.fixture
def on_sqlite(seeded, empty):
    shutil.copytree(seeded[0].data, empty.data)
    return LiveSeason(empty, seeded[1])


@pytest.fixture
def on_postgres(seeded, seeded_postgres, postgres, empty):
    empty.variables["DATABASE_URL"] = postgres.new_database(like=seeded_postgres)
    return LiveSeason(empty, seeded[1])


@pytest.fixture(params=["on_sqlite", "on_postgres"])
def on_either(request):
    return request.getfixturevalue(request.param)
