"""What a gameday's pages need beyond a game's own card."""

from django import template

from games.pairing.models import PairingSettings
from games.selectors.games import where_played
from league.models.leagues import Season

register = template.Library()
register.filter("where_played", where_played)


@register.filter
def home_brings(season: Season) -> str:
    return PairingSettings.of(season).home_brings
