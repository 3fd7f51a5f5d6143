from games.pairing.services.drafts import make_draft
from games.selectors.games import games_played_by
from tests.routes import ANYONE, COMMITTEE, MEMBERS, OWNER_OR_COMMITTEE, Route


def today(demo):
    return {"gameday": demo.today.pk}


def own_team_today(demo):
    return {**today(demo), "team": demo.teams[0].slug}


def round_two(demo):
    return {**today(demo), "number": 2}


def drafted(demo):
    make_draft(by=demo.committee, gameday=demo.today, paired_by="draw")
    return today(demo)


def own_game(demo):
    return {"game": games_played_by(demo.teams[0]).last().pk}


def a_board(demo):
    return {"board": demo.league.boards.first().pk}


ROUTES = [
    Route("calendar", get=ANYONE),
    Route("calendar-feed", get=ANYONE),
    Route("team-calendar-feed", lambda demo: {"team": demo.teams[0].slug}, get=ANYONE),
    *(Route(name, today, get=ANYONE) for name in ("gameday", "tv", "gameday-pulse", "printed-pairings", "score-slips")),
    *(Route(name, get=COMMITTEE, post=COMMITTEE) for name in ("add-gameday", "make-up-game", "pairing-settings")),
    *(Route(name, today, get=COMMITTEE, post=COMMITTEE) for name in ("edit-gameday", "cancel-gameday", "walk-in")),
    *(
        Route(name, today, post=COMMITTEE)
        for name in ("reinstate-gameday", "remove-gameday", "check-in", "leave-early")
    ),
    *(Route(name, today, post=COMMITTEE) for name in ("pair", "extra-game")),
    *(Route(name, drafted, post=COMMITTEE) for name in ("edit-draft", "discard-draft", "publish-draft")),
    Route("desk", drafted, get=COMMITTEE),
    Route("answer-gameday", own_team_today, post=OWNER_OR_COMMITTEE),
    Route("start-round", round_two, post=COMMITTEE),
    Route("move-game", own_game, get=COMMITTEE, post=COMMITTEE),
    Route("board-take-out", a_board, get=COMMITTEE, post=COMMITTEE),
    Route("api-gamedays", get=ANYONE, post=COMMITTEE),
    Route("api-gameday", today, get=ANYONE, patch=COMMITTEE, delete=COMMITTEE),
    *(Route(f"api-{name}", today, post=COMMITTEE) for name in ("cancel-gameday", "reinstate-gameday", "walk-ins")),
    Route("api-attendance", today, get=MEMBERS),
    Route("api-team-attendance", own_team_today, patch=OWNER_OR_COMMITTEE),
    Route("api-pairing-settings", get=ANYONE, patch=COMMITTEE),
    Route("api-schedule", today, get=ANYONE),
    Route("api-start-round", round_two, put=COMMITTEE),
    Route("api-draft", drafted, get=COMMITTEE, post=COMMITTEE, delete=COMMITTEE),
    *(Route(name, drafted, post=COMMITTEE) for name in ("api-draft-edits", "api-publish-draft")),
    Route("api-extra-games", today, post=COMMITTEE),
    Route("api-make-up-games", post=COMMITTEE),
    Route("api-game-board", own_game, put=COMMITTEE),
    Route("api-board-take-out", a_board, post=COMMITTEE),
]
