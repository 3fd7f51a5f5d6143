import pytest

from equipment.rules.limits import Limits
from equipment.rules.rosters import check_roster
from tests.equipment.rules.players import extras, player, regulars


def broken(players, **limits):
    return [fault.rule for fault in check_roster(players, Limits(**limits)).faults]


def judged(figure, **limits):
    check = check_roster([figure], Limits(**limits)).players[0]
    return check.verdict, [finding.check for finding in check.failures]


@pytest.mark.parametrize("count", [59, 60])
def test_sixty_regulars_pass_beside_their_stationary_figures_passers_and_kickers(count):
    check = check_roster(regulars(count) + extras(), Limits())
    assert check.passed
    assert check.warnings == ()


def test_sixty_one_regulars_do_not_pass():
    check = check_roster(regulars(61), Limits())
    assert not check.passed
    assert check.failures == ["Regular figures: 61, 1 over the cap of 60."]
    assert broken(regulars(61), regulars=None) == []


@pytest.mark.parametrize(
    ("side", "cap", "rule"), [("defense", 2, "stationary_defenders"), ("offense", 1, "stationary_quarterbacks")]
)
def test_stationary_figures_have_caps_of_their_own(side, cap, rule):
    def roster(count):
        return [player(number, side, "stationary") for number in range(count)]

    assert [broken(roster(count)) for count in (cap - 1, cap, cap + 1)] == [[], [], [rule]]
    assert broken(roster(cap + 1), **{rule: None}) == []


def test_a_stationary_figure_cannot_escape_the_caps_by_having_no_side():
    assert judged(player(side="special", kind="stationary")) == ("fail", ["side"])


@pytest.mark.parametrize("jersey", ["white", "Light Grey", "light-gray", "YELLOW"])
def test_the_defense_wears_light_and_the_offense_does_not(jersey):
    assert judged(player(side="defense", jersey=jersey)) == ("pass", [])
    assert judged(player(side="offense", jersey=jersey)) == ("fail", ["jersey"])


def test_a_color_that_is_not_listed_as_light_is_dark():
    assert judged(player(side="defense", jersey="cream")) == ("fail", ["jersey"])
    assert judged(player(side="defense", jersey="cream"), light_colours=("Cream",)) == ("pass", [])
    assert judged(player(side="defense", jersey="cream"), uniforms=False) == ("pass", [])


def test_a_side_wears_one_uniform_and_its_stationary_figures_match():
    assert broken([player(1), player(2, jersey="NAVY")]) == []
    assert broken([player(1), player(2, kind="stationary", jersey="red")]) == ["uniforms"]
    assert broken([player(1), player(2, jersey="red")], uniforms=False) == []


def test_passers_kickers_and_special_teams_wear_what_they_like():
    mixed = [player(2, kind="passer", jersey="white"), player(3, "special", jersey="red")]
    assert check_roster([player(1), *mixed, player(4, "special", jersey="white")], Limits()).passed


@pytest.mark.parametrize("gap", [{"weight_g": None}, {"weight_g": "0"}, {"overhang_mm": None}, {"jersey": ""}])
def test_what_no_one_measured_is_incomplete_and_never_a_pass(gap):
    assert judged(player(**gap)) == ("incomplete", [])
    assert not check_roster([player(**gap)], Limits()).passed


def test_a_limit_that_is_turned_off_needs_no_measurement():
    assert judged(player(weight_g=None), weight_g=None) == ("pass", [])


def test_a_number_used_twice_on_one_side_is_only_a_warning():
    check = check_roster([*regulars(22), player(1), player(1, "defense"), player("0"), player("00")], Limits())
    assert check.passed
    assert check.warnings == ("#1 is used twice on offense.",)


def test_a_side_with_fewer_than_eleven_is_only_a_warning():
    check = check_roster(regulars(21), Limits())
    assert check.passed
    assert check.warnings == ("The defense has 10 of the 11 players that a side needs.",)
    assert check_roster(regulars(21), Limits(players_a_side=None)).warnings == ()


def test_an_empty_roster_does_not_pass():
    assert not check_roster([], Limits()).passed


def test_jerseys_that_are_written_down_as_dark_and_light_are_just_that():
    right = [player(1, jersey="Dark"), player(2, "defense", jersey="Light")]
    assert check_roster(right, Limits()).failures == []
    assert check_roster([player(1, jersey="Light")], Limits()).failures == [
        "#1 wears Light, which counts as light: the offense wears dark."
    ]
