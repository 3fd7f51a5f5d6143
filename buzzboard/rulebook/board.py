"""Play on the board, apart from passing. The coaches judge all of this themselves."""

from buzzboard.rulebook.articles import Ruling, article

ROLLING_OUT = (
    "A quarterback who is rolling out and knocks a defender over has broken the tackle. It is not a sack, and he may "
    "still pass or run. If both fall over, it is a sack with no fumble."
)

BEFORE_THE_SNAP = (
    article(
        "before-the-game",
        "Before the game",
        "Agree on how fast the board runs. If you cannot, the committee sets the speed.",
        "If two or more figures keep falling during the game, pick a third person together to judge the speed.",
        "Agree out loud on who moves the yard markers and the chain.",
        "Choose your passing quarterback and one way of passing, and keep to that way for the whole game.",
        "A figure stays on the same base or stand all game. Weight that falls off stays off until the game is over.",
        also="speed, board speed, too fast, too slow, vibration, motor, method, third party, keep falling, "
        "change bases, weight falls off",
    ),
    article(
        "toss",
        "The coin toss",
        "Every game opens with one, and the visitor calls it in the air. Whoever wins chooses between receiving and "
        "kicking.",
        "If the winner chooses to kick, the other coach picks which way to play.",
        also="flip, coin flip, direction, start of game, defer",
    ),
    article(
        "offense-formation",
        "Offensive formation",
        "Seven players are on the line of scrimmage: no more and no fewer. Arrange the linemen along it as you like.",
        "Anyone wider than the tackles is at most 5 yards off the line.",
        "The quarterback lines up anywhere behind the center, no deeper than 15 yards. Backs are no deeper than 20, "
        "and the backfield holds four players at most.",
        "Stacking receivers is allowed.",
        "Say whether it is a run or a pass before the snap.",
        also="offense, illegal formation, lineup, shotgun, declare, declare run, declare pass, line of scrimmage, "
        "quarterback setup, position of offensive players, offensive line, backfield, 7 on the line, stack receivers",
    ),
    article(
        "defense-formation",
        "Defensive formation",
        "The neutral zone is the line of scrimmage: a defender may not be on it or over it, with figure or base.",
        "Otherwise defenders line up anywhere on their own side, and stacking them is always allowed.",
        "Inside the tackle box, a boat or bullet base starts at least 5 yards from the line.",
        also="defense, offside, encroachment, lineup, neutral zone, stacking, boat base, bullet base, "
        "position of defensive players",
    ),
    article(
        "stationary-defenders",
        "Stationary defenders",
        "The defense may field two, anywhere on its side of the line.",
        "Each has a mobile stand-in. The stand-ins wait at the back of the defense's end zone, facing the end line, "
        "one on the left and one on the right. All of them must be in place when the defense's setup time ends.",
        "If a mobile defender is still on the field then, and the stationary one is not, run the play as it stands.",
        "Without a stand-in waiting, a stationary defender stays stationary for the whole play. He can still tackle "
        "and intercept, but his interception is dead on the spot.",
        "The two need not wear the same number: the stationary figure takes the number of the player he replaces.",
        "On a run, the stand-in may come on for a stationary defender who is not engaged. Once that defender is "
        "engaged, base to base, the stand-in cannot be swapped in or adjusted for the rest of the play.",
        also="stationary, mobile defender, stand-in, stationary safety",
    ),
    article(
        "audibles",
        "Audibles",
        "An audible is a pivot, which turns a figure where it stands, or a motion, which moves it.",
        "The offense goes first, and may call two. The defense answers each with one of the same kind, and then has "
        "one more.",
        "So one pivot gives the defense two pivots and no motion. A pivot and a motion give it one of each, and a "
        "third of either kind.",
        "Anyone on offense can take an audible, but a lineman never goes in motion. He may pivot only if he is "
        "uncovered: any defender facing him is more than 5 yards off the line.",
        "You may look at a player's prongs while you put him in motion.",
        "Lifting a player and twisting the figure on its platform is a motion, if the base then runs another way.",
        "An advance motion needs two or more receivers on one side. Before the snap, one steps off the line and "
        "another steps on. Together they are one audible.",
        "After a motion the defense may toggle, which brings in a mobile stand-in for a stationary defender. The "
        "stand-in may face any way, but must have been waiting at the back of the end zone since the setup.",
        also="shift, motion, advance motion, toggle, covered lineman, uncovered lineman, pivot lineman",
    ),
    article(
        "pivots",
        "Pivots",
        "To pivot a player, push the back of his base around while the front stays put. You may use a pivot stick.",
        "A blind pivot is an audible before the snap. Mark the player's spot, lift him, and set him back as he stood "
        "without looking at his dial.",
        "An advance pivot is the same, except that you may look at the dial. Either team may use it after the kick on "
        "a kickoff, and after a completed pass.",
        "Mark the spot with a finger, a magnet or a pivot stick, or have the referee mark it.",
        "On defense you may mark a player who is not engaged with a finger, and then turn him or lift him and face "
        "him the other way.",
        also="blind pivot, advance pivot, dial, look at the dial, defensive pivot",
    ),
    article(
        "quarterback-swap",
        "Swapping the quarterback",
        "A stationary quarterback may replace a mobile one, and it costs no audible. A mobile one never replaces a "
        "stationary one.",
        "Make the swap during your audibles, once the defense has said “set”, or after all the pivots are done.",
        "In return the defense may swap one defender, mobile for stationary or stationary for mobile. The new one "
        "must face exactly as the old one did.",
        "A mobile defender can come on only if he has been waiting at the back of the end zone since the setup.",
        also="substitute, substitution, stationary quarterback, mobile quarterback, replace quarterback",
    ),
)

RUNNING = (
    article(
        "runs",
        "Runs",
        "Once any stand-ins have come on, the defense takes the switch until the play is over.",
        "The quarterback has to be behind the center before the play starts. If he is under center, a back who "
        "carries the ball starts with his whole base behind the quarterback's. In the shotgun, the back may be as far "
        "up as the front of the quarterback's base.",
        "No more than two players from the backfield, counting the quarterback, may go into the line between the "
        "tackles. This holds in overtime too. Two backs may head the same way if a third is turned away from the play.",
        "To hide the call, the quarterback and two backs may all face the line. That is fine on a pass, and the "
        "stationary quarterback may come on. On a run, three going forward is a loss of down.",
        "The quarterback may carry the ball into the line, but it is a loss of down if a teammate pushes him.",
        "He may not be the lead blocker on a run into the tackle box. That is illegal procedure, and a loss of down.",
        Ruling("He may lead a run that stays outside the tackle box."),
        "He may start out backward or sideways, as on a bootleg, but has to turn upfield on his own.",
        also="rush, running play, handoff, sneak, quarterback sneak, lead blocker, illegal procedure, loss of down, "
        "bootleg, ball carrier, switch, who runs the switch, three men into the line, three backs, push quarterback",
    ),
    article(
        "tackles",
        "Tackles",
        "The ball carrier is down when the front of a defender's base touches him.",
        "Once he is more than 10 yards past the line of scrimmage, any touch will do. On the quarterback, any touch "
        "will do anywhere.",
        "If the hit knocks only the tackler over, the tackle is broken and the play goes on. That goes for a "
        "quarterback who is rolling out, too.",
        "The play ends only when the board is switched off, and the ball goes at the carrier's forward progress. If "
        "the board is left on after a tackle, he keeps all that he gains, even a touchdown.",
        also="spot, spot the ball, forward progress, any touch, front of base, dragging, switch left on",
    ),
    article(
        "broken-tackles",
        "Broken tackles",
        "If the hit itself knocks the defender over and the ball carrier stays up, the tackle is broken. The defender "
        "stays down, and the play goes on to its end.",
        "When runner and tackler both fall over, there is no fumble: the offense keeps the ball.",
        ROLLING_OUT,
        "A stationary quarterback never breaks a tackle. A defender who hits him and falls still has the sack.",
        also="break tackle, both fall, both fall over, both fall down, defender falls, defender falls over, "
        "tackler falls, rollout, quarterback rollout, defender falls over quarterback",
    ),
    article(
        "fumbles",
        "Fumbles",
        "The ball carrier fumbles when the front of a defender's base hits him from the front or the side, and that "
        "hit knocks him over. He has to end up flat on his side or back.",
        "A hit from behind, or a fall with no hit, is not a fumble. If both fall over, the offense keeps the ball.",
        "A coin decides who recovers: heads is the offense, tails the defense.",
        "A defender who recovers it and is not engaged may pivot and run it back. Fallen players may be stood up and "
        "pivoted for the return.",
        also="turnover, recovery, knocked over, ball carrier falls, ball carrier falls over, runner falls, "
        "fumble return, hit from behind",
    ),
    article(
        "fallen-figures",
        "Fallen figures",
        "Every player starts the play standing on all of his prongs. One who is down at the snap is out of the play, "
        "and is taken off the field.",
        "After a catch, the defense may stand its fallen players up. Mark each spot, so that none ends up closer to "
        "the ball carrier. A fallen receiver who made the catch may be stood up too.",
        "On a kick return or a fumble return, both teams may stand their players up. After an interception, so may "
        "the team that made it, if they are not engaged.",
        "A defender who fell in a broken tackle stays down.",
        "A fallen quarterback may still pass, unless a defender has touched his base or body.",
        also="fall, fall over, fall down, toppled, fallen players, stand up, laying down, lying down",
    ),
)

KICKING = (
    article(
        "kickoff-formation",
        "The kickoff formation",
        "The kicking team lines up on its 30, and may put all 11 players there. Up to five of the receiving team stand "
        "on the 50, and the second wave no farther forward than their own 30.",
        "The receiving team names a returner. Before the board is switched on, the kicking team picks his spot, "
        "anywhere in the end zone inside the numbers. He has to run the ball out.",
        "When the hang time is over, figures that ran off the field may be turned and put back on the sideline if "
        "they are not engaged.",
        also="return, returner, kick return, kickoff return, touchback, second wave, take a knee",
    ),
)
