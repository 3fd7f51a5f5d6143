"""Forms for the calendar and for check-in."""

from typing import Any

from django import forms

from league.models.calendar import Attendance, Gameday
from league.models.leagues import Season
from league.models.people import Coach
from league.models.teams import Team
from league.rules.calendar import MOST_ROUNDS, ends_before_it_starts
from league.rules.names import LONGEST_NAME
from league.services.calendar import DETAILS
from league.web.forms import DateField, ShortTextarea, TimeInput


class GamedayForm(forms.ModelForm[Gameday]):
    class Meta:
        model = Gameday
        fields = DETAILS
        field_classes = {"date": DateField}
        widgets = {
            "starts_at": TimeInput,
            "ends_at": TimeInput,
            "notes": ShortTextarea,
            "planned_rounds": forms.NumberInput({"max": MOST_ROUNDS}),
        }
        help_texts = {"planned_rounds": "How many games each coach plays. You can change it on gameday."}

    def clean(self) -> None:
        starts, ends = self.cleaned_data.get("starts_at"), self.cleaned_data.get("ends_at")
        if starts is not None and ends is not None and ends_before_it_starts(starts, ends):
            self.add_error("ends_at", "The end must be after the start. Check a.m. and p.m.")


class AnswerForm(forms.Form):
    answer = forms.ChoiceField(choices=Attendance.Answer, required=False)


class TeamChoice(forms.ModelChoiceField[Team]):
    def __init__(self, **options: Any) -> None:
        super().__init__(Team.objects.none(), to_field_name="slug", empty_label="Choose a team", **options)


class SeasonTeamsForm(forms.Form):
    """Each `TeamChoice` offers the season's teams."""

    def __init__(self, season: Season, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for field in self.fields.values():
            if isinstance(field, TeamChoice):
                field.queryset = season.teams.all()


class LeavingForm(SeasonTeamsForm):
    team = TeamChoice()
    last_round = forms.IntegerField(min_value=1, max_value=MOST_ROUNDS, required=False)


class WalkInForm(forms.Form):
    is_guest = forms.TypedChoiceField(
        label="They play as",
        choices=[
            ("guest", "A guest: their games are exhibitions"),
            ("entry", "A late entry: they join the standings, and their games count"),
        ],
        coerce=lambda choice: choice == "guest",
        widget=forms.RadioSelect,
    )
    coach = forms.ModelChoiceField(
        Coach.objects.none(), label="A coach from another season", empty_label="Someone new", required=False
    )
    coach_name = forms.CharField(label="A new coach’s name", max_length=LONGEST_NAME, required=False)
    location = forms.CharField(
        label="Their town or ZIP code", max_length=200, required=False, help_text="For pairing by location."
    )
    name = forms.CharField(
        label="Team name", max_length=LONGEST_NAME, required=False, help_text="Leave it blank to use the coach’s name."
    )

    def __init__(self, season: Season, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        known = season.league.coaches.exclude(teams__season=season)
        if known.exists():
            self.fields["coach"].queryset = known  # type: ignore[attr-defined]
        else:
            del self.fields["coach"]
            self.fields["coach_name"] = forms.CharField(label="Coach’s name", max_length=LONGEST_NAME)

    def clean(self) -> None:
        if "coach" in self.fields and bool(self.cleaned_data.get("coach")) == bool(self.cleaned_data.get("coach_name")):
            self.add_error("coach_name", "Either choose a coach, or type a new one’s name.")
