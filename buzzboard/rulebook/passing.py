"""Passing on the board. The coaches judge all of this themselves."""

from buzzboard.rulebook.articles import article
from buzzboard.rulebook.board import ROLLING_OUT

ARTICLES = (
    article(
        "passes",
        "Passes",
        "Before you throw, name your receiver: say his number or name, or point at him.",
        "The pass is complete if the ball hits an eligible receiver or his base before it hits the field or anyone "
        "else. The referee, if there is one, decides. You may call the receiver down where he catches it.",
        "The receiver that you named may then pivot, within the pass clock. If he had fallen, stand him up first.",
        "If you hit another eligible receiver, or named nobody, the pass is still complete, but there is no pivot or "
        "other adjustment.",
        "If your hand or the passing figure knocks over a defender, the pass is incomplete. If it knocks over one of "
        "your own players, the catch counts but you lose your adjustment.",
        "Once a pass has been declared, the play is dead if the quarterback crosses the line of scrimmage.",
        "A mobile quarterback who bumps the back of a lineman may still throw.",
        "If he falls over, switch the board off at once. He may still throw, unless he is touching a defender.",
        "The pass is incomplete when the pass clock runs out.",
        also="catch, reception, throw, passing play, forward pass, completion, pass completion, incomplete, "
        "intended receiver, call out receiver, callout, wrong receiver, hand knocks over, interference, "
        "pass interference, quarterback falls, quarterback falls over, quarterback crosses line of scrimmage, "
        "quarterback runs past line of scrimmage, quarterback touches lineman",
    ),
    article(
        "passing-quarterback",
        "The passing quarterback (PQB)",
        "This is the figure that throws the ball. Choose yours when the game starts, and pass the same way all game.",
        "To throw, put it exactly where your quarterback stands. After a catch or an interception, the quarterback "
        "goes back on that spot.",
        "Keep it and your hands clear of the other players. Knocking over a defender makes the pass incomplete, and "
        "knocking over your own player costs you the adjustment.",
        also="passing figure",
    ),
    article(
        "eligible-receivers",
        "Eligible receivers",
        "A tight end, wide receiver, back or quarterback may catch a pass if he is in bounds and not engaged.",
        "He is eligible even if he has fallen, as long as neither he nor his base is touching a defender.",
        "A forward pass goes to a receiver who is even with the quarterback or beyond him. One who is behind the "
        "quarterback is eligible too, but that throw is a lateral.",
        "A receiver who is out of bounds is ineligible once that is pointed out. Say so before the passer names his "
        "receiver.",
        "If the coaches disagree and nobody else saw it, flip a coin: heads is the offense, tails the defense.",
        also="ineligible, engaged, unengaged, engaged receiver, out of bounds, receiver out of bounds, "
        "fallen receiver, receiver falls, receiver falls down, receiver falls over, tight end, wide receiver",
    ),
    article(
        "throwing-it-away",
        "Throwing the ball away",
        "The passer may throw it away if he is outside the tackle box, or if at least one receiver is eligible.",
        "Inside the tackle box with nobody eligible, he cannot: it is a coverage sack.",
        also="intentional grounding, throw away, spike",
    ),
    article(
        "interceptions",
        "Interceptions",
        "A pass in the air is intercepted if the first thing that it hits is a defender who is not engaged, even one "
        "who has fallen.",
        "If that defender is engaged, the pass is only knocked down. That includes a safety or cornerback downfield.",
        "The return starts where the ball was picked off. The intercepting team adjusts its blockers, and then pivots "
        "the interceptor any way it likes. It may stand up and pivot fallen players, the interceptor too.",
        "The team that threw the pass adjusts last, and then has the switch. Neither team may move an engaged player.",
        "A stationary defender with no stand-in waiting cannot return it: the play is dead on the spot.",
        also="pick, pick six, picked off, turnover, knockdown, knock down, engaged defender, pass hits defender",
    ),
    article(
        "laterals",
        "Laterals",
        "A throw is a lateral if its receiver is behind the quarterback.",
        "One that is not caught is a fumble. Flip a coin: heads is the offense, tails the defense.",
        also="pitch, lateral pass, backward pass, incomplete lateral",
    ),
    article(
        "sacks",
        "Sacks",
        "The quarterback is sacked when any part of a defender's base touches his base behind the line. If he has "
        "fallen, a touch on any part of him is enough.",
        ROLLING_OUT,
        "If a defender knocks over a stationary quarterback and stays standing, it is a sack and a fumble. Flip a "
        "coin: heads is the offense, tails the defense, and that defender may run it back if he is not engaged.",
        "If the defender falls in hitting a stationary quarterback, it is still a sack, with no fumble.",
        "It is a coverage sack if, when the board is switched off, the quarterback is inside the tackle box and no "
        "receiver is eligible. The ball is down where he stopped.",
        "If the only open receiver is behind him, he either tries the lateral or takes the coverage sack.",
        "A coverage sack is a safety if a mobile quarterback's whole base is in his own end zone.",
        also="coverage sack, sack fumble, strip sack, pocket, tackle box, nobody open, stationary quarterback falls, "
        "stationary quarterback falls over",
    ),
)
