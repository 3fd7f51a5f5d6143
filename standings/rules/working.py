"""The working behind a placing: the points, each opponent's wins, and every tiebreaker that was tried."""

from collections import Counter
from itertools import islice
from typing import TypedDict

from league.rules.wording import counted
from standings.rules.endings import Ending, points_by_ending, read_result
from standings.rules.head_to_head import LOST_TO_ALL, SWEPT_ALL
from standings.rules.ledger import SOME_DAY, PlayedGame
from standings.rules.ranking import Step
from standings.rules.settings import TieBreaker
from standings.rules.table import Row, Table
from standings.rules.tally import Tally
from standings.rules.wording import names, number, signed

# A tie of hundreds would otherwise repeat every team's figure under every team.
MOST_TEAMS_LISTED = 8
MOST_GAMES_LISTED = 24

_ENDINGS = {
    Ending.WIN: ("win", "wins"),
    Ending.FORFEIT_WIN: ("win by forfeit", "wins by forfeit"),
    Ending.TIE: ("tie", "ties"),
    Ending.LOSS: ("loss", "losses"),
    Ending.TAP_OUT: ("loss by tap-out", "losses by tap-out"),
    Ending.FORFEIT_LOSS: ("loss by forfeit", "losses by forfeit"),
    Ending.DOUBLE_FORFEIT: ("double forfeit", "double forfeits"),
}


class Line(TypedDict):
    label: str
    figure: str


class Section(TypedDict):
    title: str
    note: str
    lines: list[Line]


def working(table: Table, row: Row) -> list[Section]:
    sections = [_points(table, row.tally)]
    if row.tally.played and TieBreaker.STRENGTH_OF_SCHEDULE in table.settings.tie_breakers:
        sections.append(_schedule(table, row.tally))
    for at, step in enumerate(row.steps):
        sections.append(_step(table, row.tally, step, restarted=at > 0 and row.steps[at - 1].split))
    if row.tie and row.tally.played:
        sections.append(_seeding(table, row))
    return sections


def _line(label: str, figure: str) -> Line:
    return {"label": label, "figure": figure}


def _points(table: Table, tally: Tally) -> Section:
    settings, counts = table.settings, Counter(tally.endings)
    earned = points_by_ending(settings)
    earned[Ending.TAP_OUT] -= settings.tap_out_penalty
    lines = [
        _line(f"{counted(counts[ending], *nouns)} × {number(earned[ending])}", number(counts[ending] * earned[ending]))
        for ending, nouns in _ENDINGS.items()
        if counts[ending]
    ]
    if tally.penalty:
        lines.append(
            _line(counted(counts[Ending.TAP_OUT], "tap-out penalty", "tap-out penalties"), signed(tally.penalty))
        )
    if tally.paid_byes:
        label = f"{counted(tally.paid_byes, 'bye')} × {number(settings.bye_points)}"
        lines.append(_line(label, number(tally.paid_byes * settings.bye_points)))
    lines += [_line(f"Committee adjustment: {each.reason}", signed(each.points)) for each in tally.adjustments]
    note = "No game has counted yet."
    if tally.played:
        note = f"From {counted(tally.played, 'game')}, scoring {tally.points_for} and allowing {tally.points_against}."
    if tally.beyond_cap:
        note += f" The season’s cap leaves out {counted(tally.beyond_cap, 'later game')}."
    return {"title": f"League points: {number(tally.points)}", "note": note, "lines": lines}


def _schedule(table: Table, tally: Tally) -> Section:
    lines = []
    for team, times in Counter(tally.opponents).items():
        opponent = table.tallies[team]
        label = opponent.team.name
        if times > 1:
            label += f", met {'twice' if times == 2 else f'{times} times'} ({times} × {opponent.wins})"
        lines.append(_line(label, str(times * opponent.wins)))
    title = f"Strength of schedule: {tally.strength_of_schedule}"
    return {"title": title, "note": "Each opponent’s wins, added up.", "lines": lines}


def _step(table: Table, tally: Tally, step: Step, *, restarted: bool) -> Section:
    place = table.settings.tie_breakers.index(step.breaker) + 1
    notes = [f"Still level with {names(step.group, but=tally)}, so the tiebreakers start again."] if restarted else []
    if step.breaker is TieBreaker.HEAD_TO_HEAD:
        notes.append(_how_they_met(table, step))
        lines = _head_to_head_lines(table, tally, step)
    else:
        notes.append("Fewer is better." if step.breaker is TieBreaker.POINTS_AGAINST else "")
        lines = [_line(each.team.name, number(step.figures[each])) for each in _shown(tally, step)]
    if not step.split and not step.by_sweep:
        notes.append("They are level here, so it settles nothing.")
    if lines and not step.by_sweep and len(step.group) > MOST_TEAMS_LISTED:
        notes.append(f"{MOST_TEAMS_LISTED} of the {len(step.group)} teams are listed.")
    return {
        "title": f"Tiebreaker {place}: {step.breaker.label}",
        "note": " ".join(filter(None, notes)),
        "lines": lines,
    }


def _shown(tally: Tally, step: Step) -> list[Tally]:
    """The group from the best, cut short if need be, but always with the team itself."""
    shown = list(islice((each for part in step.parts for each in part), MOST_TEAMS_LISTED))
    return shown if tally in shown else [*shown[:-1], tally]


def _how_they_met(table: Table, step: Step) -> str:
    if not step.by_sweep:
        return "League points per game, in the games between them."
    first, second = next(
        (one, other)
        for one in step.group
        for other in step.group
        if one is not other and other.team.id not in table.meetings.series(one)
    )
    met = second.team.id in first.opponents or first.team.id in second.opponents
    unmet = f"{first.team.name} and {second.team.name} have not met" + (" in a game that counts for both" * met)
    if len(step.group) == 2:
        return f"Skipped: {unmet}."
    if not step.split:
        return f"Skipped: {unmet}, and nobody won, or lost, the series against each of the others."
    verdicts = [
        f"{names(part)} {verb} the series against each of the others, and so {'go' if part[1:] else 'goes'} {where}."
        for part, sweep, verb, where in [
            (step.parts[0], SWEPT_ALL, "won", "first"),
            (step.parts[-1], LOST_TO_ALL, "lost", "last"),
        ]
        if step.figures[part[0]] == sweep
    ]
    return " ".join([f"{unmet}, so only a sweep counts.", *verdicts])


def _head_to_head_lines(table: Table, tally: Tally, step: Step) -> list[Line]:
    lines = []
    if not step.by_sweep:
        lines = [
            _line(f"{each.team.name} ({table.meetings.record(each, step.group)})", number(step.figures[each]))
            for each in _shown(tally, step)
        ]
    # In a small tie every game among them is worth seeing; in a large one, the team's own.
    whose = step.group if len(step.group) <= MOST_TEAMS_LISTED else (tally,)
    games = [
        game
        for each in whose
        for game, opponent, for_both in zip(each.games, each.opponents, each.counts_for_both, strict=True)
        if for_both and table.tallies[opponent] in step.figures and (len(whose) == 1 or game.home == each.team.id)
    ]
    lines += [_game_line(table, game) for game in games[:MOST_GAMES_LISTED]]
    if len(games) > MOST_GAMES_LISTED:
        lines.append(_line("Games not listed", str(len(games) - MOST_GAMES_LISTED)))
    return lines


def _game_line(table: Table, game: PlayedGame) -> Line:
    home_ending, away_ending, home_scored, away_scored = read_result(game.score, table.settings)
    first, second = (table.tallies[team].team.name for team in (game.home, game.away))
    if away_ending in (Ending.WIN, Ending.FORFEIT_WIN):
        first, second = second, first
    when = f", {game.day:%b} {game.day.day}" if game.day and game.day != SOME_DAY else ""
    if home_ending is Ending.DOUBLE_FORFEIT:
        return _line(f"{first} and {second} both lost{when}", "forfeit")
    verb = "tied with" if home_ending is Ending.TIE else "beat"
    score = f"{max(home_scored, away_scored)}–{min(home_scored, away_scored)}"
    return _line(
        f"{first} {verb} {second}{when}", "forfeit" if Ending.FORFEIT_WIN in (home_ending, away_ending) else score
    )


def _seeding(table: Table, row: Row) -> Section:
    draw = row.tie.draw if row.tie else None
    if draw is None:
        note = "Nothing separates them. If a seed depends on it, the committee records a draw or a decision."
        return {"title": "Seeding", "note": note, "lines": []}
    how = "drew lots" if draw.by_lot else "decided the order"
    lines = [
        _line(table.tallies[team].team.name, str(place)) for place, team in enumerate(draw.order[:MOST_TEAMS_LISTED], 1)
    ]
    return {
        "title": "Seeding",
        "note": f"The committee {how}; the rank stays shared. {draw.note}".strip(),
        "lines": lines,
    }
