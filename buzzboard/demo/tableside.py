"""The demo's scorebooks: a game that is being played now, and one that keeps its scoring summary."""

from buzzboard.demo.stage import Demo
from games.models.games import Game
from games.rules.scores import Outcome, Place
from games.selectors.games import games_of
from games.services.results import reopen_game
from games.tableside.models import now_ms
from games.tableside.rules.events import Event, Kind, PlayResult
from games.tableside.services.taps import PhoneTap, record_taps
from league.selectors.access import Access, server_access

HOME, AWAY = Place.HOME, Place.AWAY
#: Seconds after the opening kickoff, the tap, and whose it is.
Script = tuple[tuple[int, Kind, Place | None], ...]

UNDER_WAY: Script = (
    (0, Kind.RECEIVES_FIRST, AWAY),
    (0, Kind.START_CLOCK, None),
    (312, Kind.TOUCHDOWN, AWAY),
    (655, Kind.FIELD_GOAL, HOME),
)
LEVEL_AT_14: Script = (
    (0, Kind.RECEIVES_FIRST, HOME),
    (0, Kind.START_CLOCK, None),
    (431, Kind.TOUCHDOWN, HOME),
    (1047, Kind.FIELD_GOAL, AWAY),
    (1762, Kind.FIELD_GOAL, AWAY),
    (2000, Kind.SECOND_HALF, None),
    (2598, Kind.TOUCHDOWN, HOME),
    (3716, Kind.GO_FOR_TWO, AWAY),
    (3771, Kind.TWO_GOOD, AWAY),
    (3810, Kind.FULL_TIME, None),
)


def add_to(demo: Demo) -> None:
    games = games_of(demo.season)
    unplayed = games.filter(gameday=demo.today, round__number=1, status=Game.Status.SCHEDULED)
    live = next(game for game in unplayed if demo.coach.coach_id not in game.coach_ids)
    _keep(demo.commissioner, live, _events(UNDER_WAY, now_ms() - 700_000))

    past = games.filter(result__outcome=Outcome.OVERTIME_YARDS, result__home_score=20, result__away_score=14).first()
    if past:
        _play_again(demo, past)


def _play_again(demo: Demo, game: Game) -> None:
    """A game that has its result takes no taps, so the result makes way, and the book then sends the same one."""
    reopen_game(by=demo.commissioner, game=game, reason="To enter it from the book that was kept at the table.")
    end = now_ms()
    overtime = [
        Event("away-play", Kind.OVERTIME_PLAY, end, AWAY, result=PlayResult.YARDS, yards=4),
        Event("home-play", Kind.OVERTIME_PLAY, end, HOME, result=PlayResult.YARDS, yards=17),
        Event("send", Kind.SEND_SCORE, end),
    ]
    _keep(server_access(demo.league), game, _events(LEVEL_AT_14, end - 4_000_000) + overtime)


def _events(script: Script, kickoff: int) -> list[Event]:
    return [Event(f"tap-{n}", kind, kickoff + seconds * 1000, side) for n, (seconds, kind, side) in enumerate(script)]


def _keep(by: Access, game: Game, events: list[Event]) -> None:
    refused = record_taps(by=by, game=game, phone="demo", taps=[PhoneTap(event) for event in events])
    assert not refused, refused
