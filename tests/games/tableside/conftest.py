import pytest

from tests.games.tableside.phones import Phone


@pytest.fixture
def game(club):
    return club.game("Akron", "Bexley")


@pytest.fixture
def akron(club, game):
    return Phone(club.coach("Akron"), game)


@pytest.fixture
def bexley(club, game):
    return Phone(club.coach("Bexley"), game)
