"""A few sentences about a whole table."""

from games.rules.telling import clock
from league.rules.wording import counted, listed
from standings.rules.settings import TableSettings
from standings.rules.table import Table
from standings.rules.wording import names, number


def headline(table: Table) -> str:
    """Who leads, and by how much. Empty until something has counted."""
    if not any(row.tally.played or row.tally.points for row in table.rows):
        return ""
    leaders = tuple(row.tally for row in table.rows if row.rank == 1)
    points = counted(leaders[0].points, "point")
    if len(leaders) > 1:
        return f"{names(leaders)} share first place on {points}."
    if len(table.rows) == 1:
        return f"{names(leaders)} in first place on {points}."
    gap = leaders[0].points - table.rows[1].tally.points
    margin = f"{gap} clear of the rest" if gap else f"by {table.rows[0].steps[-1].breaker.label}"
    return f"{names(leaders)} in first place on {points}, {margin}."


def how_it_works(settings: TableSettings) -> list[str]:
    """The season's settings, as a coach would want them told."""
    win, tie, loss = counted(settings.win_points, "point"), number(settings.tie_points), number(settings.loss_points)
    breakers = ", then ".join(breaker.label for breaker in settings.tie_breakers)
    when = f"with {clock(settings.tap_out_seconds)} or more left" if settings.tap_out_seconds else "at any time"
    how = "instead of" if settings.tap_out_replaces_loss else "as well as"
    others = [
        f"a win by forfeit {number(settings.forfeit_win_points)}",
        f"a loss by forfeit {number(settings.forfeit_loss_points)}",
        f"a double forfeit {number(settings.double_forfeit_points)} each",
    ]
    sentences = [
        f"A win earns {win}, a tie {tie} and a loss {loss}. Rank is by total points, never by percentage.",
        f"Teams level on points are separated by {breakers}. After a step splits a tie, those still level start again."
        if breakers
        else "This season uses no tiebreakers.",
        "Teams that nothing separates share a rank. The committee orders their seeds by a recorded draw or decision.",
        f"A bye earns {number(settings.bye_points)}, {listed(others)}.",
    ]
    if settings.tap_out_penalty or settings.tap_out_replaces_loss:
        penalty = number(settings.tap_out_penalty)
        sentences.append(f"A trailing coach who quits {when} gets {penalty} {how} the points for the loss.")
    if settings.game_cap is not None:
        sentences.append(f"Nothing after a coach’s first {counted(settings.game_cap, 'game')} counts for that coach.")
    return [*sentences, "Only confirmed regular-season results count."]
