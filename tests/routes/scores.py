from games.rules.scores import Score
from games.services.reports import report_score
from games.services.schedule import add_game
from league.selectors.access import access_of
from tests.routes import ANYONE, COMMITTEE, OWNER, OWNER_OR_COMMITTEE, Route


def reported_game(demo):
    """The owner's game against a coach who is not on the committee, and that coach's report."""
    opponent = demo.season.teams.filter(coach__membership__role="coach").exclude(pk=demo.teams[0].pk).first()
    game = add_game(by=demo.committee, season=demo.season, home=demo.teams[0], away=opponent, on=demo.today)
    by = access_of(opponent.coach.membership.user, demo.league)
    return {"game": game.pk, "report": report_score(by=by, game=game, score=Score(7, 14)).current_reports[0].pk}


def game(demo):
    return {"game": reported_game(demo)["game"]}


def gameday(demo):
    return {"gameday": demo.today.pk}


ROUTES = [
    Route("results", get=ANYONE),
    Route("game", game, get=ANYONE),
    Route("choose-day", get=COMMITTEE, post=COMMITTEE),
    Route("enter-results", gameday, get=COMMITTEE, post=COMMITTEE),
    Route("confirm-unanswered", post=COMMITTEE),
    Route("score-settings", get=COMMITTEE, post=COMMITTEE),
    Route("add-game", get=COMMITTEE, post=COMMITTEE),
    Route("edit-game", game, get=COMMITTEE, post=COMMITTEE),
    Route("remove-game", game, post=COMMITTEE),
    Route("loose-ends", lambda demo: {"team": demo.teams[0].slug}, get=COMMITTEE, post=COMMITTEE),
    Route("report-score", game, get=OWNER_OR_COMMITTEE, post=OWNER_OR_COMMITTEE),
    Route("confirm-report", reported_game, post=OWNER),
    Route("withdraw-report", reported_game, post=OWNER),
    Route("accept-report", reported_game, post=COMMITTEE),
    Route("record-result", game, get=COMMITTEE, post=COMMITTEE),
    Route("take-back-result", game, get=COMMITTEE, post=COMMITTEE),
    Route("api-score-settings", get=ANYONE, patch=COMMITTEE),
    Route("api-unanswered", gameday, post=COMMITTEE),
    Route("api-games", get=ANYONE, post=COMMITTEE),
    Route("api-game", game, get=ANYONE, patch=COMMITTEE, delete=COMMITTEE),
    Route("api-reports", game, get=OWNER_OR_COMMITTEE, post=OWNER),
    Route("api-confirmation", reported_game, post=OWNER),
    Route("api-report-withdrawal", reported_game, post=OWNER),
    Route("api-result", game, put=COMMITTEE),
    Route("api-reopening", game, post=COMMITTEE),
    Route("api-result-versions", game, get=ANYONE),
]
