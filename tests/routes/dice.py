from games.dice.selectors.players import DicePlayer
from games.dice.services.games import start_game
from tests.routes import ANYONE, OWNER, SIGNED_IN, Route


def own_game(demo):
    return {"code": start_game(by=DicePlayer(demo.coach.user), opponent="two-devices").code}


ROUTES = [
    Route("dice", get=ANYONE, post=ANYONE),
    Route("dice-odds", get=ANYONE),
    Route("dice-games", get=SIGNED_IN),
    Route("dice-game", own_game, get=ANYONE, post=OWNER),
    Route("dice-join", own_game, post=ANYONE),
    Route("dice-keep", own_game, post=OWNER),
    Route("api-dice-odds", get=ANYONE, query="possession=8&lead=-2&ball=75&down=4&to_go=5"),
    Route("api-dice-try-odds", get=ANYONE, query="possession=8&lead=-2"),
    Route("api-dice-record", get=SIGNED_IN),
    Route("api-dice-games", get=SIGNED_IN, post=ANYONE),
    Route("api-dice-game", own_game, get=ANYONE),
    Route("api-dice-moves", own_game, post=OWNER),
    Route("api-dice-game-odds", own_game, get=ANYONE),
    Route("api-dice-join", own_game, post=ANYONE),
    Route("api-dice-keep", own_game, post=OWNER),
]
