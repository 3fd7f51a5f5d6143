"""The committee's to-do items about scores."""

from collections import Counter

from django.template.defaultfilters import date, pluralize

from games.models.games import Game
from games.selectors.games import open_games
from league.models.leagues import Season
from league.selectors.todo import Todo, Urgency


def committee_todo(season: Season) -> list[Todo]:
    games = list(open_games(season))
    left_behind = Counter(
        side.team for game in games for side in game.sides.all() if side.team and side.team.is_withdrawn
    )
    return [
        *(_for_game(season, game) for game in games if game.status in (Game.Status.DISPUTED, Game.Status.REFERRED)),
        *(
            Todo(
                f"{team} has withdrawn, with {count} game{pluralize(count)} unplayed or pending.",
                season.url("loose-ends", team.slug),
                Urgency.NOW,
                "Decide",
            )
            for team, count in left_behind.items()
        ),
        *_unanswered(season, [game for game in games if game.status == Game.Status.PENDING]),
        *_unreported(season, [game for game in games if game.status == Game.Status.SCHEDULED]),
    ]


def _for_game(season: Season, game: Game) -> Todo:
    what = "the coaches' scores differ" if game.status == Game.Status.DISPUTED else "a no-show or a quit was reported"
    return Todo(f"{game}: {what}.", season.url("game", game.pk), Urgency.NOW, "Settle")


def _unanswered(season: Season, games: list[Game]) -> list[Todo]:
    by_day = Counter(game.gameday for game in games if game.gameday)
    return [
        *(
            Todo(
                f"{count} score{pluralize(count)} from {date(day.date, 'M j')} not confirmed by the opponent.",
                season.url("enter-results", day.pk),
                verb="Confirm",
            )
            for day, count in by_day.items()
        ),
        *(
            Todo(f"{game}: the score is not confirmed.", season.url("game", game.pk), verb="Confirm")
            for game in games
            if game.gameday is None
        ),
    ]


def _unreported(season: Season, games: list[Game]) -> list[Todo]:
    today = season.league.today()
    by_day = Counter(game.gameday for game in games if game.gameday and game.gameday.date < today)
    return [
        Todo(
            f"{count} game{pluralize(count)} from {date(day.date, 'M j')} with no score.",
            season.url("enter-results", day.pk),
            verb="Enter",
        )
        for day, count in by_day.items()
    ]
