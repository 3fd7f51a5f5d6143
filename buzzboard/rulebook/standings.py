"""The standings, with the points and tiebreakers that the table uses."""

from buzzboard.rulebook.articles import Article, Ruling, article
from games.models.settings import ScoreSettings
from games.rules.telling import clock
from league.rules.wording import counted, listed
from standings.rules.settings import TableSettings, TieBreaker

_TIE_BREAKERS = {
    TieBreaker.STRENGTH_OF_SCHEDULE: (
        "Add up the wins of everyone whom a coach has played. The higher total ranks first.",
        Ruling(
            "An opponent counts once for each meeting, with all of their wins, even those over this coach and even if "
            "they have since withdrawn. Ties and byes add nothing."
        ),
    ),
    TieBreaker.HEAD_TO_HEAD: (
        "It looks at the games between the coaches who are level.",
        Ruling(
            "If they have all played each other, they are ranked by league points a game in those games. Penalties are "
            "left out, and a forfeit is an ordinary win and loss. Two coaches with one win each stay level."
        ),
        Ruling(
            "If they have not, a coach with a winning record against every one of the others goes first, and one with "
            "a losing record against every one goes last. With no such coach, this step is skipped."
        ),
    ),
    TieBreaker.POINTS_FOR: ("The coach who has scored more over the season ranks first.",),
    TieBreaker.POINT_DIFFERENCE: ("Take points allowed from points scored. The higher figure ranks first.",),
    TieBreaker.POINTS_AGAINST: ("The coach who has allowed fewer over the season ranks first.",),
}


def _points(number: int) -> str:
    return counted(number, "point")


def articles(table: TableSettings, scores: ScoreSettings) -> tuple[Article, ...]:
    return (*_the_table(table, scores), *_ties(table), _tap_out(table), *_not_played(table))


def _the_table(table: TableSettings, scores: ScoreSettings) -> tuple[Article, ...]:
    cap = table.game_cap and (
        f"Only a coach's first {counted(table.game_cap, 'game')} count. A later one still counts for an opponent who "
        "has not reached that number, but head-to-head uses only games that count for both."
    )
    return (
        article(
            "league-points",
            "League points",
            f"A win is worth {_points(table.win_points)}, a tie {_points(table.tie_points)} and a loss "
            f"{_points(table.loss_points)}.",
            "The table goes by total points and not by percentage, so it pays to turn up.",
            Ruling("The committee may add or take away points, and has to give its reason in public."),
            also="rank adjustment",
        ),
        article(
            "games-that-count",
            "Which games count",
            Ruling(
                "Only confirmed games of the regular season count, for points and for tiebreakers. Games that are "
                "pending, disputed or void do not, and nor do exhibitions or the championship."
            ),
            "A score is confirmed as soon as one coach reports it, unless the other disputes it."
            if scores.trust_first_report
            else "A score is confirmed when both coaches agree on it, or when the committee records it.",
            Ruling(cap or "There is no cap on the number of games that a coach may play."),
            Ruling("A team that has not played yet is listed with zeros."),
            Ruling("Withdrawing costs a coach their seed, but not their line in the table, which says so."),
            Ruling("A guest is not listed, and a game against a guest is an exhibition."),
        ),
    )


def _ties(table: TableSettings) -> tuple[Article, ...]:
    order = listed([each.label for each in table.tie_breakers], "and then")
    overview = article(
        "tiebreakers",
        "Tiebreakers",
        f"Coaches who are level on points are separated by {order}." if order else "This season uses none.",
        Ruling("A tie is settled as a group. When a step splits it, those who are still level start again at the top.")
        if order
        else None,
        Ruling(
            "Coaches whom nothing separates share a rank. To seed them, the committee draws lots or "
            "makes a ruling. That leaves the rank shared, and lapses if the group changes."
        ),
        also="tiebreaker tiebreak",
    )
    steps = (
        article(each.label.replace(" ", "-"), each.label.capitalize(), *_TIE_BREAKERS[each], also="tiebreaker")
        for each in table.tie_breakers
    )
    return (overview, *steps)


def _tap_out(table: TableSettings) -> Article:
    cut_off, loss = clock(table.tap_out_seconds), _points(table.loss_points)
    total = table.tap_out_penalty + (0 if table.tap_out_replaces_loss else table.loss_points)
    when = f"with at least {cut_off} still to play" if table.tap_out_seconds else "at any time"
    how = "in place of" if table.tap_out_replaces_loss else "as well as"
    return article(
        "tap-out",
        "Tapping out",
        "The handbook frowns on quitting, and penalises it, unless it is for health or a personal tragedy.",
        Ruling("A trailing coach who quits loses, at the score when play stopped."),
        Ruling(
            f"Quitting {when} brings a penalty of {_points(table.tap_out_penalty)} {how} the {loss} for a loss, "
            f"which makes {_points(total)}."
        ),
        Ruling(f"With less than {cut_off} left it is an ordinary loss.") if table.tap_out_seconds else None,
        Ruling("The time left is for the whole game, so in the first half it includes all of the second."),
        Ruling("The committee may excuse it, which makes it an ordinary loss. The reason stays private."),
        Ruling("If a coach quits while level or ahead, the committee decides: forfeit, result or void."),
        also="quit tap tapout concede mercy",
    )


def _not_played(table: TableSettings) -> tuple[Article, ...]:
    return (
        article(
            "forfeits",
            "Forfeits",
            Ruling(
                f"A forfeit is a win worth {_points(table.forfeit_win_points)} and a loss worth "
                f"{_points(table.forfeit_loss_points)}, with no score. The tiebreakers treat it as a meeting."
            ),
            Ruling(f"If both forfeit, each takes a loss worth {_points(table.double_forfeit_points)}."),
            Ruling("Only the committee records a forfeit or a void."),
            also="no-show absent",
        ),
        article(
            "byes",
            "Byes",
            Ruling(
                f"A bye is not a game. Unless it is made up, it is worth {_points(table.bye_points)}, and so is being "
                "drawn against a guest."
            ),
        ),
    )
