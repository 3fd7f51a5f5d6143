"""The printed chart, with the last roll lit."""

from dataclasses import dataclass

from games.dice.rules import chart
from games.dice.rules.chart import Dice, Effect
from games.dice.rules.commentary import CALL_NAMES, signed
from games.dice.rules.drive import CONVERSIONS, Call
from games.dice.rules.game import Move


@dataclass(frozen=True)
class ChartRow:
    name: str
    result: str
    lit: bool
    dice: Dice = ()
    tone: str = ""


@dataclass(frozen=True)
class Chart:
    plays: list[ChartRow]
    kicks: list[ChartRow]


def chart_of(last: Move | None) -> Chart:
    call = last.call if last else None
    rolled = chart.in_order(last.dice) if last and call is Call.GO else None
    return Chart(
        plays=[
            ChartRow(entry.name, _result(entry), dice == rolled, dice, _tone(entry))
            for dice, entry in chart.CHART.items()
        ],
        kicks=[ChartRow(name, text, each is call) for each, (name, text) in _kicks().items()],
    )


def _result(entry: chart.ChartEntry) -> str:
    if entry.effect is Effect.TURNOVER:
        return f"{entry.yards} downfield"
    return signed(entry.yards) if entry.yards else ""


def _tone(entry: chart.ChartEntry) -> str:
    if entry.effect is not Effect.YARDS:
        return entry.effect.value
    return "loss" if entry.yards < 0 else "gain"


def _kicks() -> dict[Call, tuple[str, str]]:
    returns = ", ".join(
        f"{total} is a touchdown" if ball == chart.GOAL_LINE else f"{total} starts at the {ball}"
        for total, ball in sorted(chart.LONG_RETURNS.items(), reverse=True)
    )
    carries = "; ".join(f"{least} or more, {yards} yards" for least, yards in chart.KICK_CARRIES.items())
    tries = {call: (CALL_NAMES[call], f"{each.least_total} or more.") for call, each in CONVERSIONS.items()}
    return {
        Call.RETURN: ("Kick return", f"{returns}, any other at the {chart.TOUCHBACK}."),
        Call.PUNT: ("Punt", f"One die × {chart.PUNT_YARDS_PER_PIP} yards, on fourth down."),
        Call.KICK: ("Field goal", f"{carries}. Past the goal line it scores {chart.FIELD_GOAL_POINTS}."),
        **tries,
    }
