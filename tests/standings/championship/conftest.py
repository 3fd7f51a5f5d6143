import pytest
from django.db import transaction

from league.models.leagues import Season
from tests.standings.championship.cups import Cup, make_cup


@pytest.fixture(scope="module")
def stored_season(django_db_setup, django_db_blocker):
    """Built once for a module. Each test runs in a transaction inside this one, and is rolled back."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield make_cup().season.pk
        transaction.set_rollback(True)


@pytest.fixture
def cup(stored_season, db):
    """Akron to Heath, ten points apart in that order, with the regular season still open."""
    season = Season.objects.select_related("league").get(pk=stored_season)
    return Cup(season.league, season)
