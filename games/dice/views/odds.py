"""The odds of each choice, as people see them: beside a game, and on a page for a real board."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.dice.forms import OddsForm
from games.dice.rules.commentary import call_name, down_and_distance
from games.dice.rules.drive import Call, Scrimmage, Situation
from games.dice.rules.game import DicePhase, DiceState
from games.dice.rules.solver import ROUNDING, solution
from games.dice.views.field import field_of


@dataclass(frozen=True)
class Chance:
    name: str
    share: float
    best: bool

    @property
    def percent(self) -> str:
        """Only what is certain reads as 0% or 100%."""
        if min(self.share, 1 - self.share) < ROUNDING:
            return f"{self.share:.0%}"
        return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(f"{self.share:.1%}", f"{self.share:.1%}")


def chances_of(odds: Mapping[Call, float], situation: Situation) -> list[Chance]:
    """If every choice is equally good, none is marked as the best."""
    best = [call for call, share in odds.items() if share >= max(odds.values()) - ROUNDING]
    marked = best if len(best) < len(odds) else []
    return [Chance(call_name(call, situation), share, call in marked) for call, share in odds.items()]


def odds_page(request: HttpRequest) -> HttpResponse:
    form = OddsForm(request.GET if request.GET.keys() & OddsForm.base_fields.keys() else None)
    if not form.is_valid():
        return render(request, "dice/odds.html", {"form": form})
    situation = form.situation()
    odds = solution().odds(form.cleaned_data["possession"], form.cleaned_data["lead"], situation)
    context = {
        "form": form,
        "position": down_and_distance(situation) if isinstance(situation, Scrimmage) else "One point or two",
        "field": field_of(DiceState(DicePhase.PLAYING, situation=situation)),
        "chances": chances_of(odds, situation),
    }
    return render(request, "dice/odds.html", context)
