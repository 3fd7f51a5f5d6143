"""Football Dice."""

from django.urls import path

from games.dice.api.games import GameAPI, GamesAPI, JoinAPI, KeepAPI, MovesAPI, RecordAPI
from games.dice.api.odds import DownOddsAPI, GameOddsAPI, TryOddsAPI
from games.dice.views import games, lobby, odds
from league.urls import API

GAME = "dice/games/<slug:code>/"

urlpatterns = [
    path("dice/", lobby.lobby, name="dice"),
    path("dice/odds/", odds.odds_page, name="dice-odds"),
    path("dice/games/", lobby.my_games, name="dice-games"),
    path(GAME, games.game_page, name="dice-game"),
    path(GAME + "join/", games.join, name="dice-join"),
    path(GAME + "keep/", games.keep, name="dice-keep"),
    path(API + "dice/odds/", DownOddsAPI.as_view(), name="api-dice-odds"),
    path(API + "dice/odds/try/", TryOddsAPI.as_view(), name="api-dice-try-odds"),
    path(API + "dice/record/", RecordAPI.as_view(), name="api-dice-record"),
    path(API + "dice/games/", GamesAPI.as_view(), name="api-dice-games"),
    path(API + GAME, GameAPI.as_view(), name="api-dice-game"),
    path(API + GAME + "moves/", MovesAPI.as_view(), name="api-dice-moves"),
    path(API + GAME + "odds/", GameOddsAPI.as_view(), name="api-dice-game-odds"),
    path(API + GAME + "join/", JoinAPI.as_view(), name="api-dice-join"),
    path(API + GAME + "keep/", KeepAPI.as_view(), name="api-dice-keep"),
]
