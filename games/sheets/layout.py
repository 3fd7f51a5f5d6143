"""Which column is which, judged by each one's heading and by what stands under it."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from games.sheets.headings import MATCHUPS, OTHERS, REMARKS, VENUES, Meaning, Pairing, meaning, plain
from games.sheets.keywords import NO, VENUE_MARKS, YES, ending_of, stage_in
from games.sheets.score_cells import looks_like_figure, looks_like_pair
from league.rules.names import name_key
from league.sheets.cells import fold, is_blank, number, words
from league.sheets.dates import spell
from league.sheets.grid import Row, column_letter, quoted

VERSUS = re.compile(r"\s+(vs?\.?|versus|at|@|[-–—:x]|gegen)\s+", re.IGNORECASE)
DATE_WORDS = frozenset({"date", "datum", "fecha", "day", "gameday", "when", "time", "timestamp", "kickoff", "played"})
MOST_CANDIDATES = 6


@dataclass(frozen=True, slots=True)
class Column:
    index: int
    heading: str
    #: The first of its cells that are not blank.
    values: Sequence[str]

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(value)) for value in self.values) * 2 > len(self.values)

    @property
    def label(self) -> str:
        return f"{column_letter(self.index)} ({quoted(self.heading)})" if self.heading else column_letter(self.index)


@dataclass(slots=True)
class Layout:
    """`home` and `away` are the first and second side of the pairing; a `venue` cell may turn a row round."""

    columns: dict[str, int]
    pairing: Pairing = Pairing.HOME_AWAY
    #: The person has said that there are no such columns.
    absent: frozenset[str] = frozenset()
    #: Columns of free text, which may say how a game ended.
    remarks: tuple[int, ...] = ()
    #: Whether a score in one cell has the away side's points first.
    away_first: bool = False
    #: Whether the scores are the winner's and the loser's, though the teams are not.
    by_winner: bool = False
    doubts: list[str] = field(default_factory=list)

    def cell(self, row: Row, key: str) -> str:
        index = self.columns.get(key)
        return "" if index is None else row.cell(index)

    @property
    def missing(self) -> list[str]:
        teams = [] if "matchup" in self.columns else ["home", "away"]
        scores = [] if "score" in self.columns else ["home_score", "away_score"]
        return [key for key in teams + scores if key not in self.columns]

    @property
    def is_export(self) -> bool:
        """Our own exports are taken at their word: nothing in them is a slip to be put right."""
        return "meeting" in self.columns and "seconds_left" in self.columns


def resolve(headings: Sequence[str], sample: Sequence[Row], chosen: Mapping[str, int | None]) -> Layout:
    """`chosen` is what a person has said: a column's index, or None for "there is no such column"."""
    width = max([len(headings), *(len(row.cells) for row in sample)])
    every = [
        Column(index, heading, [cell for row in sample if not is_blank(cell := row.cell(index))])
        for index, heading in enumerate([*headings, *[""] * (width - len(headings))])
    ]
    given = {key: index for key, index in chosen.items() if index is not None}

    absent = frozenset(chosen.keys() - given.keys())

    def free(layout: Layout) -> list[Column]:
        return [column for column in every if column.index not in layout.columns.values()]

    layouts = [Layout(dict(given), pairing, absent) for pairing in Pairing]
    for layout in layouts:
        _find_teams(layout, free(layout))
        if "home" in layout.columns and "away" in layout.columns:
            _find_scores(layout, free(layout), every)
    matchup = Layout(dict(given), absent=absent)
    if _find_matchup(matchup, free(matchup)):
        _find_scores(matchup, free(matchup), every)
    layout = min([*layouts, matchup], key=lambda each: (len(each.missing), each is matchup, len(each.doubts)))
    if layout.missing:
        _find_scores(layout, free(layout), every)  # so that only what is unknown is asked about
    _find_others(layout, free(layout))
    return layout


def _meanings(columns: Sequence[Column], pairing: Pairing) -> list[tuple[Column, Meaning]]:
    found = [(column, meant) for column in columns if (meant := meaning(column.heading, pairing))]
    return sorted(found, key=lambda each: each[1].rank)


def _holds_names(column: Column, meant: Meaning) -> bool:
    if column.mostly(lambda value: fold(value) in VENUE_MARKS | YES | NO) and meant.names_only_the_side:
        return not column.mostly(lambda value: len(value) > 1 or value.isdigit())  # teams may be called A and H
    return not column.mostly(looks_like_pair)


def _find_teams(layout: Layout, columns: Sequence[Column]) -> None:
    named = [each for each in _meanings(columns, layout.pairing) if not each[1].is_score and _holds_names(*each)]
    firsts, seconds, sideless = ([each for each in named if each[1].side == side] for side in (0, 1, None))
    if layout.pairing is Pairing.TEAM_OPPONENT:
        at_home = [each for each in _meanings(columns, Pairing.HOME_AWAY) if not each[1].is_score and each[1].side == 0]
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
            _note_twin(layout, found[0], named)


def _unlikeness(first: Column, second: Column) -> tuple[int, bool]:
    """Names beat ids, and the two columns of teams have names in common, which "Coach" and "Opponent" may not."""
    in_common = {name_key(value) for value in first.values} & {name_key(value) for value in second.values}
    return first.mostly(looks_like_figure) + second.mostly(looks_like_figure), not in_common


def _note_twin(layout: Layout, read: tuple[Column, Meaning], others: Sequence[tuple[Column, Meaning]]) -> None:
    column, meant = read
    for other, also in others:
        is_alike = other.mostly(looks_like_figure) == column.mostly(looks_like_figure)
        if also == meant and meant.side is not None and other.values != column.values and other.values and is_alike:
            layout.doubts.append(f"Column {column.label} was read, and {other.label}, which is headed alike, was not.")


def _find_matchup(layout: Layout, columns: Sequence[Column]) -> bool:
    for column in columns:
        if plain(column.heading) in MATCHUPS and column.mostly(VERSUS.search) and not column.mostly(looks_like_pair):
            layout.columns["matchup"] = column.index
            return True
    return False


def _find_scores(layout: Layout, columns: Sequence[Column], every: Sequence[Column]) -> None:
    finders = [_scores_by_side, _twin_scores, _one_cell, _unheaded_scores]
    if "home_score" in layout.columns or "away_score" in layout.columns:
        finders = [_scores_by_side]
    elif "home_score" in layout.absent or "away_score" in layout.absent:
        finders = [_one_cell]
    for find in finders:
        if "score" in layout.columns or (
            not (find is _one_cell and "score" in layout.absent) and find(layout, columns)
        ):
            break
    if "score" in layout.columns:
        _order_in_one_cell(layout, every[min(layout.columns["score"], len(every) - 1)])


def _sides_left_to_right(layout: Layout) -> tuple[str, str]:
    in_order = layout.columns.get("home", 0) <= layout.columns.get("away", 0)
    return ("home_score", "away_score") if in_order else ("away_score", "home_score")


def _scores_by_side(layout: Layout, columns: Sequence[Column]) -> bool:
    # Home points say nothing of who won, and winners' points need a column that names the winner.
    borrowed = [] if layout.pairing is Pairing.WINNER_LOSER else [Pairing.NUMBERED, Pairing.TEAM_OPPONENT]
    if layout.pairing is Pairing.NUMBERED or (layout.pairing is Pairing.TEAM_OPPONENT and not _venue(layout, columns)):
        borrowed.append(Pairing.HOME_AWAY)
    if any(meant.side == 0 and not meant.is_score for _, meant in _meanings(columns, Pairing.WINNER_LOSER)):
        borrowed.append(Pairing.WINNER_LOSER)
    for pairing in (layout.pairing, *borrowed):
        scores = [
            (column, meant)
            for column, meant in _meanings(columns, pairing)
            if meant.is_score
            or (column.mostly(looks_like_figure) and meant.side is not None and _is_bare(column, meant))
        ]
        scores.sort(key=lambda each: (not each[0].mostly(looks_like_figure), not each[1].is_score))
        firsts, seconds = ([each for each in scores if each[1].side == side] for side in (0, 1))
        if pairing is Pairing.TEAM_OPPONENT and seconds and not firsts:
            firsts = [each for each in scores if each[1].side is None] or _own_points(columns)
        by_place = pairing is Pairing.NUMBERED and layout.pairing is not pairing
        keys = _sides_left_to_right(layout) if by_place else ("home_score", "away_score")
        if all(found or key in layout.columns for key, found in zip(keys, (firsts, seconds), strict=True)):
            for key, found in zip(keys, (firsts, seconds), strict=True):
                if key not in layout.columns:
                    layout.columns[key] = found[0][0].index
                    _note_twin(layout, found[0], scores)
            layout.by_winner = pairing is Pairing.WINNER_LOSER and layout.pairing is not pairing
            return True
    return False


def _is_bare(column: Column, meant: Meaning) -> bool:
    """ "Home" over figures is a score. "1" and "2" are periods or odds, and "W" and "L" a record."""
    return meant.names_only_the_side and plain(column.heading) not in ("1", "2", "1st", "2nd", "w", "l")


def _own_points(columns: Sequence[Column]) -> list[tuple[Column, Meaning]]:
    """ "Tm" beside "Opp", both over figures."""
    own = [each for each in _meanings(columns, Pairing.TEAM_OPPONENT) if plain(each[0].heading) in ("tm", "team")]
    return [each for each in own if each[0].mostly(looks_like_figure)]


def _sideless_scores(columns: Sequence[Column]) -> list[Column]:
    return [column for column, meant in _meanings(columns, Pairing.HOME_AWAY) if meant.is_score and meant.side is None]


def _twin_scores(layout: Layout, columns: Sequence[Column]) -> bool:
    """The same heading twice, or one heading merged across two columns. The left one is the left team's."""
    scores = [column for column in _sideless_scores(columns) if not column.mostly(looks_like_pair)]
    counts = Counter(plain(column.heading) for column in scores)
    unheaded = [column for column in columns if not plain(column.heading) and column.mostly(looks_like_figure)]
    for column in scores:
        twins = [other for other in scores if plain(other.heading) == plain(column.heading)]
        if counts[plain(column.heading)] == 1 and column.mostly(looks_like_figure):
            twins += [other for other in unheaded if 0 < other.index - column.index <= 2][:1]
        if len(twins) == 2:
            layout.columns.update(zip(_sides_left_to_right(layout), sorted(each.index for each in twins), strict=True))
            return True
    return False


def _one_cell(layout: Layout, columns: Sequence[Column]) -> bool:
    headed = _sideless_scores(columns)
    between = [column for column in columns if plain(column.heading) in ("", "v", "vs")]
    found = [
        *(column for column in headed if any(map(looks_like_pair, column.values))),
        *(column for column in between if column.mostly(lambda value: looks_like_pair(value) and ":" not in value)),
        *(column for column in headed if not column.values or column.mostly(_stands_for_a_score)),
    ]
    if found:
        layout.columns["score"] = found[0].index
    return bool(found)


def _stands_for_a_score(value: str) -> bool:
    return bool(spell(value)) or value.endswith(":00") or (len(value) > 1 and ending_of(value) is not None)


def _unheaded_scores(layout: Layout, columns: Sequence[Column]) -> bool:
    teams = [layout.columns[key] for key in ("home", "away") if key in layout.columns]
    found = [
        column
        for column in columns
        if not plain(column.heading) and column.mostly(looks_like_figure) and column.index > min(teams, default=0)
    ]
    if len(found) == 2:
        layout.columns.update(zip(_sides_left_to_right(layout), (each.index for each in found), strict=True))
        layout.doubts.append(f"Columns {found[0].label} and {found[1].label} have no heading, and were read as scores.")
    return len(found) == 2


def _order_in_one_cell(layout: Layout, score: Column) -> None:
    heading = fold(score.heading)
    if heading.endswith(("homeaway", "scoreha", "resultha")) or layout.pairing is not Pairing.HOME_AWAY:
        return
    layout.away_first = _sides_left_to_right(layout)[0] == "away_score"
    if layout.away_first:
        layout.doubts.append("The away team is listed first, so the first figure of each score was read as theirs.")


def _venue(layout: Layout, columns: Sequence[Column]) -> tuple[str, int] | None:
    for column in columns:
        heading = plain(column.heading)
        if heading in VENUES or not heading:
            if column.mostly(lambda value: fold(value) in VENUE_MARKS):
                return "venue", column.index
            if heading in ("home", "ishome") and column.mostly(lambda value: fold(value) in YES | NO):
                return "at_home", column.index
    return None


def _find_others(layout: Layout, columns: Sequence[Column]) -> None:
    by_index = {column.index: column for column in columns}
    headings = [by_index[index].heading if index in by_index else "" for index in range(max(by_index, default=0) + 1)]
    found = OTHERS.match(headings)
    if "date" not in found and (date := _date_column(columns)) is not None:
        found = {key: index for key, index in found.items() if index != date} | {"date": date}
    if "kind" in found and not any(map(stage_in, by_index[found["kind"]].values)):
        del found["kind"]
    if "overtime" in found and by_index[found["overtime"]].mostly(looks_like_pair):
        found["extra_time"] = found.pop("overtime")
    if layout.pairing is not Pairing.HOME_AWAY and (venue := _venue(layout, columns)):
        found[venue[0]] = venue[1]
    for column, meant in _meanings(columns, Pairing.WINNER_LOSER):
        if meant.side == 0 and not meant.is_score and not column.mostly(number):
            found.setdefault("winner", column.index)
    ignored = layout.absent
    if "stage" in ignored:
        ignored |= {"round", "kind", "playoff", "exhibition"}
    layout.columns = {key: index for key, index in found.items() if key not in ignored} | layout.columns
    if "outcome" not in ignored:
        layout.remarks = tuple(
            column.index
            for column in columns
            if column.index not in layout.columns.values()
            and (plain(column.heading) in REMARKS or not plain(column.heading))
        )


def _date_column(columns: Sequence[Column]) -> int | None:
    """With no plain heading for it: a column of dates, under a likely heading if there is one."""
    dated = [column for column in columns if column.mostly(spell)]
    likely = [column for column in dated if DATE_WORDS & set(words(column.heading)) or "date" in fold(column.heading)]
    unmistakable = [
        column for column in dated if column.mostly(lambda value: not (number(value) or looks_like_pair(value)))
    ]
    found = [column for column in likely if not column.mostly(lambda value: len(value) < 6 and "." in value)]
    return next((column.index for column in found + unmistakable), None)
