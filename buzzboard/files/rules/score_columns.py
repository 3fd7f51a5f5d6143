"""Finding the final score among a sheet's columns of figures."""

import re
from collections import Counter
from collections.abc import Sequence

from buzzboard.files.rules.headings import LEAGUE_POINTS, Meaning, Pairing, plain
from buzzboard.files.rules.keywords import ending_of
from buzzboard.files.rules.layout import Column, Layout, meanings, note_twin, venue_column
from buzzboard.files.rules.score_cells import looks_like_figure, looks_like_pair
from league.sheets.cells import fold, number
from league.sheets.dates import spell

MOST_CANDIDATES = 40
MOST_LEAGUE_POINTS = 5
#: Among names, as in "Akron 21, Bexley 14" and "Akron won 21-14".
TWO_FIGURES = re.compile(r"[^\W\d] \d+(?:[-–]|,? \D+ )\d+$")
#: A heading that says whose figure comes first: "Score (H-A)", "Away-Home score".
ORDER = re.compile(
    r"^(?:(?:final)?score|result)(?:homeaway|homevisitor|ha|hv|(awayhome|visitorhome|ah|vh))$"
    r"|^(?:homeaway|(awayhome))(?:score|result)$"
)


def find_scores(layout: Layout, columns: Sequence[Column], every: Sequence[Column]) -> None:
    columns = _without_decoys(columns)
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
        _habits_of_one_cell(layout, every[min(layout.columns["score"], len(every) - 1)])


def _without_decoys(columns: Sequence[Column]) -> list[Column]:
    """Beside the real score, "Home Pts" may be the 3 for a win, and "H" and "A" the odds."""
    scores = {
        column.index: column for pairing in Pairing for column, meant in meanings(columns, pairing) if meant.is_score
    }
    awarded = {index for index, column in scores.items() if _holds_league_points(column)}
    real = [column for index, column in scores.items() if index not in awarded]
    if any(column.mostly(looks_like_pair) for column in real):
        kept = [column for column in columns if column.index not in awarded]
        return [column for column in kept if column.index in scores or not column.mostly(looks_like_figure)]
    if sum(column.mostly(looks_like_figure) for column in real) >= 2:
        return [column for column in columns if column.index not in awarded]
    return list(columns)


def _holds_league_points(column: Column) -> bool:
    halves = [half for value in column.values for half in re.split(r"(?<=\d) ?[-–:] ?", value)]
    small = all((points := number(half)) is not None and points <= MOST_LEAGUE_POINTS for half in halves)
    return small and bool(LEAGUE_POINTS.search(plain(column.heading)))


def _sides_left_to_right(layout: Layout) -> tuple[str, str]:
    return ("home_score", "away_score") if layout.is_left_to_right else ("away_score", "home_score")


def _scores_by_side(layout: Layout, columns: Sequence[Column]) -> bool:
    # Home points say nothing of who won, and winners' points need a column that names the winner.
    borrowed = [Pairing.TEAM_OPPONENT]
    if layout.pairing is not Pairing.WINNER_LOSER:
        borrowed = [Pairing.NUMBERED, Pairing.TEAM_OPPONENT, Pairing.HOME_AWAY]
    if any(meant.side == 0 and not meant.is_score for _, meant in meanings(columns, Pairing.WINNER_LOSER)):
        borrowed.append(Pairing.WINNER_LOSER)
    for pairing in (layout.pairing, *borrowed):
        scores = [
            (column, meant)
            for column, meant in meanings(columns, pairing)
            if meant.is_score
            or (column.mostly(looks_like_figure) and meant.side is not None and _is_bare(column, meant))
        ]
        scores.sort(key=lambda each: (not each[0].mostly(looks_like_figure), not each[1].is_score))
        firsts, seconds = ([each for each in scores if each[1].side == side] for side in (0, 1))
        if pairing is Pairing.TEAM_OPPONENT and seconds and not firsts:
            firsts = [each for each in scores if each[1].side is None] or _own_points(columns)
        by_place = pairing in (Pairing.NUMBERED, Pairing.TEAM_OPPONENT) and layout.pairing is not pairing
        keys = _sides_left_to_right(layout) if by_place else ("home_score", "away_score")
        if all(found or key in layout.columns for key, found in zip(keys, (firsts, seconds), strict=True)):
            for key, found in zip(keys, (firsts, seconds), strict=True):
                if key not in layout.columns:
                    layout.columns[key] = found[0][0].index
                    note_twin(layout, found[0], [each for each in scores if each[1].side is not None])
            _note_whose(layout, pairing, columns)
            return True
    return False


def _note_whose(layout: Layout, scores: Pairing, columns: Sequence[Column]) -> None:
    """The scores' headings may tell the sides apart in another way than the teams' do."""
    layout.by_winner = scores is Pairing.WINNER_LOSER and layout.pairing is not scores
    layout.by_venue = scores is Pairing.HOME_AWAY and (layout.pairing is not scores or "matchup" in layout.columns)
    if layout.by_venue and layout.pairing is Pairing.TEAM_OPPONENT and not venue_column(columns):
        layout.doubts.append('The home score was read as the first team\'s, unless the opponent has "@" in front.')
    if scores is Pairing.TEAM_OPPONENT and layout.pairing is not scores and not layout.is_left_to_right:
        layout.doubts.append("The points for were read as those of the team that is listed first.")


def _is_bare(column: Column, meant: Meaning) -> bool:
    """ "Home" over figures is a score. "1" and "2" are periods or odds, and "W" and "L" a record."""
    return meant.names_only_the_side and plain(column.heading) not in ("1", "2", "1st", "2nd", "w", "l")


def _own_points(columns: Sequence[Column]) -> list[tuple[Column, Meaning]]:
    """ "Tm" beside "Opp", both over figures."""
    own = [each for each in meanings(columns, Pairing.TEAM_OPPONENT) if plain(each[0].heading) in ("tm", "team")]
    return [each for each in own if each[0].mostly(looks_like_figure)]


def _sideless_scores(columns: Sequence[Column]) -> list[Column]:
    return [column for column, meant in meanings(columns, Pairing.HOME_AWAY) if meant.is_score and meant.side is None]


def _twin_scores(layout: Layout, columns: Sequence[Column]) -> bool:
    """The same heading twice, or one heading merged across two columns. The left one is the left team's."""
    scores = [column for column in _sideless_scores(columns) if not column.mostly(looks_like_pair)][:MOST_CANDIDATES]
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
    headed = _sideless_scores(columns) + [column for column in columns if ORDER.search(fold(column.heading))]
    unheaded = [
        column for column in columns if plain(column.heading) in ("", "v", "vs") and column.mostly(looks_like_pair)
    ]
    left, right = sorted(layout.columns.get(key, 0) for key in ("home", "away"))
    found = [
        *(
            column
            for column in headed
            if any(map(TWO_FIGURES.search, column.values)) or any(map(looks_like_pair, column.values))
        ),
        # Anywhere but between the teams, "19:30" with no heading is the time.
        *(
            column
            for column in unheaded
            if left < column.index < right or not column.mostly(lambda value: ":" in value)
        ),
        *(column for column in headed if not column.values or column.mostly(_stands_for_a_score)),
    ]
    if found:
        layout.columns["score"] = found[0].index
        scores = meanings([column for column in found if column.mostly(looks_like_pair)], Pairing.HOME_AWAY)
        for read in (each for each in scores if each[0] is found[0]):
            note_twin(layout, read, scores)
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


def _habits_of_one_cell(layout: Layout, score: Column) -> None:
    layout.has_dashes = score.mostly(lambda value: ":" not in value)
    if order := ORDER.search(fold(score.heading)):
        layout.away_first, layout.by_venue = any(order.groups()), True
    elif not layout.is_left_to_right and layout.pairing is Pairing.TEAM_OPPONENT:
        layout.doubts.append("The opponent is listed first, but the second figure of each score was read as theirs.")
    elif not layout.is_left_to_right:
        layout.away_first = True
        if layout.pairing is Pairing.HOME_AWAY:
            layout.doubts.append("The away team is listed first, so the first figure of each score was read as theirs.")
