"""A season's championship as it stands."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q

from games.models.games import Game
from games.rules.scores import Outcome
from games.selectors.games import games_of
from league.models.leagues import Season
from league.models.teams import Team
from standings.championship.models import Championship, ChampionshipSettings
from standings.championship.rules import placings
from standings.championship.rules.bracket import Bracket, BracketTeam, Format, Match, Meeting, build_bracket

#: For each relation to a game, the condition that shows that play has begun, or None if it shows nothing.
SIGNS_OF_PLAY: dict[str, Q | None] = {
    "results": Q(results__isnull=False),
    "reports": Q(reports__isnull=False),
    "scorebook": Q(scorebook__is_empty=False),
    "sides": None,
    "bracket_game": None,
    "imports": None,
    "made_up_byes": None,
}


@dataclass(frozen=True)
class Playoffs:
    """A championship and its games. To try other seeds, copy it with `dataclasses.replace` and other teams."""

    championship: Championship
    #: Top seed first.
    teams: list[Team]
    format: Format
    #: Every game that the bracket has made, oldest first.
    games: list[Game]

    @cached_property
    def bracket(self) -> Bracket:
        results = {meeting: winner_of(game) for meeting, game in self._deciders.items() if game.score}
        return build_bracket([team.pk for team in self.teams], self.format, results)

    @cached_property
    def meetings(self) -> set[Meeting]:
        return {match.meeting for match in self.bracket.matches if match.meeting}

    @property
    def placings(self) -> list[placings.FinalPlace]:
        return placings.placings(self.bracket, self.championship.decision)

    @property
    def champion(self) -> Team | None:
        entrant = placings.champion(self.bracket, self.championship.decision)
        return self.team_of(entrant) if entrant else None

    @property
    def title_candidates(self) -> list[Team]:
        return [self.team_of(entrant) for entrant in placings.title_candidates(self.bracket)]

    @property
    def is_over(self) -> bool:
        return len(self.placings) == len(self.teams)

    @property
    def displaced(self) -> list[Game]:
        """Games, not yet void, that the bracket has no place for."""
        standing = [self._deciders.get(meeting) for meeting in self.meetings]
        return [game for game in self.games if game not in standing and not is_void(game)]

    def team_of(self, entrant: BracketTeam) -> Team:
        return self.teams[entrant.seed - 1]

    def game_of(self, match: Match) -> Game | None:
        """The game that decides a match."""
        return self._deciders.get(match.meeting) if match.meeting else None

    def knocked_out_in(self, team: Team) -> Match | None:
        """The match that ended a team's run for the title."""
        lost = (
            match
            for match in self.bracket.matches
            for entrant in match.entrants
            if match.settled and entrant.team == team.pk and entrant != match.winner
        )
        return next(lost, None)

    def plays_for_third(self, team: Team) -> bool:
        match = self.bracket.third_place
        return match is not None and not match.settled and any(each.team == team.pk for each in match.entrants)

    def would_count(self, game: Game) -> bool:
        """Whether a void game would decide a match if it were given a result."""
        meeting = meeting_of(game)
        return meeting in self.meetings and game.pk <= self._deciders.get(meeting, game).pk

    def voids_of(self, match: Match) -> list[Game]:
        return [game for game in self._voids if meeting_of(game) == match.meeting]

    @cached_property
    def _voids(self) -> list[Game]:
        return [game for game in self.games if is_void(game)]

    @cached_property
    def _deciders(self) -> dict[Meeting, Game]:
        """A void game is replayed, so a meeting is decided by the first of its games that is not void."""
        return {meeting_of(game): game for game in reversed(self.games) if not is_void(game)}


def playoffs_of(season: Season) -> Playoffs | None:
    """Never cached. None while the regular season is open."""
    found = Championship.objects.select_related("board", "gameday", "season__championshipsettings")
    championship = found.filter(season=season).first()
    if championship is None:
        return None
    teams = season.teams.filter(seed__isnull=False).select_related("coach", "seed").order_by("seed__number")
    games = games_of(season).filter(bracket_game__isnull=False).order_by("pk")
    return Playoffs(championship, list(teams), ChampionshipSettings.of(championship.season).format, list(games))


def meeting_of(game: Game) -> Meeting:
    return Meeting(game.bracket_game.round, frozenset(side.team_id for side in game.sides.all() if side.team_id))


def winner_of(game: Game) -> int | None:
    """The winning team's id."""
    team = game.team_at(game.score.winner) if game.score and game.score.winner else None
    return team.pk if team else None


def is_void(game: Game) -> bool:
    return game.score is not None and game.score.outcome is Outcome.VOID


def has_begun(game: Game) -> bool:
    return any(Game.objects.filter(sign, pk=game.pk).exists() for sign in SIGNS_OF_PLAY.values() if sign)
