"""The page for one app's part of a season's settings."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse

from league.models.people import Role
from league.selectors.access import SeasonAccess
from league.services.leagues import change_settings
from league.web.pages import View, done, form_page, posted, season_page


def settings_page(form_class: type[forms.ModelForm[Any]], *, title: str, intro: str = "") -> View:
    """Makes the view from a ModelForm of a `SeasonSettings` model."""
    part = form_class._meta.model

    @season_page(Role.COMMITTEE)
    def page(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
        def save(form: forms.ModelForm[Any]) -> HttpResponse:
            values = {name: form.cleaned_data[name] for name in part.setting_names() if name in form.cleaned_data}
            change_settings(by=here, season=here.season, part=part, values=values)
            return done(request, "Settings saved.", request.path)

        form = form_class(posted(request), instance=part.of(here.season))
        back = here.season.url("season")
        return form_page(
            request, here, form, save, back=back, edits=True, template="league/settings.html", title=title, intro=intro
        )

    return page
