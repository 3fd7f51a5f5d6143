"""Short ways to keep a roster and inspect it, through the real services."""

from dataclasses import replace

from equipment.rules.drafts import EntryDraft
from equipment.rules.entries import Action
from equipment.rules.items import ItemAnswers
from equipment.selectors.inspections import inspection_of
from equipment.selectors.occasions import occasion_of
from equipment.services.boards import add_board
from equipment.services.inspections import record_entries
from equipment.services.items import inspect_board
from league.selectors.access import server_access
from league.services.rosters import add_players, edit_player

ALL_OK = ItemAnswers(fits_gauge=True, looked_over=True)


def enroll(club, players, team="Akron"):
    return add_players(by=server_access(club.league), team=club.team(team), players=players)


def change(club, player, **details):
    return edit_player(by=server_access(club.league), player=player, details=replace(player.details, **details))


def draft(action, player=None, **details):
    return EntryDraft(Action(action), {player.pk: player.version} if player else {}, **details)


def weigh(player, grams, **details):
    return draft("measure", player, reading=grams, **details)


def record(club, *drafts, team="Akron", gameday=None):
    occasion = occasion_of(club.season, gameday)
    return record_entries(by=club.committee, occasion=occasion, team=club.team(team), drafts=drafts)


def pass_all(club, players, **where):
    record(club, *(weigh(player, "3.9") for player in players), draft("gauge"), draft("eye"), **where)


def verdict(club, team="Akron", gameday=None):
    return inspection_of(club.team(team), occasion_of(club.season, gameday)).judge()


def approved_board(club, name="The Hive", *, gameday=None, **details):
    board = add_board(by=club.committee, name=name, **details)
    inspect_board(by=club.committee, occasion=occasion_of(club.season, gameday), board=board, answers=ALL_OK)
    return board
