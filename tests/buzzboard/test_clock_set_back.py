"""A laptop's clock is corrected in the middle of the day, and nothing stops or is lost."""

import datetime

import pytest
from django.utils import timezone

from buzzboard.files.services.undo import undo_import
from games.models.imports import ImportBatch
from games.rules.scores import Score
from games.services.results import record_result
from games.tableside.models import now_ms
from tests.buzzboard.files.sheets import played
from tests.factories import api_for, consenting

HOUR = datetime.timedelta(hours=1)


@pytest.fixture
def move_clock(monkeypatch):
    real = timezone.now
    return lambda by: monkeypatch.setattr(timezone, "now", lambda: real() + by)


def test_the_game_clock_follows_the_computers_forward_but_not_back(move_clock):
    start = now_ms()
    move_clock(-HOUR)
    assert 0 <= now_ms() - start < 60_000
    move_clock(datetime.timedelta())
    assert round((now_ms() - start) / 3_600_000) == 1


def test_undoing_an_import_spares_a_correction_that_seems_older_than_it(club):
    api_for(club.committee).post(club.url("api-imports"), {"text": "home,away,score\nAkron,Bexley,21-14"})
    batch, game = ImportBatch.objects.get(), club.season.games.get()
    record_result(by=club.committee, game=game, score=Score(28, 14), reason="Misread")
    game.results.filter(batch=None).update(at=batch.at - HOUR)
    undo_import(by=consenting(club.committee), batch=batch)
    assert played(club) == ["Bexley 14 at Akron 28"]
