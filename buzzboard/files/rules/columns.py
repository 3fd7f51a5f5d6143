"""Working out a layout, by each column's heading and by what stands under it."""

import re
from collections.abc import Mapping, Sequence
from itertools import product

from buzzboard.files.rules.headings import DIVISIONS, MATCHUPS, OTHERS, REMARKS, Meaning, Pairing, plain
from buzzboard.files.rules.keywords import NO, SEASON_CODES, VENUE_MARKS, YES, Word, ending_of, stage_in
from buzzboard.files.rules.layout import Column, Layout, meanings, note_twin, venue_column
from buzzboard.files.rules.score_cells import looks_like_figure, looks_like_pair
from buzzboard.files.rules.score_columns import find_scores
from league.rules.names import name_key
from league.sheets.cells import fold, is_blank, number, words
from league.sheets.dates import spell
from league.sheets.grid import Row

VERSUS = re.compile(r" (vs?\.?|versus|at|@|[-–—:x]|gegen) ", re.IGNORECASE)
DATE_WORDS = frozenset({"date", "datum", "fecha", "day", "gameday", "when", "time", "timestamp", "kickoff", "played"})
MOST_CANDIDATES = 6
#: A season has no more finals than this, so a column with more is saying that games are over.
MOST_FINALS = 2


def resolve(headings: Sequence[str], sample: Sequence[Row], chosen: Mapping[str, int | None]) -> Layout:
    """`chosen` is what a person has said: a column's index, or None for "there is no such column"."""
    every = columns_under(headings, sample)
    given = {key: index for key, index in chosen.items() if index is not None}
    absent = frozenset(chosen.keys() - given.keys())

    def free(layout: Layout) -> list[Column]:
        return [column for column in every if column.index not in layout.columns.values()]

    layouts = [Layout(dict(given), pairing, absent) for pairing in Pairing]
    for layout in layouts:
        _find_teams(layout, free(layout))
        if "home" in layout.columns and "away" in layout.columns:
            find_scores(layout, free(layout), every)
    matchup = Layout(dict(given), absent=absent)
    if _find_matchup(matchup, free(matchup)):
        find_scores(matchup, free(matchup), every)
    layout = min([*layouts, matchup], key=lambda each: (len(each.missing), each is matchup, len(each.doubts)))
    if layout.missing:
        # So that only what is unknown is asked about.
        find_scores(layout, free(layout), every)
        _find_lone_score(layout, free(layout))
    _find_others(layout, free(layout))
    return layout


def columns_under(headings: Sequence[str], sample: Sequence[Row]) -> list[Column]:
    width = max([len(headings), *(len(row.cells) for row in sample)])
    # "Team.1" is a second "Team" as pandas writes it, unless there is no first.
    seen = set(headings)
    headings = [f"{text[:-2]} 1" if text.endswith(".1") and text[:-2] not in seen else text for text in headings]
    return [
        Column(index, heading, [cell for row in sample if not is_blank(cell := row.cell(index))])
        for index, heading in enumerate([*headings, *[""] * (width - len(headings))])
    ]


def _find_lone_score(layout: Layout, columns: Sequence[Column]) -> None:
    for column, meant in meanings(columns, layout.pairing):
        key = None if meant.side is None else ("home_score", "away_score")[meant.side]
        if meant.is_score and key in layout.missing and key not in layout.absent:
            layout.columns[key] = column.index
            return


def _holds_names(column: Column, meant: Meaning) -> bool:
    if column.mostly(lambda value: fold(value) in VENUE_MARKS | YES | NO) and meant.names_only_the_side:
        return not column.mostly(lambda value: len(value) > 1 or value.isdigit())  # teams may be called A and H
    return not column.mostly(looks_like_pair)


def _find_teams(layout: Layout, columns: Sequence[Column]) -> None:
    named = [each for each in meanings(columns, layout.pairing) if not each[1].is_score and _holds_names(*each)]
    firsts, seconds, sideless = ([each for each in named if each[1].side == side] for side in (0, 1, None))
    if layout.pairing is Pairing.TEAM_OPPONENT:
        at_home = [each for each in meanings(columns, Pairing.HOME_AWAY) if not each[1].is_score and each[1].side == 0]
        firsts = sideless + firsts + [each for each in at_home if _holds_names(*each)]
        twins = [each for each in sideless if plain(each[0].heading) == plain(sideless[0][0].heading)]
        if not seconds and len(twins) == 2:
            firsts, seconds = twins[:1], twins[1:]
    pairs = list(product(firsts[:MOST_CANDIDATES], seconds[:MOST_CANDIDATES]))
    if pairs:
        first, second = min(pairs, key=lambda pair: _unlikeness(pair[0][0], pair[1][0]))
        firsts, seconds = [first], [second]
    for key, found in (("home", firsts), ("away", seconds)):
        if found and key not in layout.columns and key not in layout.absent:
            layout.columns[key] = found[0][0].index
            note_twin(layout, found[0], [each for each in named if each[1].side is not None])


def _unlikeness(first: Column, second: Column) -> tuple[int, bool]:
    """Names beat ids, and the two columns of teams have names in common, which "Coach" and "Opponent" may not."""
    in_common = {name_key(value) for value in first.values} & {name_key(value) for value in second.values}
    return first.mostly(looks_like_figure) + second.mostly(looks_like_figure), not in_common


def _find_matchup(layout: Layout, columns: Sequence[Column]) -> bool:
    for column in columns:
        if plain(column.heading) in MATCHUPS and column.mostly(VERSUS.search) and not column.mostly(looks_like_pair):
            layout.columns["matchup"] = column.index
            return True
    return False


def _find_others(layout: Layout, columns: Sequence[Column]) -> None:
    by_index = {column.index: column for column in columns}
    headings = [by_index[index].heading if index in by_index else "" for index in range(max(by_index, default=0) + 1)]
    found = OTHERS.match(headings)
    if "date" not in found and (date := _date_column(columns)) is not None:
        found = {key: index for key, index in found.items() if index != date} | {"date": date}
    if "kind" in found and not any(map(stage_in, by_index[found["kind"]].values)):
        del found["kind"]
    for key in found.keys() & {"playoff", "exhibition", "counts"}:
        if by_index[found[key]].mostly(_is_no_flag):
            del found[key]
    stage = by_index[found["stage"]] if "stage" in found else None
    if stage and plain(stage.heading) == "seasontype" and stage.mostly(SEASON_CODES.get):
        found["season_code"] = found.pop("stage")
    if "overtime" in found and by_index[found["overtime"]].mostly(looks_like_pair):
        found["extra_time"] = found.pop("overtime")
    if layout.pairing is not Pairing.HOME_AWAY and (venue := venue_column(columns)):
        found[venue[0]] = venue[1]
    for column, meant in meanings(columns, Pairing.WINNER_LOSER):
        if meant.side is not None and not meant.is_score and not column.mostly(looks_like_figure):
            found.setdefault(("winner", "loser")[meant.side], column.index)
    for column in columns:
        if plain(column.heading) == "result" and column.mostly(lambda value: not (ending_of(value) or number(value))):
            found.setdefault("winner", column.index)
    ignored = layout.absent
    if "stage" in ignored:
        ignored |= {"round", "kind", "playoff", "exhibition", "counts"}
    layout.columns = {key: index for key, index in found.items() if key not in ignored} | layout.columns
    taken = {index for key, index in layout.columns.items() if key not in ("season", "winner")}
    rest = [column for column in columns if column.index not in taken]
    if "outcome" not in ignored:
        layout.remarks = tuple(column.index for column in rest if plain(column.heading) in REMARKS | {""})
    if ignored.isdisjoint(("stage", "outcome")):
        layout.others = tuple(each.index for each in rest if each.index not in layout.remarks and _may_tell(each))


def _may_tell(column: Column) -> bool:
    """ "Championship" may also be the name of a division, and "Final" the state of a game."""
    finals = sum(fold(value) in ("final", "championship") for value in column.values)
    beside_fixtures = finals > 0 and Word.UNPLAYED in map(ending_of, column.values)
    is_a_state = finals > MOST_FINALS or finals == len(column.values) > 1 or beside_fixtures
    return not (is_a_state or plain(column.heading) in DIVISIONS or column.mostly(looks_like_figure))


def _is_no_flag(value: str) -> bool:
    return len(value) > 3 and not (fold(value) in YES | NO or stage_in(value))


def _date_column(columns: Sequence[Column]) -> int | None:
    """With no plain heading for it: a column of dates, under a likely heading if there is one."""
    dated = [column for column in columns if column.mostly(spell)]
    likely = [column for column in dated if DATE_WORDS & set(words(column.heading)) or "date" in fold(column.heading)]
    unmistakable = [
        column for column in dated if column.mostly(lambda value: not (number(value) or looks_like_pair(value)))
    ]
    found = [column for column in likely if not column.mostly(lambda value: len(value) < 6 and "." in value)]
    return next((column.index for column in found + unmistakable), None)
