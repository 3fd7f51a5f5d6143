from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from equipment.rules.measures import MEASURES, WEIGHT
from equipment.rules.readings import Unit, read, show
from league.rules.players import read_number, read_numbers


@pytest.mark.parametrize(
    "typed", ["3.98", "3,98", "3.98g", " 3.98 G ", "3.98 grams", "+  3.98 g", "ST,GS,+0003.98  g", "3.9800000000000004"]
)
def test_a_weight_is_understood_as_people_and_scales_type_it(typed):
    assert read(typed, Unit.GRAM) == Decimal("3.98")


@pytest.mark.parametrize("typed", ["1 7/8", "1-7/8", '1 7/8"', "1⅞ in", "15/8", "1,875", "47.625 mm"])
def test_inches_are_understood_as_a_ruler_gives_them(typed):
    assert read(typed, Unit.INCH) == Decimal("1.875")


def test_other_units_are_converted():
    assert read("3.9 cm", Unit.MILLIMETER) == 39
    assert read("1 1/2 in", Unit.MILLIMETER) == Decimal("38.1")
    assert read("0.14 oz", Unit.GRAM) == Decimal("3.968933")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "not a measurement") for typed in ("", "heavy", "-3.98", "3..98", "3.98 4.01", "1/0", "NaN", "1e3")),
        ("US,GS,+3.98 g", "not a measurement"),
        ("39 mm", "wrong unit"),
        ("3983984", "too large"),
    ],
)
def test_text_that_is_not_a_weight_is_refused_with_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        read(typed, Unit.GRAM)


@settings(derandomize=True, max_examples=100)
@given(st.decimals(0, 9999, places=6) | st.integers(0, 6400).map(lambda n: Decimal(n) / 64), st.sampled_from(Unit))
def test_a_reading_is_never_rounded_when_it_is_shown(value, unit):
    assert read(show(value, unit), unit) == value


def test_a_likely_typo_is_questioned():
    assert WEIGHT.question(Decimal(398)) == "Weight of 398.00 g looks like a typo. Did you mean 3.98 g?"
    assert WEIGHT.question(Decimal("0.398")).endswith("Did you mean 3.98 g?")
    assert WEIGHT.question(Decimal(0)) == "Weight cannot be 0.00 g. Was it measured?"
    assert MEASURES["height_mm"].question(Decimal(385)).endswith("Did you mean 38.5 mm?")


def test_a_heavy_figure_and_no_overhang_are_believed():
    assert WEIGHT.question(Decimal("4.6")) == ""
    assert MEASURES["overhang_mm"].question(Decimal(0)) == ""


def test_0_and_00_are_different_numbers():
    assert [read_number(typed) for typed in ("0", "00", "#00", "'00", "34.0")] == ["0", "00", "00", "00", "34"]


def test_a_range_of_numbers_is_spelled_out():
    assert read_numbers("00, 0 - 2, 20 to 22; #34") == ["00", "0", "1", "2", "20", "21", "22", "34"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("11-1", "backward"), ("1-", "both ends"), ("1-999", "more than"), ("QB", "not a"), (",", "one")],
)
def test_a_range_that_makes_no_sense_is_refused(typed, cause):
    with pytest.raises(ValueError, match=cause):
        read_numbers(typed)
