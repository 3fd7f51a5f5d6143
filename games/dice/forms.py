"""The forms of the lobby, the board and the odds page."""

from django import forms

from games.dice.models import LONGEST_PLAYER_NAME, Opponent
from games.dice.rules.chart import FACES, FIRST_DOWN_YARDS, HOLES, POSSESSIONS, Dice
from games.dice.rules.commentary import ORDINALS, yard_line
from games.dice.rules.drive import Call, Situation, SpecialPlay, scrimmage_at
from games.dice.rules.game import quarter_of

WIDEST_LEAD = 60


class JoinGameForm(forms.Form):
    name = forms.CharField(label="Your name", max_length=LONGEST_PLAYER_NAME, required=False)


class StartForm(JoinGameForm):
    opponent = forms.ChoiceField(choices=Opponent.choices, error_messages={"required": "Choose an opponent."})
    opponent_name = forms.CharField(label="Your friend’s name", max_length=LONGEST_PLAYER_NAME, required=False)
    own_dice = forms.BooleanField(
        label="We roll real dice", required=False, help_text="You enter each of your rolls, and the board keeps score."
    )


def _die(label: str) -> forms.TypedChoiceField:
    faces = [(face, face) for face in FACES]
    return forms.TypedChoiceField(label=label, choices=faces, coerce=int, empty_value=None, required=False)


class MoveForm(forms.Form):
    move = forms.IntegerField(min_value=1)
    call = forms.TypedChoiceField(choices=[(call.value, call.value) for call in Call], coerce=Call)
    first_die = _die("First die")
    second_die = _die("Second die")

    def dice(self) -> Dice:
        """A punt reads only the first die, since a radio button cannot be cleared."""
        entered = [self.cleaned_data[name] for name in ("first_die", "second_die")]
        return tuple(die for die in entered[: self.cleaned_data["call"].dice] if die)


def _possession_name(possession: int) -> str:
    return f"{ORDINALS[quarter_of(possession)]} quarter, {'first' if possession % 2 else 'second'} possession"


def _lead_name(lead: int) -> str:
    return f"{'Ahead' if lead > 0 else 'Behind'} by {abs(lead)}" if lead else "Tied"


class OddsForm(forms.Form):
    """Its fields have the names that the API gives them."""

    possession = forms.TypedChoiceField(
        choices=[(number, _possession_name(number)) for number in range(1, POSSESSIONS + 1)], coerce=int
    )
    lead = forms.TypedChoiceField(
        label="The offense is",
        choices=[(lead, _lead_name(lead)) for lead in range(-WIDEST_LEAD, WIDEST_LEAD + 1)],
        coerce=int,
        initial=0,
    )
    down = forms.ChoiceField(
        choices=[*ORDINALS.items(), (SpecialPlay.TRY.value, "The try after a touchdown")], initial=4
    )
    to_go = forms.TypedChoiceField(
        label="Yards to go", choices=[(yards, yards) for yards in HOLES], coerce=int, initial=FIRST_DOWN_YARDS
    )
    ball = forms.TypedChoiceField(
        label="The ball is at", choices=[(ball, yard_line(ball)) for ball in HOLES], coerce=int, initial=75
    )

    def situation(self) -> Situation:
        asked = self.cleaned_data
        if asked["down"] == SpecialPlay.TRY:
            return SpecialPlay.TRY
        return scrimmage_at(asked["ball"], int(asked["down"]), asked["to_go"])
