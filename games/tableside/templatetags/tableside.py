"""What other pages show of the scorebook."""

from collections.abc import Mapping

from django import template

from games.models.games import Game
from games.tableside.selectors.live import LiveScore, live_scores
from games.tableside.selectors.summaries import summary_of

register = template.Library()
register.simple_tag(summary_of)
register.simple_tag(live_scores, name="live_scores_of")


@register.filter
def live_in(game: Game, scores: Mapping[int, LiveScore] | None) -> LiveScore | None:
    return scores.get(game.pk) if scores else None
