"""Last season's championship, played to the end. This season's is left for whoever tries the demo to close."""

import datetime

from buzzboard.demo.context import Demo
from games.rules.scores import Outcome, Score, Stage
from games.selectors.games import open_games
from games.services.results import record_result
from league.services.leagues import change_settings
from standings.championship.models import ChampionshipSettings
from standings.championship.services.closing import close_regular_season

#: Two quarterfinals, two semifinals, the third-place game and the final.
SCORES = (
    Score(24, 10),
    Score(14, 17),
    Score(28, 21),
    Score(13, 19, Outcome.OVERTIME_YARDS),
    Score(10, 7),
    Score(21, 24),
)


def add_to(demo: Demo) -> None:
    by, season = demo.commissioner, demo.last_season
    for each in (season, demo.season):
        change_settings(by=by, season=each, part=ChampionshipSettings, values={"third_place": True})
    close_regular_season(by=by, season=season, qualifiers=6, date=season.starts_on + datetime.timedelta(weeks=6))
    for score in SCORES:
        game = open_games(season).filter(stage=Stage.CHAMPIONSHIP)[0]
        record_result(by=by, game=game, score=score)
