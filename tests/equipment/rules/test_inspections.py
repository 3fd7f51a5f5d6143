from dataclasses import replace
from decimal import Decimal
from uuid import uuid4

from hypothesis import given, settings
from hypothesis import strategies as st

from equipment.rules.entries import Action, Figure, RecordedEntry
from equipment.rules.inspections import judge_team
from equipment.rules.limits import Limits
from tests.equipment.rules.players import extras, player, regulars


def figures(players):
    return [Figure(index, 1, details) for index, details in enumerate(players, 1)]


def entry(action, *about, check="", value=None, note=""):
    return RecordedEntry(str(uuid4()), Action(action), about, check, value and Decimal(value), note)


def weigh(figure, grams):
    return entry("measure", figure, check="weight_g", value=grams)


def checked(*roster):
    return [*(weigh(figure, "3.9") for figure in roster), entry("gauge", *roster), entry("eye", *roster)]


def changed(figure, **details):
    return Figure(figure.id, figure.version + 1, replace(figure.details, **details))


def judge(roster, entries):
    return judge_team(roster, entries, Limits())


def statuses(roster, entries):
    result = judge(roster, entries)
    return result.status, [each.status for each in result.figures]


A, B = PAIR = figures([player(34), player(52, "defense")])


def test_not_presented_in_progress_failed_and_passed_are_distinct():
    assert statuses(PAIR, []) == ("not-presented", ["not-checked", "not-checked"])
    assert statuses(PAIR, [weigh(A, "4.00")]) == ("in-progress", ["in-progress", "not-checked"])
    assert statuses(PAIR, [weigh(A, "4.01")]) == ("failed", ["failed", "not-checked"])
    assert statuses(PAIR, checked(A, B)) == ("passed", ["passed", "passed"])


def test_neither_the_gauge_nor_the_coachs_own_measurement_replaces_weighing():
    assert statuses([A], [entry("gauge", A), entry("eye", A)]) == ("in-progress", ["in-progress"])


def test_the_record_says_whether_a_dimension_was_measured_or_gauged():
    result = judge([A], [entry("measure", A, check="height_mm", value="38.5"), entry("gauge", A)]).figures[0]
    methods = {finding.check: finding.method for finding in result.findings}
    assert (methods["height_mm"], methods["span_mm"], methods["paint"]) == ("measured", "gauge", "not-checked")


def test_checking_a_figure_off_does_not_clear_a_failed_measurement_or_a_fault():
    faults = [entry("measure", A, check="height_mm", value="39.5"), entry("fault", B, check="paint")]
    assert statuses(PAIR, faults + checked(A, B)) == ("failed", ["failed", "failed"])


def test_a_fixed_figure_passes_and_is_counted_once():
    result = judge(PAIR, [weigh(A, "4.06"), weigh(A, "4.02"), *checked(A, B)])
    assert (result.status, result.tally) == ("passed", "2 passed")


def test_inspecting_again_starts_the_figure_over():
    entries = [*checked(A), entry("fault", A, check="paint"), entry("again", A)]
    assert statuses([A], entries) == ("in-progress", ["not-checked"])
    assert statuses([A], entries + checked(A)) == ("passed", ["passed"])


def test_a_team_passes_without_a_benched_figure_but_not_without_any():
    entries = [*checked(B), weigh(A, "4.06"), entry("bench", A)]
    assert statuses(PAIR, entries) == ("passed", ["benched", "passed"])
    assert statuses(PAIR, [*entries, entry("unbench", A)]) == ("failed", ["failed", "passed"])
    assert judge(PAIR, [*entries, entry("bench", B)]).status == "in-progress"


def test_a_waiver_covers_the_failure_that_the_committee_saw_and_no_other():
    waived = [*checked(A), weigh(A, "4.02"), entry("waive", A, check="weight_g", note="Scale drifts")]
    assert statuses([A], waived) == ("passed", ["waived"])
    assert statuses([A], [*waived, weigh(A, "4.5")]) == ("failed", ["failed"])
    assert statuses([A], [*waived, entry("fault", A, check="metal")]) == ("failed", ["failed"])
    assert statuses([A], waived[-2:]) == ("in-progress", ["in-progress"])


def test_changing_a_passed_figure_ends_its_pass_and_says_what_changed():
    roster = [changed(A, base_notes="new prongs"), B]
    assert statuses(roster, checked(A, B)) == ("in-progress", ["changed", "passed"])
    assert judge(roster, checked(A, B)).changes == ("#34: base notes from blank to “new prongs”.",)
    assert judge(roster, checked(A, B) + checked(roster[0])).changes == ()


def test_changing_a_figure_back_does_not_bring_its_pass_back():
    assert judge([changed(changed(A))], checked(A)).changes == ("#34: changed, then changed back.",)


def test_a_figure_added_after_the_pass_has_to_be_inspected_and_one_removed_is_noted():
    assert statuses(PAIR, checked(A)) == ("in-progress", ["passed", "not-checked"])
    result = judge([A], checked(A, B))
    assert (result.status, result.changes) == ("passed", ("#52 (defense) was taken off the roster.",))


def test_a_spot_check_passes_a_team_without_calling_its_figures_passed():
    entries = [*checked(A), entry("spot-check", A, B)]
    assert statuses(PAIR, entries) == ("passed", ["passed", "spot-check"])
    assert judge(PAIR, entries).label == "Passed on a spot check"
    assert judge(PAIR, entries + checked(B)).label == "Passed"
    assert statuses([A, changed(B, maker="Tudor")], entries) == ("in-progress", ["passed", "changed"])
    assert judge(PAIR, [*entries, weigh(B, "4.2")]).status == "failed"


def test_a_spot_check_needs_no_roster():
    assert judge([], [entry("spot-check")]).label == "Passed on a spot check"


def test_sixty_regulars_pass_inspection_and_a_sixty_first_has_to_be_benched_or_waived():
    *legal, extra, another = figures([*regulars(60), *extras(), player(61), player(63)])
    assert judge(legal, checked(*legal)).status == "passed"
    roster, entries = [*legal, extra], checked(*legal, extra)
    assert judge(roster, entries).failures == ["Regular figures: 61, 1 over the cap of 60."]
    assert judge(roster, [*entries, entry("bench", extra)]).status == "passed"
    entries.append(entry("waive", *roster, check="size", note="A memorial figure"))
    assert judge(roster, entries).status == "passed"
    assert judge([*roster, another], entries + checked(another)).status == "failed"


def test_the_inspector_can_rule_that_a_color_is_light():
    roster = figures([player(side="defense", jersey="Cream")])
    assert judge(roster, checked(*roster)).status == "failed"
    assert judge(roster, [*checked(*roster), entry("shade", check="cream", note="light")]).status == "passed"


def test_an_undone_entry_does_not_count():
    typo = weigh(A, "4.9")
    assert statuses([A], [*checked(A), typo, entry("undo", check=typo.key)]) == ("passed", ["passed"])
    assert judge([A], [typo, entry("undo", check=typo.key)]).status == "not-presented"


def test_a_figure_is_remembered_without_loss():
    figure = Figure(7, 3, player("00", "defense", "stationary", name="Zoë", strip_mm="0"))
    assert Figure.from_json(figure.as_json()) == figure


STEPS = ["3.9", "4.1", "gauge", "eye", "again", "bench", "unbench", "waive", "spot-check"]


@settings(derandomize=True, max_examples=150)
@given(st.lists(st.sampled_from(STEPS), max_size=12))
def test_a_figure_passes_only_with_a_legal_last_weight_the_gauge_and_a_look(steps):
    entries = [weigh(A, step) if step[0].isdigit() else entry(step, A, check="weight_g") for step in steps]
    latest = steps[len(steps) - steps[::-1].index("again") :] if "again" in steps else steps
    weights = [step for step in latest if step[0].isdigit()]
    benched = [step for step in latest if step.endswith("bench")][-1:] == ["bench"]
    deserved = weights[-1:] == ["3.9"] and {"gauge", "eye"} <= set(latest) and not benched
    assert (judge([A], entries).figures[0].status == "passed") == deserved
