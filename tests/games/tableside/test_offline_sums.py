"""With no connection a phone keeps the score and clock itself. It has to agree with the server."""

from dataclasses import asdict

import pytest

from games.tableside.rules.book import Book, replay
from games.tableside.rules.book_data import book_data
from games.tableside.rules.offline import offline_rules
from games.tableside.rules.state import Phase
from tests.games.tableside.playing import NAMES
from tests.games.tableside.test_book import random_game

COMPARED = ("home", "away", "half", "clock", "timeouts_left", "try_by")
PROJECT = """async (games) => {
  const { project } = await import(new URL("projection.js", document.querySelector("[src*='tableside/']").src));
  return games.map(({ book, taps, rules }) => project(book, taps, rules));
}"""


@pytest.mark.fuzzing
def test_the_phone_agrees_with_the_server_for_any_taps_in_the_halves(device):
    games, expected = [], []
    for terms, events in map(random_game, range(300)):
        events = sorted(events, key=lambda event: event.at)
        book, refused = replay(terms, events)
        if book.state.phase is Phase.REGULATION:
            taps = [asdict(event) for event in events if event.key not in refused]
            numbers = {**offline_rules(terms.timing), "spots": None, "onside_yards": None, "sequences": None}
            games.append({"book": book_data(Book(terms), NAMES, {}), "taps": taps, "rules": numbers})
            expected.append(book_data(book, NAMES, {}))
    page = device()
    page.goto("/clock/")
    found = page.evaluate(PROJECT, games)
    assert len(found) > 50
    for phone, server in zip(found, expected, strict=True):
        assert {key: phone[key] for key in COMPARED} == {key: server[key] for key in COMPARED}
