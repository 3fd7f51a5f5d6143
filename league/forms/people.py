"""Coaches, invitations and roles."""

from django import forms

from league.models.people import Role
from league.places import LONGEST_TEXT
from league.rules.names import LONGEST_NAME

ROLE_CHOICES = (
    (Role.COACH, "Coach: reports their own scores and keeps their own roster"),
    (Role.COMMITTEE, "Committee: runs gamedays, results, inspections, dues and settings"),
    (Role.COMMISSIONER, "Commissioner: also starts and finishes seasons, and assigns roles"),
)


def location_field() -> forms.CharField:
    return forms.CharField(
        label="Town",
        max_length=LONGEST_TEXT,
        required=False,
        help_text="Town and state, a ZIP code, or coordinates. The public sees only the town.",
    )


class CoachForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME)
    location = location_field()
    email = forms.EmailField(label="Email address", max_length=254, required=False, help_text="Never shown publicly.")
    phone = forms.CharField(max_length=30, required=False, widget=forms.TelInput, help_text="Never shown publicly.")


class InvitationForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME)
    email = forms.EmailField(label="Email address", max_length=254, required=False)
    role = forms.TypedChoiceField(
        choices=ROLE_CHOICES[1:], coerce=Role, initial=Role.COMMITTEE, widget=forms.RadioSelect
    )


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(choices=ROLE_CHOICES, coerce=Role, widget=forms.RadioSelect)
