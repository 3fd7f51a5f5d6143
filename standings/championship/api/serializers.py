"""What the championship's API accepts and returns."""

from typing import Any

from rest_framework import serializers

from games.api.board_field import BoardField
from games.rules.scores import Place
from league.web.api_fields import DayField, ListField, TeamField
from standings.championship.models import LONGEST_REASON, Closing, SeedNote
from standings.championship.rules.bracket import (
    FEWEST_QUALIFIERS,
    MOST_QUALIFIERS,
    BracketTeam,
    Match,
    MatchState,
    round_name,
)
from standings.championship.selectors.bracket import Playoffs

_MOST_TEAMS_NAMED = 1000


class SeedSerializer(serializers.Serializer[Any]):
    seed = serializers.IntegerField()
    team = serializers.SlugField()
    name = serializers.CharField()
    place = serializers.IntegerField(allow_null=True, help_text="Where it finished, once certain. It can be shared.")


class BracketSideSerializer(serializers.Serializer[Any]):
    seed = serializers.IntegerField()
    team = serializers.SlugField()
    score = serializers.IntegerField(allow_null=True, help_text="Only once it is confirmed.")


class BracketMatchSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField(allow_null=True, help_text="Null for a bye in the first round.")
    round = serializers.IntegerField(help_text="How many places the round has, or 3 for the third-place game.")
    round_name = serializers.CharField()
    state = serializers.ChoiceField([state.value for state in MatchState])
    sides = BracketSideSerializer(many=True, help_text="The teams known so far, the higher seed first.")
    fed_by = serializers.ListField(child=serializers.IntegerField(), help_text="The matchups that feed this one.")
    winner = serializers.SlugField(allow_null=True)
    game = serializers.IntegerField(allow_null=True, help_text="Scores are sent to this game.")
    void_games = serializers.ListField(child=serializers.IntegerField())


class SeedNoteSerializer(serializers.ModelSerializer[SeedNote]):
    class Meta:
        model = SeedNote
        fields = ("at", "text", "reason")


class ChampionshipSerializer(serializers.Serializer[Any]):
    closed_at = serializers.DateTimeField(allow_null=True, help_text="Null while the regular season is open.")
    gameday = serializers.IntegerField(allow_null=True)
    date = serializers.DateField(allow_null=True)
    board = serializers.IntegerField(allow_null=True)
    seeds = SeedSerializer(many=True)
    seeds_in_question = serializers.BooleanField(help_text="The standings changed; the committee has to decide.")
    stood_down = serializers.ListField(child=serializers.SlugField())
    notes = SeedNoteSerializer(many=True)
    matches = BracketMatchSerializer(many=True, help_text="In playing order.")
    champion = serializers.SlugField(allow_null=True)
    title_candidates = serializers.ListField(child=serializers.SlugField(), help_text="If the final had no winner.")
    title_reason = serializers.CharField(allow_blank=True)


class ObstacleSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    url = serializers.CharField(help_text="The page where it is fixed.")


class ClosingPreviewSerializer(serializers.Serializer[Any]):
    qualifiers = serializers.IntegerField()
    seeds = serializers.ListField(child=serializers.SlugField(allow_null=True), help_text="Null: still tied.")
    obstacles = ObstacleSerializer(many=True)
    unplayed_games = serializers.IntegerField()


class QualifiersSerializer(serializers.Serializer[Any]):
    qualifiers = serializers.IntegerField(min_value=FEWEST_QUALIFIERS, max_value=MOST_QUALIFIERS, required=False)


class ChampionshipDaySerializer(serializers.Serializer[Any]):
    date = DayField()
    board = BoardField(allow_null=True, default=None)


class ClosingSerializer(ChampionshipDaySerializer):
    qualifiers = serializers.IntegerField(min_value=FEWEST_QUALIFIERS, max_value=MOST_QUALIFIERS)
    cannot_come = ListField(child=TeamField(), max_length=_MOST_TEAMS_NAMED, required=False)


class PublicReasonSerializer(serializers.Serializer[Any]):
    reason = serializers.CharField(max_length=LONGEST_REASON, help_text="Public.")


class StandDownSerializer(serializers.Serializer[Any]):
    team = TeamField()
    reason = serializers.CharField(max_length=LONGEST_REASON, required=False, allow_blank=True, help_text="Public.")


class SeedMoveSerializer(PublicReasonSerializer):
    team = TeamField()
    seed = serializers.IntegerField(min_value=1, max_value=MOST_QUALIFIERS)


class TitleDecisionSerializer(PublicReasonSerializer):
    champion = TeamField(allow_null=True, help_text="Null leaves the title vacant.")


def championship_shape(playoffs: Playoffs | None) -> dict[str, Any]:
    """What `ChampionshipSerializer` reads. It gives null for whatever is left out here."""
    if playoffs is None:
        empty = ("seeds", "stood_down", "notes", "matches", "title_candidates")
        return {"seeds_in_question": False, "title_reason": "", **{name: [] for name in empty}}
    championship = playoffs.championship
    closing = Closing.objects.get(pk=championship.pk)
    return {
        "closed_at": championship.closed_at,
        "gameday": championship.gameday_id,
        "date": championship.gameday.date if championship.gameday else None,
        "board": championship.board_id,
        "seeds": [
            {"seed": seed, "team": team.slug, "name": team.name, "place": team.seed.place}
            for seed, team in enumerate(playoffs.teams, start=1)
        ],
        "seeds_in_question": closing.in_question,
        "stood_down": closing.stand_downs.order_by("pk").values_list("team__slug", flat=True),
        "notes": championship.notes.all(),
        "matches": [_match_shape(playoffs, match) for match in playoffs.bracket.matches],
        "champion": playoffs.champion.slug if playoffs.champion else None,
        "title_candidates": [team.slug for team in playoffs.title_candidates],
        "title_reason": championship.title_reason,
    }


def _match_shape(playoffs: Playoffs, match: Match) -> dict[str, Any]:
    game = playoffs.game_of(match)
    points = {game.team_at(place): game.score.points(place) for place in Place} if game and game.score else {}
    teams = {entrant.seed: playoffs.team_of(entrant) for entrant in match.entrants}
    return {
        "number": match.number,
        "round": match.round,
        "round_name": round_name(match.round),
        "state": match.state.value,
        "sides": [{"seed": seed, "team": team.slug, "score": points.get(team)} for seed, team in teams.items()],
        "fed_by": [number for number in match.fed_by if number],
        "winner": playoffs.team_of(match.winner).slug if isinstance(match.winner, BracketTeam) else None,
        "game": game.pk if game else None,
        "void_games": [void.pk for void in playoffs.voids_of(match)],
    }
