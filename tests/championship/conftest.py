import pytest

from tests.championship.cups import make_cup


@pytest.fixture
def cup(db):
    """Akron to Heath, ten points apart in that order, with the regular season still open."""
    return make_cup()
