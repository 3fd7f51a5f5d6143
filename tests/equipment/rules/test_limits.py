from dataclasses import replace
from decimal import Decimal

import pytest

from equipment.rules.figures import figure_eye_checks
from equipment.rules.items import Item, ItemAnswers, ItemStatus, judge_item
from equipment.rules.limits import Limits
from equipment.rules.rosters import check_roster
from tests.equipment.rules.players import player

HAIR = Decimal("0.001")
BODY = [("height_mm", 39), ("platform_length_mm", 25), ("platform_width_mm", 16)]
LINED_UP = [*BODY, ("weight_g", 4), ("span_mm", 36), ("overhang_mm", 8)]
FIGURE_LIMITS = [
    *((kind, key, most) for kind in ("regular", "stationary") for key, most in LINED_UP),
    *(("passer", key, most) for key, most in [*BODY, ("device_mm", 51), ("apex_mm", 62), ("strip_mm", 1)]),
    *(("kicker", key, most) for key, most in [*BODY, ("strip_mm", 1)]),
]
#: The item, the measure, the last reading that passes, and the way to a failure.
ITEM_LIMITS = [
    ("board", "board_width_in", "23", -1),
    ("board", "board_length_in", "47", -1),
    ("posts", "opening_in", "4", +1),
    ("posts", "opening_in", "3.9375", -1),
    ("posts", "crossbar_in", "1.9375", +1),
    ("posts", "crossbar_in", "1.8125", -1),
    ("posts", "uprights_in", "18", -1),
    ("ball", "ball_length_mm", "10", +1),
    ("ball", "ball_width_mm", "6", +1),
    ("ball", "ball_height_mm", "6", +1),
]
STICKS = {"short_stick_in": 2, "middle_stick_in": 4, "long_stick_in": 6, "measuring_stick_in": 10, "stick_mark_in": 5}


def failed(figure, **limits):
    return [finding.check for finding in check_roster([figure], Limits(**limits)).players[0].failures]


def judged(item, limits=None, **readings):
    answers = ItemAnswers(readings={key: Decimal(v) for key, v in readings.items()}, fits_gauge=True, looked_over=True)
    return judge_item(Item(item), answers, limits or Limits())


@pytest.mark.parametrize(("kind", "key", "most"), FIGURE_LIMITS)
def test_a_figure_passes_just_under_and_at_each_limit_and_fails_just_over(kind, key, most):
    assert [failed(player(kind=kind, **{key: most + step})) for step in (-HAIR, 0, HAIR)] == [[], [], [key]]


@pytest.mark.parametrize(("kind", "key", "most"), FIGURE_LIMITS)
def test_each_limit_on_a_figure_can_be_moved_or_turned_off(kind, key, most):
    assert failed(player(kind=kind, **{key: most}), **{key: most - HAIR}) == [key]
    assert failed(player(kind=kind, **{key: most + 5}), **{key: None}) == []


@pytest.mark.parametrize("kind", ["passer", "kicker"])
def test_passers_and_kickers_have_no_limit_on_weight_span_or_overhang(kind):
    assert failed(player(kind=kind, weight_g=12, span_mm=50, overhang_mm=15)) == []


@pytest.mark.parametrize("kind", ["regular", "stationary"])
def test_only_passers_and_kickers_may_have_a_rubber_strip(kind):
    assert failed(player(kind=kind, strip_mm="0")) == []
    assert failed(player(kind=kind, strip_mm=HAIR)) == ["strip_mm"]
    assert failed(player(kind=kind, strip_mm=1), regular_strip_mm=None) == []


def test_a_failure_names_the_rule_the_reading_and_the_limit():
    assert check_roster([player(weight_g="4.06")], Limits()).failures == [
        "#34 weighs 4.06 g: 0.06 g over the 4.00 g limit."
    ]
    assert judged("posts", crossbar_in="1.75").messages == [
        "The goal posts have the crossbar at 1 3/4 in: 1/16 in under the 1 13/16 in minimum."
    ]


@pytest.mark.parametrize(("item", "key", "edge", "way"), ITEM_LIMITS)
def test_equipment_passes_just_inside_and_at_each_limit_and_fails_just_beyond(item, key, edge, way):
    statuses = [judged(item, **{key: Decimal(edge) + way * step}).status for step in (-HAIR, 0, HAIR)]
    assert statuses == ["passed", "passed", "failed"]
    assert judged(item, Limits(**{key: None}), **{key: Decimal(edge) + way}).status == "passed"


@pytest.mark.parametrize(("key", "length"), STICKS.items())
def test_a_stick_is_its_exact_length_unless_the_season_allows_a_tolerance(key, length):
    assert [judged("sticks", **{key: length + step}).status for step in (-HAIR, 0, HAIR)] == [
        "failed",
        "passed",
        "failed",
    ]
    assert judged("sticks", Limits(stick_tolerance_in=HAIR), **{key: length + HAIR}).status == "passed"
    assert judged("sticks", Limits(**{key: None}), **{key: length + 1}).status == "passed"


@pytest.mark.parametrize(
    ("item", "key", "usual", "way"),
    [("board", "board_width_in", 24, -1), ("board", "board_length_in", 48, -1), ("posts", "uprights_in", 24, +1)],
)
def test_a_small_board_and_tall_uprights_pass_with_a_note(item, key, usual, way):
    results = [judged(item, **{key: usual + way * step}) for step in (-HAIR, 0, HAIR)]
    assert [(result.status, len(result.messages)) for result in results] == [("passed", 0)] * 2 + [("passed", 1)]


def test_a_board_may_be_measured_either_way_around():
    assert judged("board", board_width_in=48, board_length_in=24).status == "passed"
    assert judged("board", board_width_in=48, board_length_in=22).status == "failed"


def test_equipment_that_no_one_checked_has_not_passed():
    def status(**answers):
        return judge_item(Item.BALL, ItemAnswers(**answers), Limits()).status

    assert status(fits_gauge=True) is status(looked_over=True) is ItemStatus.IN_PROGRESS
    assert status(faults=("ball_shape",), waiver="Only ball left") is ItemStatus.IN_PROGRESS
    assert status(fits_gauge=True, looked_over=True, faults=("ball_shape",)) is ItemStatus.FAILED
    assert status(fits_gauge=True, looked_over=True, faults=("ball_shape",), waiver="Only ball") is ItemStatus.WAIVED
    assert status(brought=False) is ItemStatus.NONE_BROUGHT


def test_each_kind_of_figure_gets_its_own_checks_by_eye():
    def checks(side, kind, **limits):
        return {check.key for check in figure_eye_checks(player(side=side, kind=kind), Limits(**limits))}

    assert checks("defense", "stationary") - checks("defense", "regular") == {"stationary_base"}
    assert checks("offense", "stationary") - checks("defense", "stationary") == {"pose"}
    assert checks("offense", "kicker") - checks("offense", "regular") == {
        "kicker_proportions",
        "device",
        "weight_under_base",
    }
    assert checks("offense", "regular") - checks("offense", "regular", skipped_checks=("paint",)) == {"paint"}


def test_limits_are_stored_without_loss():
    limits = replace(Limits(), weight_g=Decimal("3.2"), span_mm=None, regulars=45, skipped_checks=("paint",))
    assert Limits.from_json(limits.as_json()) == limits
    assert Limits.from_json({}) == Limits()
