import os

import pytest

from tests.requirements import missing
from tests.services.broker import Broker
from tests.services.installation import Installation
from tests.services.postgres import Postgres


@pytest.fixture(scope="session", autouse=True)
def _signals():
    if os.name == "nt":
        missing("Linux or macOS, to stop and kill groups of processes")


@pytest.fixture
def empty(tmp_path):
    with Installation(tmp_path / "empty") as installation:
        yield installation


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def broker(tmp_path):
    broker = Broker(tmp_path)
    broker.start()
    yield broker
    broker.kill()
