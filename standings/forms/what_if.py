"""Imagined results. The form is sent by GET, so that its address is the link to share."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from django import forms

from games.rules.scores import Place, Score
from games.rules.wording import describe_score
from league.models.teams import Team
from league.rules.wording import matchup
from standings.rules.ledger import PlayedGame
from standings.rules.what_if import MOST_IMAGINED, MOST_PICKS, imagined_score

_WINNERS = {"home": Place.HOME, "away": Place.AWAY, "tie": None}
_EMPTY_ROWS = 2
_SCORE = re.compile(r"([0-9]{1,3}) *(?:[-–—:., ]|to) *([0-9]{1,3})")


class ScoreField(forms.CharField):
    def __init__(self, label: str) -> None:
        box = forms.TextInput({"placeholder": "Score", "aria-label": label, "size": 7, "autocomplete": "off"})
        super().__init__(required=False, max_length=12, widget=box)

    def clean(self, value: Any) -> tuple[int, int] | None:
        text = super().clean(value)
        if text and not (found := _SCORE.fullmatch(text)):
            raise forms.ValidationError("Enter a score such as 21-14, or leave it blank.")
        return (int(found[1]), int(found[2])) if text and found else None


class PickRow(NamedTuple):
    game: PlayedGame
    home: Team
    away: Team
    winner: forms.BoundField
    score: forms.BoundField


class ExtraRow(NamedTuple):
    team: forms.BoundField
    result: forms.BoundField
    opponent: forms.BoundField
    score: forms.BoundField


class WhatIfForm(forms.Form):
    """Once it is valid, `picks` and `extra` hold the imagined results."""

    def __init__(self, data: Mapping[str, Any], games: list[PlayedGame], teams: Mapping[int, Team]) -> None:
        super().__init__(data)
        self.picks: dict[int, Score] = {}
        self.extra: list[tuple[int, int, Score]] = []
        #: Each imagined result in words.
        self.descriptions: list[str] = []
        self.teams = {team.slug: team for team in teams.values() if not team.is_guest}
        self.pick_rows = [self._pick_row(game, teams[game.home], teams[game.away]) for game in games[:MOST_PICKS]]
        used = [n for n in range(1, MOST_IMAGINED + 1) if data.get(f"team{n}") or data.get(f"opponent{n}")]
        rows = min(max(used, default=0) + _EMPTY_ROWS, MOST_IMAGINED)
        self.extra_rows = [self._extra_row(n) for n in range(1, rows + 1)]

    @property
    def outdated_picks(self) -> int:
        """Picks in an old link, for games that have been played or removed since."""
        return sum(name.startswith("game") and name not in self.fields and bool(self.data[name]) for name in self.data)

    def filled_in(self) -> dict[str, str]:
        """The fields that are not blank, for a short link."""
        return {name: self.data[name] for name in self.fields if self.data.get(name)}

    def clean(self) -> None:
        for pick in self.pick_rows:
            winner = self.cleaned_data.get(pick.winner.name)
            if winner and pick.game.id and (score := self._score(_WINNERS[winner], pick.score)):
                self.picks[pick.game.id] = score
                self.descriptions.append(describe_score(score, pick.home.name, pick.away.name))
            elif not winner and self.cleaned_data.get(pick.score.name):
                self.add_error(pick.score.name, "Pick the result that goes with this score.")
        for row in self.extra_rows:
            if not any(field.name in self.errors for field in row):
                self._clean_extra(row)

    def _clean_extra(self, row: ExtraRow) -> None:
        team, result, opponent = (self.cleaned_data[field.name] for field in row[:3])
        if not team and not opponent:
            return
        if not team or not opponent or team == opponent:
            self.add_error(row.opponent.name, "Choose two different teams.")
        elif score := self._score(_WINNERS[result or "home"], row.score):
            self.extra.append((self.teams[team].pk, self.teams[opponent].pk, score))
            self.descriptions.append(describe_score(score, self.teams[team].name, self.teams[opponent].name))

    def _score(self, winner: Place | None, field: forms.BoundField) -> Score | None:
        if field.name in self.errors:
            return None
        try:
            return imagined_score(winner, self.cleaned_data[field.name])
        except ValueError as problem:
            self.add_error(field.name, str(problem))
            return None

    def _pick_row(self, game: PlayedGame, home: Team, away: Team) -> PickRow:
        choices = [("", "No pick"), ("away", f"Winner: {away}"), ("home", f"Winner: {home}"), ("tie", "Tie")]
        teams = matchup(home=home, away=away)
        winner = self._add(f"game{game.id}", _choice(f"Result of {teams}", choices))
        return PickRow(game, home, away, winner, self._add(f"points{game.id}", ScoreField(f"Score of {teams}")))

    def _extra_row(self, n: int) -> ExtraRow:
        teams = [(slug, team.name) for slug, team in self.teams.items()]
        return ExtraRow(
            self._add(f"team{n}", _choice(f"Imagined game {n}: team", [("", "Team"), *teams])),
            self._add(f"result{n}", _choice(f"Imagined game {n}: result", [("", "beat"), ("tie", "tied")])),
            self._add(f"opponent{n}", _choice(f"Imagined game {n}: opponent", [("", "Opponent"), *teams])),
            self._add(f"score{n}", ScoreField(f"Imagined game {n}: score")),
        )

    def _add(self, name: str, field: forms.Field) -> forms.BoundField:
        self.fields[name] = field
        return self[name]


def _choice(label: str, choices: list[tuple[str, str]]) -> forms.ChoiceField:
    problem = {"invalid_choice": "This link names a team or a result that the season does not have. Choose again."}
    return forms.ChoiceField(
        choices=choices, required=False, widget=forms.Select({"aria-label": label}), error_messages=problem
    )
