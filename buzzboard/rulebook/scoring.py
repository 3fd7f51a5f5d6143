"""Scoring and the ball, with the numbers that the scorebook uses."""

from buzzboard.rulebook.articles import Ruling, article
from games.rules.scores import IMPOSSIBLE_TOTAL, OVERTIME_YARDS_AWARD
from games.tableside.rules import ball
from games.tableside.rules.events import POINTS, TapKind
from games.tableside.rules.overtime import LEAST_WINNING_GAIN

_SIX = POINTS[TapKind.GO_FOR_TWO]

ARTICLES = (
    article(
        "touchdown",
        "Touchdown",
        f"It is worth {POINTS[TapKind.TOUCHDOWN]} points: the extra point is automatic.",
        f"You may go for two instead, with one play from the {ball.TRY_FROM}. The touchdown is then worth "
        f"{_SIX + POINTS[TapKind.TWO_GOOD]} if the try is good and {_SIX} if it fails.",
        f"No team can ever finish with {IMPOSSIBLE_TOTAL} point.",
        also="go for two conversion pat 2",
    ),
    article(
        "field-goal",
        "Field goal",
        f"It is worth {POINTS[TapKind.FIELD_GOAL]} points. You may try one on any down, once the ball has reached the "
        f"{ball.FIELD_GOAL_FROM}.",
        f"Its length is the distance to the goal line plus {ball.END_ZONE + ball.HOLD_DEPTH} yards, so the longest is "
        f"{ball.field_goal_length(ball.FIELD_GOAL_FROM)} yards.",
        "The defense does not rush it, and it cannot be faked. It is good only if it clearly goes over the crossbar "
        "inside the uprights.",
        Ruling("Where a foam-core target stands in for the opening, a kick that hits it is good."),
        "If you call it before time runs out, you may still kick it.",
        also="range",
    ),
    article(
        "missed-kick",
        "Missed field goal",
        f"After a miss, or a kick that comes too late, the other team gets the ball where it was kicked from: "
        f"{ball.HOLD_DEPTH} yards behind the line of scrimmage.",
    ),
    article(
        "safety",
        "Safety",
        "A ball carrier gives one up by being brought down in the end zone that he defends, or by letting any part of "
        "his base cross its back or side.",
        f"The other team scores {POINTS[TapKind.SAFETY]} points, and then has the ball at its own {ball.AFTER_SAFETY}.",
    ),
    article(
        "punt",
        "Punt",
        f"Nobody has to punt. A punt always travels {ball.PUNT} yards.",
        f"If it reaches the end zone, the receivers start at their {ball.TOUCHBACK}.",
        also="touchback",
    ),
    article(
        "kickoff",
        "Kickoff",
        f"The ball is kicked from the {ball.KICKOFF_FROM}. By saying so first, the other team can waive the "
        f"kickoff and start at its {ball.WAIVED_KICKOFF}.",
        "For the second half the teams change ends, and the team that received the opening kickoff kicks.",
    ),
    article(
        "onside-kick",
        "Onside kick",
        "Only a team that is trailing or tied may try one.",
        f"Roll two dice. Their total is the lane, counted from {ball.ONSIDE_LANES[0]} at the left to "
        f"{ball.ONSIDE_LANES[-1]}. The ball goes {ball.ONSIDE_ODD_YARDS} yards on an odd total and "
        f"{ball.ONSIDE_EVEN_YARDS} on an even one.",
        f"The kickers line up on their {ball.KICKOFF_FROM} and the receivers on the {ball.MIDFIELD}. Whoever touches "
        "the ball first has it, but the kickers may not run with it.",
    ),
    article(
        "loose-ball",
        "Loose ball",
        "Flip a coin for a fumble, a dropped lateral or a dispute over a receiver. "
        + " ".join(f"{face} goes to the {side}." for face, side in ball.COIN.items()),
    ),
    article(
        "deep-quarterback",
        "Quarterback too deep",
        f"The play is dead once the quarterback is more than {ball.DEEPEST_DROP} yards behind the line. The offense "
        f"loses the down and {ball.DEEP_DROP_LOSS} yards from the line. It is never a safety.",
        Ruling(
            f"Where there is no room for {ball.DEEP_DROP_LOSS} yards, the loss is half the distance to the goal line, "
            "rounded down to whole yards."
        ),
        also="drop scramble",
    ),
    article(
        "overtime",
        "Overtime",
        f"Each team runs one play from the {ball.MIDFIELD}, and the team that scores more points wins.",
        f"If the points are equal, the team that gained more yards wins, provided that it gained at least "
        f"{LEAST_WINNING_GAIN}. It has {OVERTIME_YARDS_AWARD} points added to its score.",
        Ruling("Points scored in overtime are added to the game's score."),
        Ruling("A turnover, an incomplete pass or a kick gains no yards. A turnover run back scores for the defense."),
        Ruling("If overtime has no winner the game is a tie. A championship game goes to another overtime instead."),
        Ruling("Coaches who report a tie do not have to show that they played overtime."),
        also="tied sudden death",
    ),
)
