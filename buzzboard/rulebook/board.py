"""Play on the board. The coaches judge all of this themselves."""

from buzzboard.rulebook.articles import article

ARTICLES = (
    article(
        "before-the-game",
        "Before the game",
        "Agree on how fast the board runs and on who moves the markers. If you cannot agree on the speed, the "
        "committee sets it. If figures keep falling over, ask a third person you both agree on.",
        "Choose one way of passing, and use it for the whole game.",
        "A figure stays on the same base all game. Weight that falls off is not put back.",
        also="speed vibration motor method",
    ),
    article(
        "toss",
        "The coin toss",
        "The visitor calls it. Whoever wins chooses between receiving and kicking.",
        "If the winner chooses to kick, the other coach picks which way to play.",
        also="flip direction",
    ),
    article(
        "offense-formation",
        "Offensive formation",
        "Seven players are on the line: no more and no fewer. Anyone wider than the tackles is at most 5 yards off it.",
        "The quarterback lines up behind the center, no deeper than 15 yards. Backs are no deeper than 20, and the "
        "backfield holds four players at most.",
        "Receivers may be stacked.",
        "Say whether it is a run or a pass before the snap.",
        also="offense illegal lineup shotgun declare scrimmage",
    ),
    article(
        "defense-formation",
        "Defensive formation",
        "No defender may touch the line of scrimmage. Stack as you like.",
        "Inside the tackle box, a boat or bullet base starts at least 5 yards from the line.",
        also="defense offside lineup",
    ),
    article(
        "stationary-defenders",
        "Stationary defenders",
        "The defense may field two. Each has a mobile stand-in, and those wait on opposite sides, along the end line.",
        "Without a stand-in waiting there, the stationary figure stays where it is, and a pass that it intercepts is "
        "dead on the spot.",
        "Once it is engaged, it cannot be swapped for its stand-in.",
        also="toggle",
    ),
    article(
        "audibles",
        "Audibles",
        "The offense may call two. The defense answers each with one of the same kind, and then has one more.",
        "An audible is a pivot, which turns a figure where it stands, or a motion, which moves it.",
        "In an advance motion one receiver steps off the line and another steps on. Together they are one audible.",
        "A lineman never goes in motion. He may pivot only when no defender is within 5 yards in front of him.",
        "After a motion the defense may toggle, which brings in a stand-in to replace its stationary defender.",
        also="shift",
    ),
    article(
        "pivots",
        "Pivots",
        "In a blind pivot you lift the figure and turn it without looking at its dial.",
        "In an advance pivot you may look at the dial. Those come after a kick or a catch.",
    ),
    article(
        "quarterback-swap",
        "Swapping the quarterback",
        "A stationary quarterback may replace a mobile one, and it costs no audible. A mobile one never replaces a "
        "stationary one.",
        "In return the defense may swap one defender, who must face the same way as before.",
        also="substitute",
    ),
    article(
        "runs",
        "Runs",
        "The defense has the switch.",
        "With the quarterback under center, the runner starts behind him. In the shotgun, the runner starts even "
        "with him.",
        "No more than two players from the backfield, counting the quarterback, may go into the line between the "
        "tackles. This holds in overtime too.",
        "The quarterback may not lead the blocking there, and may not be pushed. Breaking any of these limits on "
        "going into the line loses the down.",
        also="rush running handoff sneak",
    ),
    article(
        "tackles",
        "Tackles",
        "The ball carrier is down when the front of a defender's base touches him.",
        "Once he has gone more than 10 yards, any touch will do. On the quarterback, any touch always does.",
        "Once the board is off, put the ball down at his forward progress.",
        "If only the tackler falls, the tackle is broken: he stays down and the play goes on.",
        also="spot",
    ),
    article(
        "passes",
        "Passes",
        "Put the passing figure where the quarterback stands. A quarterback who has fallen may still throw, as long "
        "as nobody has touched him.",
        "The pass is complete if the ball hits an eligible receiver before anything else. You may call him down "
        "where he catches it.",
        "Only the receiver you named beforehand may pivot. After a pass with a stick, nobody may.",
        "If the passer's hand knocks over a defender, the pass is incomplete. If it knocks over a teammate, the "
        "offense loses its adjustment.",
        "Once a pass has been declared, the play is dead if the passer crosses the line.",
        "The pass is incomplete when the pass clock runs out.",
        also="catch reception throw",
    ),
    article(
        "eligible-receivers",
        "Eligible receivers",
        "A tight end, wide receiver, back or quarterback may catch a pass if he is in bounds and not engaged. It does "
        "not matter whether he has fallen.",
        also="ineligible",
    ),
    article(
        "throwing-it-away",
        "Throwing the ball away",
        "The passer may throw it away if he is outside the tackle box, or if at least one receiver is eligible.",
        also="intentional grounding",
    ),
    article(
        "interceptions",
        "Interceptions",
        "A pass that first hits a defender who is not engaged is intercepted. The team that threw it then has the "
        "switch.",
        "If that defender is engaged, the pass is only knocked down.",
        also="pick turnover",
    ),
    article("laterals", "Laterals", "A throw is a lateral if its receiver is behind the quarterback.", also="pitch"),
    article(
        "sacks",
        "Sacks",
        "The quarterback is sacked when a defender's base touches his base behind the line. If he has fallen, a touch "
        "on any part of him is enough.",
        "He is also sacked if he is inside the tackle box and no receiver is eligible. In his own end zone, that is "
        "a safety.",
        "If a defender knocks over a stationary quarterback and stays standing, it is a fumble as well. If the "
        "defender falls in the hit, it is still a sack.",
    ),
    article(
        "fumbles",
        "Fumbles",
        "The ball carrier fumbles when the front of a defender's base knocks him flat, from the front or the side. "
        "If the two fall together, the offense keeps the ball.",
        "A coin decides who recovers: heads is the offense, tails the defense.",
        "A defender who is not engaged may run a fumble back.",
        also="turnover recovery",
    ),
    article(
        "fallen-figures",
        "Fallen figures",
        "Returns, catches and fumbles each let you stand fallen figures up, though no closer to the ball.",
        "A figure that is lying down at the snap is taken off the field.",
        also="fall toppled",
    ),
    article(
        "kickoff-formation",
        "The kickoff formation",
        "The kicking team lines up on its 30. Up to five receivers stand on the 50, and the others no farther "
        "forward than their own 30.",
        "The receiving team names a returner. The kicking team picks his spot, anywhere in the end zone inside the "
        "numbers, and he has to run the ball out.",
        "When the hang time is over, figures that ran off the field may go back on the sideline if they are not "
        "engaged.",
        also="return touchback",
    ),
)
