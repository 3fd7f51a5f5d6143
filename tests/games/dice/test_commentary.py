import pytest

from games.dice.rules.commentary import comment_on, describe_state
from games.dice.rules.drive import Call, Scrimmage, SpecialPlay
from games.dice.rules.game import DicePhase, DiceState, Move, play
from games.rules.scores import Place

NAMES = {Place.HOME: "Ada", Place.AWAY: "Ben"}


def at(situation, possession=1):
    return DiceState(DicePhase.PLAYING, Place.HOME, possession, situation)


@pytest.mark.parametrize(
    ("state", "call", "dice", "words"),
    [
        (DiceState(), Call.TOSS, (3, 4), "Ada rolls 7."),
        (DiceState(turn=Place.AWAY, roll_to_beat=7), Call.TOSS, (1, 2), "Ben rolls 3. Ada has the higher roll."),
        (
            DiceState(turn=Place.AWAY, roll_to_beat=3),
            Call.TOSS,
            (1, 2),
            "Ben rolls 3. The rolls are equal, so both roll again.",
        ),
        (DiceState(DicePhase.KICK_OR_RECEIVE), Call.KICK_OFF, (), "Ada chooses to kick off."),
        (at(SpecialPlay.RETURN), Call.RETURN, (1, 1), "Kick returned. First down at midfield."),
        (at(SpecialPlay.RETURN), Call.RETURN, (6, 6), "Kick returned all the way. Touchdown, Ada!"),
        (at(Scrimmage(40, 1, 10)), Call.GO, (6, 2), "Screen pass, +25. First down at the opponent’s 35."),
        (at(Scrimmage(95, 1, 5)), Call.GO, (1, 4), "Sack, −5. 2nd and goal at the opponent’s 10."),
        (at(Scrimmage(5, 1, 10)), Call.GO, (1, 4), "Sack, −5. Safety: 2 points to Ben."),
        (at(Scrimmage(70, 4, 10)), Call.GO, (1, 6), "Incomplete. Stopped on downs. Ben takes over at own 30."),
        (at(Scrimmage(70, 4, 10)), Call.PUNT, (5,), "Punt of 50 yards. Touchback. Ben takes over at own 20."),
        (at(Scrimmage(70, 1, 10), 8), Call.GO, (2, 3), "Fumble lost, 15 downfield. Time runs out."),
        (at(Scrimmage(70, 4, 10)), Call.KICK, (5, 5), "The field goal is good. 3 points to Ada."),
        (at(SpecialPlay.TRY), Call.ONE_POINT, (5, 5), "The extra point is good. 1 point to Ada."),
        (at(SpecialPlay.TRY), Call.TWO_POINTS, (1, 5), "The two-point try is no good."),
    ],
)
def test_each_kind_of_play_is_described_in_footballs_words(state, call, dice, words):
    assert str(comment_on(play(state, Move(call, dice)), NAMES)) == words


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (DiceState(turn=Place.AWAY, roll_to_beat=7), "Ben has 7 to beat"),
        (at(Scrimmage(35, 3, 5)), "Ada: 3rd and 5 at own 35"),
        (DiceState(DicePhase.OVER, home=7, away=10), "Ben wins, 10–7"),
        (DiceState(DicePhase.OVER, home=7, away=7), "A tie, 7–7"),
    ],
)
def test_the_board_says_where_the_game_stands(state, words):
    assert describe_state(state, NAMES) == words
