"""The small pieces of a row in the standings."""

from html import escape

from django import template
from django.utils.safestring import SafeString, mark_safe

from league.models.teams import Team
from league.rules.wording import listed
from standings.rules import wording
from standings.rules.breakdown import Section
from standings.rules.clinch import Mark
from standings.rules.table import Qualifying
from standings.selectors.standings import Standings, StandingsRow

register = template.Library()
register.filter("signed", wording.signed)
register.filter("number", wording.number)
register.filter("listed", lambda things: listed(str(thing) for thing in things) if things else "")
register.filter("nth", wording.ordinal)

_MARKS: dict[str, tuple[str, str]] = {
    Mark.TOP_SEED: ("good", "Clinched top seed"),
    Mark.CLINCHED: ("good", "Clinched"),
    Mark.ELIMINATED: ("", "Eliminated"),
}


@register.filter
def as_team(row: StandingsRow) -> Team:
    """Enough of a team for `crest` and `team_link`, with no query."""
    colors = {"colour": row["colour"], "trim_colour": row["trim_colour"]}
    return Team(pk=row["team_id"], name=row["team"], slug=row["slug"], logo_id=row["logo"], **colors)


@register.filter
def record(row: StandingsRow) -> str:
    return f"{row['wins']}–{row['losses']}–{row['ties']}"


@register.simple_tag
def badges(row: StandingsRow) -> SafeString:
    """A team's seed, and whether it has clinched or is eliminated."""
    found = [("seed", f"Seed {row['seed']}")] if row["seed"] else []
    if row["withdrawn"]:
        found.append(("", "Withdrew"))
    elif not row["seed"] and row["played"] and row["qualifying"] != Qualifying.OUT:
        found.append(("warn", "Tied for a seed"))
    if row["mark"]:
        found.append(_MARKS[row["mark"]])
    # A phone has no room for these two columns, and without them the points would seem not to add up.
    for label, points in (("Penalty", row["penalty"]), ("Adjusted", row["adjustment"])):
        if points:
            found.append((f"gist {'bad' if points < 0 else 'info'}", f"{label} {wording.signed(points)}"))
    return mark_safe(" ".join(f'<span class="badge {tone}">{text}</span>' for tone, text in found))


@register.simple_tag
def movement(places: int | None) -> SafeString:
    if not places:
        return SafeString()
    way, arrow = ("up", "▲") if places > 0 else ("down", "▼")
    return mark_safe(
        f'<span class="move {way}" role="img" aria-label="{way} {abs(places)}">{arrow}{abs(places)}</span>'
    )


@register.simple_tag
def last_five(letters: list[str]) -> SafeString:
    results = "".join(f'<b class="{escape(letter)}">{escape(letter)}</b>' for letter in letters)
    label = f"Recent games, oldest first: {escape(' '.join(letters))}"
    return mark_safe(f'<span class="form" role="img" aria-label="{label}">{results}</span>' if letters else "")


@register.simple_tag
def working(sections: list[Section]) -> SafeString:
    """Built in Python: the page has a thousand of these lines, and a template loop would be its slowest part."""
    return mark_safe("".join(map(_section, sections)))


def _section(section: Section) -> str:
    note = f"<p>{escape(section['note'])}</p>" if section["note"] else ""
    lines = "".join(f"<dt>{escape(line['label'])}</dt><dd>{escape(line['figure'])}</dd>" for line in section["lines"])
    return f"<div><h2>{escape(section['title'])}</h2>{note}{f'<dl>{lines}</dl>' if lines else ''}</div>"


@register.simple_tag
def reach_bar(row: StandingsRow, standings: Standings) -> SafeString:
    """Points earned, and points still possible, on one scale for every team. The text beside it says the same."""
    most = row["prospects"]["most_points"] if row["prospects"] else row["points"]
    won, open_to_it = (f"{100 * max(points, 0) / standings.highest_reach:.1f}%" for points in (row["points"], most))
    return mark_safe(
        f'<svg class="reach-bar" aria-hidden="true"><rect class="open" width="{open_to_it}" height="100%" rx="4"/>'
        f'<rect width="{won}" height="100%" rx="4"/></svg>'
    )
