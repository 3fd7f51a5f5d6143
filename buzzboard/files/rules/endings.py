"""One row's teams and score, from everything in the row that bears on how the game ended."""

import re

from buzzboard.files.rules.headings import Pairing
from buzzboard.files.rules.keywords import (
    AWAY_MARKS,
    NO,
    TELLING,
    WINS,
    YES,
    Ending,
    Word,
    ending_of,
    forfeit_in,
    is_set,
    spaced,
)
from buzzboard.files.rules.layout import Layout
from buzzboard.files.rules.model import BadRowError
from buzzboard.files.rules.score_cells import Figures, looks_like_pair, read_one, read_two
from buzzboard.files.rules.winners import SIDES, Telling, find_winner, without_names
from games.rules.checks import LONGEST_GAME_SECONDS
from games.rules.scores import FORFEITS, OVERTIME_YARDS_AWARD, Outcome, Place, Score
from league.rules.names import LONGEST_NAME
from league.sheets.cells import fold, is_blank, whole_number
from league.sheets.grid import Row, quoted

FORFEIT_IN_A_NAME = re.compile(
    r"^(?:lost|won) by forfeit(?: with(?:out)? [\w ]{1,30}? penalt(?:y|ies))?\W*|^forfeit\w*[:-] *"
    r"|\W*\b(?:(?:lost|won|wins?) )?(?:by )?forfeit(?:ed|s)?\W*$| *\((?:ff|fft|f/f|forf\.?|no.show)\)$",
    re.IGNORECASE,
)
KICK_OFF = re.compile(r"(1\d|2[0-2]):(00|15|30|45)")
VENUE_IN_A_NAME = re.compile(r"(@ ?|at |vs\.? )(.+)")
FORFEIT_OF = {
    (True, False): Outcome.HOME_FORFEIT,
    (False, True): Outcome.AWAY_FORFEIT,
    (True, True): Outcome.DOUBLE_FORFEIT,
}
OTHER_VERDICT: dict[Ending | None, Word] = {Word.WON: Word.LOST, Word.LOST: Word.WON}
OUTCOMES = "overtime, tap-out, excused, home forfeit, away forfeit, double forfeit or void"


def read_game(row: Row, layout: Layout, teams: tuple[str, str], turned: bool) -> tuple[Telling, Score | None]:
    """`turned` says that the first of the teams was away."""
    if not layout.is_export:
        teams, turned = _without_venue(teams, turned, layout)
    turned = turned or _is_away(row, layout)
    cell = layout.cell(row, "score")
    bare = cell and without_names(cell, teams)
    figures = _figures(row, layout, bare)
    told = Telling(list(teams), [figures.first, figures.second], list(figures.forfeits), figures.ending)
    told.doubts += [figures.doubt] if figures.doubt else []
    verdict = figures.verdict
    if bare == cell and layout.away_first != (turned and layout.by_venue):
        told.points.reverse()
        told.forfeits.reverse()
        verdict = OTHER_VERDICT.get(verdict) if layout.away_first else verdict
    if not layout.is_export:
        _read_names(told)
    find_winner(told, row, layout, verdict)
    if too_long := [team for team in told.teams if len(team) > LONGEST_NAME]:
        raise BadRowError(f"The name {quoted(too_long[0])} is over the limit of {LONGEST_NAME} characters.")
    if turned:
        told.turn_round()
    _read_remarks(told, row, layout)
    _read_flags(told, row, layout)
    _read_outcome(told, layout.cell(row, "outcome"))
    return told, _score(told, layout.cell(row, "seconds_left"))


def how_counted(teams: list[str], score: Score | None) -> str:
    if score is None:
        return "read as not yet played"
    if score.outcome is Outcome.VOID:
        return "read as void"
    if score.outcome is Outcome.DOUBLE_FORFEIT:
        return "counted as a double forfeit"
    if score.outcome in FORFEITS:
        return f"counted as a forfeit by {teams[score.winner is Place.HOME]}"
    kind = "a tie, " if score.home == score.away else "a tap-out, " if score.stopped_by else ""
    return f"counted as {kind}{teams[0]} {score.home}, {teams[1]} {score.away}"


def _figures(row: Row, layout: Layout, cell: str) -> Figures:
    if layout.has_dashes and KICK_OFF.fullmatch(cell):
        return Figures(doubt=f"{quoted(cell)} looks like the time of the game, not its score")
    if "score" in layout.columns:
        figures = read_one(cell)
    else:
        figures = read_two(layout.cell(row, "home_score"), layout.cell(row, "away_score"))
    extra = layout.cell(row, "extra_time")
    if extra and looks_like_pair(extra) and ":" not in extra:
        later = read_one(extra)
        if (later.first or 0) >= (figures.first or 0) and (later.second or 0) >= (figures.second or 0):
            return Figures(later.first, later.second, Outcome.OVERTIME, doubt=f"Extra time ended {quoted(extra)}")
    return figures


def _without_venue(teams: tuple[str, str], turned: bool, layout: Layout) -> tuple[tuple[str, str], bool]:
    """ "@" and "at" stand in front of the host. Where the headings say who that is, they have the last word."""
    first, second = map(VENUE_IN_A_NAME.fullmatch, teams)
    if second and layout.pairing is not Pairing.HOME_AWAY:
        turned = not second[1].startswith("v")
    return (first[2] if first else teams[0], second[2] if second else teams[1]), turned


def _read_names(told: Telling) -> None:
    for side, team in enumerate(told.teams):
        found = FORFEIT_IN_A_NAME.search(team[: 2 * LONGEST_NAME]) if "f" in team.lower() or "(" in team else None
        if found and (name := team.replace(found[0], "").strip()):
            told.teams[side] = name
            told.forfeits[1 - side if forfeit_in(found[0]) is Word.FORFEIT_WIN else side] = True
            told.doubts.append(f"The name {quoted(team)} was read as {quoted(name)}")


def _is_away(row: Row, layout: Layout) -> bool:
    if "host_or_visitor" in layout.columns:
        return fold(layout.cell(row, "host_or_visitor")) == "v"
    if "at_home" in layout.columns:
        return fold(layout.cell(row, "at_home")) in NO
    return "venue" in layout.columns and fold(layout.cell(row, "venue")) in AWAY_MARKS


def _read_remarks(told: Telling, row: Row, layout: Layout) -> None:
    for text in filter(None, (*map(row.cell, layout.remarks), *layout.asides(row))):
        ending = ending_of(text) if len(text) > 1 else None
        if ending is Outcome.OVERTIME:
            told.ending = told.ending or ending
        elif ending is Word.UNPLAYED:
            if told.points == [0, 0] and fold(text) not in ("vs", "at"):
                told.ending = ending
                told.doubts.append(f"The score is 0–0 and the row says {quoted(text)}")
            elif told.points[0] is not None and fold(text) not in ("vs", "at"):
                told.doubts.append(f"The row has a score, but says {quoted(text)}")
        elif ending is Word.SHOOTOUT:
            if told.leader is None:
                told.doubts.append(f"The row says {quoted(text)}")
        elif ending and ending not in (Word.ORDINARY, Word.WON, Word.LOST):
            told.ending = ending
            told.doubts.append(f"The row says {quoted(text)}")
        elif TELLING.search(spaced(text)):
            told.doubts.append(f"The row says {quoted(text)}")
            if told.points[0] is None:
                _forfeit_by_name(told, text)


def _forfeit_by_name(told: Telling, text: str) -> bool:
    """ "Bexley forfeited", or "Akron won by forfeit"."""
    said, side = forfeit_in(text), told.side_named_in(text)
    if said is None or side is None or re.search(r"\bforfeit\w* (to|against|vs?)\b", spaced(text)):
        return False
    told.forfeits[side if said is Word.FORFEIT else 1 - side] = True
    return True


def _read_flags(told: Telling, row: Row, layout: Layout) -> None:
    columns = layout.columns
    if "overtime" in columns and is_set(layout.cell(row, "overtime")) and ":" not in layout.cell(row, "overtime"):
        told.ending = told.ending or Outcome.OVERTIME
    if "completed" in columns and fold(layout.cell(row, "completed")) in NO and told.points[0] is not None:
        told.ending = Word.UNPLAYED if told.points == [0, 0] else told.ending
        told.doubts.append("The row has a score, but is marked as not played")
    if "tap_out" in columns and is_set(layout.cell(row, "tap_out")):
        told.ending = Outcome.TAP_OUT
        told.doubts.append("The row is marked as a tap-out")
    if "forfeit" in columns and is_set(text := layout.cell(row, "forfeit")):
        side = None if fold(text) in YES else SIDES.get(fold(text), told.side_named_in(text))
        if side is not None:
            told.forfeits[side] = True
        told.ending = Word.FORFEIT
        told.doubts.append("The row is marked as a forfeit")


def _read_outcome(told: Telling, text: str) -> None:
    if is_blank(text):
        return
    ending = ending_of(text)
    if isinstance(ending, Outcome):
        told.ending = ending
    elif ending and ending not in (Word.ORDINARY, Word.WON, Word.LOST):
        told.ending = ending
        told.doubts.append(f"The outcome is {quoted(text)}")
    elif _forfeit_by_name(told, text):
        told.doubts.append(f"The outcome is {quoted(text)}")
    elif not ending and (TELLING.search(spaced(text)) or not _only_restates_the_score(told, text)):
        raise BadRowError(f"{quoted(text)} is not an outcome. Leave it empty, or use {OUTCOMES}.")


def _only_restates_the_score(told: Telling, text: str) -> bool:
    is_a_code = text in ("0", "1", "2", "-1", "0.5", "0.0", "1.0")
    names_a_side = told.side_named_in(text) is not None
    return is_a_code or names_a_side or looks_like_pair(text) or bool(WINS.search(spaced(text)))


def _score(told: Telling, time_left: str) -> Score | None:
    home, away = told.points
    ending = told.ending
    if ending is Outcome.VOID:
        return Score(outcome=Outcome.VOID)
    if isinstance(ending, Outcome) and ending in FORFEITS:
        return Score(outcome=ending)
    if any(told.forfeits) or ending is Word.FORFEIT or ending is Word.FORFEIT_WIN:
        return Score(outcome=_who_forfeited(told))
    if ending is Word.UNPLAYED and not (home or away):
        return None
    if home is None or away is None:
        if isinstance(ending, Outcome) or ending is Word.AWARDED:
            raise BadRowError("The row says how the game ended, but has no score.")
        return None
    if home == away == 0 and not told.doubts:
        told.doubts.append("0–0 may stand for a game that was not played")
    if ending is Outcome.TAP_OUT or ending is Outcome.EXCUSED:
        if home == away:
            raise BadRowError("The score is level, but in a tap-out it is the trailing coach who quits.")
        return Score(home, away, ending, Place.AWAY if home > away else Place.HOME, _seconds(time_left))
    if ending is Outcome.OVERTIME_YARDS and abs(home - away) != OVERTIME_YARDS_AWARD:
        raise BadRowError(f"An overtime win on yards has a margin of {OVERTIME_YARDS_AWARD}.")
    return Score(home, away, ending if isinstance(ending, Outcome) else Outcome.PLAYED)


def _who_forfeited(told: Telling) -> Outcome:
    if any(told.forfeits):
        return FORFEIT_OF[told.forfeits[0], told.forfeits[1]]
    winner = told.leader if told.winner is None else told.winner
    if winner is None:
        raise BadRowError('The row does not say who forfeited. Write "home forfeit" or "away forfeit".')
    return FORFEIT_OF[winner == 1, winner == 0]


def _seconds(text: str) -> int | None:
    seconds = whole_number(text)
    if not is_blank(text) and (seconds is None or not 0 <= seconds <= LONGEST_GAME_SECONDS):
        raise BadRowError(f"{quoted(text)} is not a number of seconds left.")
    return seconds
