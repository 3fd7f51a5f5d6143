import pytest

from games.dice.services import games
from tests.games.dice.tables import Loaded


@pytest.fixture
def load_dice(monkeypatch):
    """`load_dice(6, 6, 1, 2)` makes those the server's next rolls."""
    return lambda *faces: monkeypatch.setattr(games, "SERVER_DICE", Loaded(*faces))
