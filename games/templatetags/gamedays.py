"""What a gameday's pages need beyond a game's own card."""

from django import template

from games.selectors.schedules import where_played

register = template.Library()
register.filter("where_played", where_played)
