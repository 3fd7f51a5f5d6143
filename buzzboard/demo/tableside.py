"""The demo's scorebooks: a game that is being played now, and one that keeps its scoring summary."""

from buzzboard.demo.context import Demo
from games.models.games import Game
from games.rules.scores import Place
from games.selectors.games import games_of
from games.services.schedule import add_game
from games.tableside.models import now_ms
from games.tableside.rules.events import Event, PlayResult, TapKind
from games.tableside.services.taps import PhoneTap, record_taps
from league.selectors.access import Access

HOME, AWAY = Place.HOME, Place.AWAY
#: Seconds after the opening kickoff, the tap, and whose it is.
Script = tuple[tuple[int, TapKind, Place | None], ...]

UNDER_WAY: Script = (
    (0, TapKind.RECEIVES_FIRST, AWAY),
    (0, TapKind.START_CLOCK, None),
    (312, TapKind.TOUCHDOWN, AWAY),
    (655, TapKind.FIELD_GOAL, HOME),
)
TIED_AT_14: Script = (
    (0, TapKind.RECEIVES_FIRST, HOME),
    (0, TapKind.START_CLOCK, None),
    (431, TapKind.TOUCHDOWN, HOME),
    (1047, TapKind.FIELD_GOAL, AWAY),
    (1762, TapKind.FIELD_GOAL, AWAY),
    (2000, TapKind.SECOND_HALF, None),
    (2598, TapKind.TOUCHDOWN, HOME),
    (3716, TapKind.GO_FOR_TWO, AWAY),
    (3771, TapKind.TWO_GOOD, AWAY),
    (3810, TapKind.FULL_TIME, None),
)


def add_to(demo: Demo) -> None:
    unplayed = games_of(demo.season).filter(gameday=demo.today, round__number=1, status=Game.Status.SCHEDULED)
    live = next(game for game in unplayed if demo.coach.coach_id not in game.coach_ids)
    _keep_score(demo.commissioner, live, _events(UNDER_WAY, now_ms() - 700_000))
    _play_an_exhibition(demo)


def _play_an_exhibition(demo: Demo) -> None:
    """On opening day, and not counted in the standings."""
    home, away = demo.teams[0], demo.teams[3]
    game = add_game(
        by=demo.commissioner, season=demo.season, home=home, away=away, on=demo.season.starts_on, exhibition=True
    )
    end = now_ms()
    overtime = [
        Event("away-play", TapKind.OVERTIME_PLAY, end, AWAY, result=PlayResult.YARDS, yards=4),
        Event("home-play", TapKind.OVERTIME_PLAY, end, HOME, result=PlayResult.YARDS, yards=17),
        Event("send", TapKind.SEND_SCORE, end),
    ]
    _keep_score(demo.commissioner, game, _events(TIED_AT_14, end - 4_000_000) + overtime)


def _events(script: Script, kickoff: int) -> list[Event]:
    return [Event(f"tap-{n}", kind, kickoff + seconds * 1000, side) for n, (seconds, kind, side) in enumerate(script)]


def _keep_score(by: Access, game: Game, events: list[Event]) -> None:
    refused = record_taps(by=by, game=game, phone="demo", taps=[PhoneTap(event) for event in events])
    assert not refused, refused
