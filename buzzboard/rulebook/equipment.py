"""Equipment, with the limits and the checks by eye that the inspector uses."""

from dataclasses import replace
from decimal import Decimal

from buzzboard.rulebook.articles import Article, Ruling, article
from equipment.rules.eye import EYE_CHECKS
from equipment.rules.limits import Frequency, Limits
from equipment.rules.readings import Unit, show
from league.rules.wording import counted, listed

_HOW_OFTEN = {
    Frequency.SEASON: "Each team is inspected once a season.",
    Frequency.GAMEDAY: "Each team is inspected on every gameday.",
    Frequency.NEVER: "Teams are not inspected this season.",
}


def articles(limits: Limits, inspections: Frequency) -> tuple[Article, ...]:
    every = (
        *_figures(limits),
        *_specialists(limits),
        *_roster(limits),
        *_game_equipment(limits),
        _inspection(inspections),
    )
    return tuple(each if each.points else replace(each, points=("Nothing is checked.",)) for each in every)


def _limit(limits: Limits, name: str, sentence: str) -> str | None:
    """The sentence with the limit in place of its braces, or None where the season has no such limit."""
    value: Decimal | None = getattr(limits, name)
    return None if value is None else sentence.format(show(value, Unit.of(name)))


def _ruling(sentence: str | None) -> Ruling | None:
    return Ruling(sentence) if sentence else None


def _by_eye(limits: Limits, *keys: str) -> list[str]:
    return [f"{EYE_CHECKS[key].label}: {EYE_CHECKS[key].rule}" for key in keys if key not in limits.skipped_checks]


def _with_check(limits: Limits, key: str, sentence: str) -> str | None:
    """More about a check by eye, or None where the season leaves that check out."""
    return None if key in limits.skipped_checks else sentence


def _figures(limits: Limits) -> tuple[Article, ...]:
    strip = _limit(limits, "regular_strip_mm", "A rubber strip on the front of a base may be up to {} thick.")
    if limits.regular_strip_mm == 0:
        strip = "A regular or stationary player has no rubber strip on the front of its base."
    return (
        article(
            "weight",
            "Weight",
            _limit(limits, "weight_g", "A regular or stationary player may weigh up to {}, with its base.")
            or "There is no weight limit.",
            _limit(limits, "weight_g", "Passing quarterbacks and kickers may weigh anything."),
            *_by_eye(limits, "metal", "added_weight", "weight_under_base"),
            also="grams, heavy, scale, overweight, player weight, weight limit, putty, magnet, metallic paint",
        ),
        article(
            "size",
            "The size of a figure",
            _limit(
                limits, "height_mm", "From its platform's underside to the top of its head, a figure is at most {}."
            ),
            _limit(limits, "platform_length_mm", "Its platform is at most {} long."),
            _limit(limits, "platform_width_mm", "Its platform is at most {} wide."),
            _limit(limits, "span_mm", "A regular or stationary figure spans at most {} between its fingertips."),
            _limit(limits, "overhang_mm", "No part of one reaches more than {} past any side of its platform."),
            also="height, tall, width, length, overhang, platform, extension over platform",
        ),
        article(
            "figures",
            "How a figure is made",
            "A player is a figure, which is a body on a platform, together with its base or stand.",
            "Figures may come from any maker, and may be customized.",
            *_by_eye(limits, "paint", "proportions", "footing", "pose"),
            "A stationary base may carry any defensive figure, or an offensive one that stands like a quarterback.",
            Ruling("0 and 00 are different numbers."),
            also="figures, regular figure, custom figure, manufacturer, pins, numbered",
        ),
        article(
            "bases",
            "Bases",
            *_by_eye(limits, "base", "stationary_base", "attachment"),
            _with_check(limits, "base", "Prongs may also be removed, and a dial may come from another maker."),
            _with_check(limits, "base", "Coating the outside, or coloring it with a marker, counts as painting it."),
            _with_check(
                limits,
                "attachment",
                "After check-in, no attachment may be added, removed or changed. Whatever holds it on must stay out "
                "of play and leave nothing on the board.",
            ),
            _ruling(strip),
            Ruling("A base is not measured: the handbook mentions sizes for one, but never gives them."),
            also="frankenstein, tweak, prongs, base attachment, alter base, base alterations, stationary base",
        ),
    )


def _specialists(limits: Limits) -> tuple[Article, ...]:
    return (
        article(
            "passers-and-kickers",
            "Passing quarterbacks and kickers",
            "They have no limit on weight, span or overhang.",
            _limit(limits, "device_mm", "An upright passing device rises at most {} from the platform's underside."),
            _limit(limits, "apex_mm", "On its base, a passer lets go of the ball at most {} above the field."),
            _limit(limits, "strip_mm", "Either may have a rubber strip up to {} thick on the front of its base."),
            _limit(limits, "strip_mm", "The strip must leave nothing on the field."),
            *_by_eye(limits, "device", "passer_proportions", "kicker_proportions"),
            _with_check(limits, "device", "Only the device may be out of scale. A kicker's ball may rest on a tee."),
            also="release, specialist, kicker, kicker figure, passing device, kicking device, apex, rubber strip, "
            "passing quarterback height, passing quarterback size",
        ),
    )


def _roster(limits: Limits) -> tuple[Article, ...]:
    def cap(most: int | None, thing: str) -> str:
        return f"any number of {thing}s" if most is None else f"up to {counted(most, thing)}"

    light = listed(limits.light_colours, "or") or "whatever the inspector accepts"
    uniforms = (
        f"The whole offense wears one dark uniform, and the whole defense one light uniform. Light means {light}.",
        "A stationary figure wears its unit's uniform. Special teams may mix the two uniforms, onside kicks included, "
        "and a passer or a kicker may wear anything.",
        Ruling("Every other color is dark, unless the inspector decides that it is light."),
    )
    return (
        article(
            "roster",
            "The roster",
            f"A team may have {cap(limits.regulars, 'regular figure')}.",
            f"On top of those it may have {cap(limits.stationary_defenders, 'stationary defender')}, "
            f"{cap(limits.stationary_quarterbacks, 'stationary quarterback')}, and as many kickers and passing "
            "quarterbacks as it likes.",
            Ruling("Using a number twice on one side of the ball is only a warning."),
            Ruling(f"So is having fewer than {limits.players_a_side} on a side.") if limits.players_a_side else None,
            also="cap, players, team roster, roster size, roster limit",
        ),
        article(
            "uniforms",
            "Uniforms",
            *(uniforms if limits.uniforms else ["Wear what you like."]),
            also="jersey, color, jersey color, figure uniform, special teams, dark jersey, light jersey",
        ),
    )


def _game_equipment(limits: Limits) -> tuple[Article, ...]:
    sticks = [_limit(limits, f"{size}_stick_in", "{}") for size in ("short", "middle", "long")]
    narrow = _limit(limits, "opening_tolerance_in", "An opening that is narrow by {} or less passes.")
    off = _limit(limits, "crossbar_tolerance_in", "A crossbar within {} of its height, above or below, passes.")
    return (
        article(
            "board",
            "The board",
            _limit(limits, "board_width_in", "It is at least {} wide."),
            _limit(limits, "board_length_in", "It is at least {} long."),
            _limit(limits, "full_board_width_in", "One narrower than {} passes with a note."),
            _limit(limits, "full_board_length_in", "One shorter than {} passes with a note."),
            *_by_eye(limits, "board_level", "board_surface", "board_speed", "board_wiring"),
            "A board may come from any maker, old or new, but needs the committee's approval.",
            "If one is unsafe or breaks these rules, tell the committee at once. It is repaired or taken out of play.",
            also="inches, board size, field, field size, unsafe board, frayed wires",
        ),
        article(
            "goal-posts",
            "Goalposts",
            _limit(limits, "opening_in", "The opening, or a foam-core target in its place, is {} wide and no wider."),
            _limit(limits, "crossbar_in", "From the field to the top of the crossbar is {}."),
            _limit(limits, "uprights_in", "The uprights are at least {} tall."),
            _ruling(narrow) if limits.opening_in else None,
            _ruling(off) if limits.crossbar_in else None,
            _ruling(_limit(limits, "tall_uprights_in", "Uprights taller than {} pass with a note.")),
            *_by_eye(limits, "posts_scale"),
            "They are approved at check-in.",
            also="inches, posts, crossbar, uprights, foam core",
        ),
        article(
            "ball",
            "The ball",
            _limit(limits, "ball_length_mm", "It is at most {} long."),
            _limit(limits, "ball_width_mm", "It is at most {} wide."),
            _limit(limits, "ball_height_mm", "It is at most {} high."),
            *_by_eye(limits, "ball_shape", "ball_material"),
            "The same goes for a magnetic ball and a ball on a string.",
            also="football, ball size, football size, magnetic football",
        ),
        article(
            "sticks",
            "Sticks",
            f"Passing sticks are {listed([each for each in sticks if each])} long." if any(sticks) else None,
            _limit(limits, "measuring_stick_in", "The head-to-head measuring stick is {} long."),
            _limit(limits, "stick_mark_in", "The measuring stick has a mark at {}."),
            _limit(limits, "stick_tolerance_in", "A stick may be off by {}.") if limits.stick_tolerance_in else None,
            *_by_eye(limits, "stick_ball"),
            "Pivot sticks may be any size. Sticks do not count toward the roster.",
            also="inches, passing sticks, pivot sticks, measuring stick, head-to-head stick",
        ),
    )


def _inspection(frequency: Frequency) -> Article:
    return article(
        "inspection",
        "Inspection",
        _HOW_OFTEN[frequency],
        "Exactly at the limit passes, and anything over fails. Anything not measured is “not checked”, not passed.",
        Ruling("A player that is changed in any way after passing has to pass again."),
        also="weigh-in, check-in",
    )
