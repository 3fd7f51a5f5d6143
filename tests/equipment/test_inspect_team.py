import datetime
import json
from decimal import Decimal
from uuid import uuid4

import pytest
from django.utils import timezone

from equipment.models.inspections import InspectionEntry
from equipment.models.settings import EquipmentSettings
from equipment.rules.limits import Limits
from equipment.selectors.exports import inspection_rows
from equipment.selectors.inspections import has_passed, summaries_of, teams_not_passed
from equipment.selectors.occasions import limits_of, occasion_of
from equipment.services.inspections import restart_inspection
from league.rules.refusals import Conflict, NeedsConsent, Refusal
from league.services.leagues import create_season, finish_season
from league.services.rosters import remove_player
from league.services.teams import add_team
from tests.equipment.inspecting import change, draft, enroll, pass_all, record, verdict, weigh
from tests.equipment.rules.players import player, regulars
from tests.factories import client_for, consenting


@pytest.fixture
def pair(club):
    return enroll(club, [player(34), player(52, "defense")])


@pytest.fixture
def inspector(club):
    return client_for(club.committee)


def queued(figure, reading, **more):
    return {
        "key": str(uuid4()),
        "action": "measure",
        "players": f"{figure.pk}:{figure.version}",
        "reading": reading,
        **more,
    }


def deliver(club, client, *entries):
    return client.post(club.url("inspection-sync", "akron"), {"entries": json.dumps(entries)}).json()


def test_a_weigh_in_passes_a_team_and_leaves_the_standings_alone(club, pair):
    revision = club.revision
    pass_all(club, pair)
    assert has_passed(club.team("Akron"), None)
    assert list(teams_not_passed(club.season, None).values()) == ["not-presented"] * 3
    assert club.revision == revision


def test_a_list_of_teams_never_shows_a_verdict_from_before_a_roster_change(club, pair):
    def listed():
        team = club.team("Akron")
        summary = summaries_of([team], occasion_of(club.season))[team.pk]
        assert summary == verdict(club).summary
        return summary.status

    pass_all(club, pair)
    assert listed() == "passed"
    remove_player(by=consenting(club.committee), player=pair[0])
    assert listed() == "passed"
    (added,) = enroll(club, [pair[0].details])
    assert listed() == "in-progress"
    pass_all(club, [added])
    assert listed() == "passed"
    change(club, added, jersey="white")
    assert listed() == "failed"


def test_an_entry_that_is_sent_twice_is_stored_once(club, pair, inspector):
    entry = queued(pair[0], "4,06 g")
    answers = [deliver(club, inspector, entry)["receipts"] for _ in range(2)]
    assert answers[0] == answers[1]
    assert answers[0][0]["text"] == "#34 weighs 4.06 g: 0.06 g over the 4.00 g limit."
    assert InspectionEntry.objects.count() == 1


def test_a_reading_that_waited_offline_does_not_replace_a_later_one(club, pair):
    record(club, weigh(pair[0], "3.97"))
    record(club, weigh(pair[0], "4.06", made_at=timezone.now() - datetime.timedelta(minutes=5)))
    assert verdict(club).figures[0].weight == Decimal("3.97")


def test_a_reading_made_after_the_clock_was_set_back_still_counts_as_the_latest(club, pair):
    record(club, weigh(pair[0], "3.97"))
    InspectionEntry.objects.update(made_at=timezone.now() + datetime.timedelta(hours=1))
    record(club, weigh(pair[0], "4.06", made_at=timezone.now()))
    assert verdict(club).figures[0].weight == Decimal("4.06")


def test_a_device_whose_clock_is_ahead_does_not_outrank_later_readings(club, pair):
    record(club, weigh(pair[0], "4.06", made_at=timezone.now() + datetime.timedelta(days=1)))
    record(club, weigh(pair[0], "3.97"))
    assert verdict(club).figures[0].weight == Decimal("3.97")


def test_a_refused_entry_says_why_and_holds_up_no_other(club, pair, inspector):
    change(club, pair[0], base_notes="new base")
    entries = [queued(pair[0], "3.9"), queued(pair[1], "398"), queued(pair[1], "1", action="x"), queued(pair[1], "3.9")]
    receipts = {receipt["key"]: receipt for receipt in deliver(club, inspector, *entries)["receipts"]}
    stale, typo, garbled, good = (receipts[entry["key"]] for entry in entries)
    assert [each["saved"] for each in (stale, typo, garbled, good)] == [False, False, False, True]
    assert "changed on the roster" in stale["text"]
    assert "Did you mean 3.98 g?" in typo["text"]


@pytest.mark.parametrize("entries", ["", "{", "7", "[7]", '[{"note": "\\ud800"}]', json.dumps([{}] * 101)])
def test_a_queue_that_cannot_be_read_gets_a_sentence(club, inspector, entries):
    answer = inspector.post(club.url("inspection-sync", "akron"), {"entries": entries})
    assert (answer.status_code, list(answer.json())) == (400, ["detail"])


def test_a_station_is_sent_the_team_only_when_it_has_changed(club, pair, inspector):
    url = club.url("inspection-sync", "akron")
    stamp = inspector.get(url).json()["stamp"]
    assert "html" not in inspector.get(url, {"stamp": stamp}).json()
    change(club, pair[0], number="35")
    assert "#35" in inspector.get(url, {"stamp": stamp}).json()["html"]


def test_a_likely_typo_is_asked_about_and_a_weight_of_zero_is_never_taken(club, pair):
    with pytest.raises(NeedsConsent, match="looks like a typo"):
        record(club, weigh(pair[0], "398"))
    with pytest.raises(Refusal, match="cannot be 0"):
        record(club, weigh(pair[0], "0", confirmed=True))
    assert verdict(club).status == "not-presented"
    assert record(club, weigh(pair[0], "398", confirmed=True))[0].failed


def test_another_teams_figure_is_refused(club, pair):
    with pytest.raises(Conflict, match="not on this team"):
        record(club, weigh(pair[0], "3.9"), team="Bexley")


def test_all_the_rest_leaves_out_a_figure_that_changed_while_the_entry_waited(club, pair, inspector):
    change(club, pair[0], base_notes="new base")
    deliver(club, inspector, {"action": "gauge", "players": " ".join(f"{each.pk}:1" for each in pair)})
    assert [each.status for each in verdict(club).figures] == ["not-checked", "in-progress"]


def test_a_spot_check_that_waited_does_not_cover_a_figure_added_meanwhile(club, pair, inspector):
    record(club, weigh(pair[0], "3.9"))
    enroll(club, [player(99, "defense")])
    deliver(club, inspector, {"action": "spot-check", "players": " ".join(f"{each.pk}:1" for each in pair)})
    assert (verdict(club).status, verdict(club).changes) == ("in-progress", ("Added to the roster: #99.",))


def test_a_waiver_needs_a_failure_and_a_reason_and_is_audited(club, pair):
    pass_all(club, pair)
    with pytest.raises(Conflict, match="no such failure"):
        record(club, draft("waive", pair[0], note="Why not"))
    record(club, weigh(pair[0], "4.02"))
    with pytest.raises(Refusal, match="needs a reason"):
        record(club, draft("waive", pair[0]))
    record(club, draft("waive", pair[0], note="Repair glue"))
    assert verdict(club).tally == "1 passed, 1 waived"
    assert club.audit()[-3:] == ["inspection.measure", "inspection.waive", "inspection.passed"]
    assert club.league.audit_entries.get(action="inspection.waive").reason == "Repair glue"


def test_a_spot_check_passes_a_team_with_no_roster_but_never_a_failure(club, pair, inspector):
    inspector.post(club.url("inspection-entry", "bexley"), {"action": "spot-check"})
    assert verdict(club, "Bexley").label == "Passed on a spot check"
    record(club, weigh(pair[0], "4.2"))
    with pytest.raises(Conflict, match="cannot pass a failure"):
        record(club, draft("spot-check"))


def test_a_changed_limit_rewrites_no_history_until_the_committee_starts_over(club, pair, inspector):
    pass_all(club, pair)
    club.set(EquipmentSettings, weight_g=Decimal("3.2"))
    assert verdict(club).status == "passed"
    assert "limits have changed" in inspector.get(club.url("inspection", "akron")).text
    restart_inspection(by=consenting(club.committee), occasion=occasion_of(club.season), team=club.team("Akron"))
    assert record(club, weigh(pair[0], "3.9"))[0].text.endswith("over the 3.20 g limit.")
    assert "#52 weighs 3.90 g: within the limit" in inspector.get(club.url("inspection-record", "akron")).text


def test_a_pass_lasts_the_season_or_one_gameday_or_is_not_needed(club, pair):
    first, second = (club.season.gamedays.create(date=datetime.date(2023, 9, day)) for day in (9, 23))
    club.set(EquipmentSettings, frequency="gameday")
    pass_all(club, pair, gameday=first)
    assert [has_passed(club.team("Akron"), day) for day in (first, second)] == [True, False]
    club.set(EquipmentSettings, frequency="season")
    assert has_passed(club.team("Akron"), second)
    club.set(EquipmentSettings, frequency="never")
    assert teams_not_passed(club.season, second) == {}
    with pytest.raises(Conflict, match="Inspections are turned off"):
        record(club, draft("spot-check"))


def test_earlier_failures_and_waivers_show_at_next_seasons_inspection(club, pair, inspector):
    mistyped = weigh(pair[1], "4.9")
    record(club, weigh(pair[0], "4.02"), draft("waive", pair[0], note="Repair glue"), mistyped)
    record(club, draft("undo", check=str(mistyped.key)))
    coach = club.team("Akron").coach
    club.season = create_season(by=club.commissioner, name="2024")
    add_team(by=club.committee, season=club.season, name="Akron", coach=coach)
    page = inspector.get(club.url("inspection", "akron")).text
    assert "#34 weighs 4.02 g" in page
    assert "waived weight for #34: Repair glue" in page
    assert "4.90" not in page


def test_a_figure_is_inspected_in_full_with_plain_forms(club, inspector):
    (figure,) = enroll(club, [player(52, "defense", jersey="Cream")])
    url = club.url("inspection-figure", "akron", figure.pk)
    fields = {"seen": 1, "weight_g": "3.98g", "height_mm": "38,5", "fits_gauge": "on", "looked_over": "on"}
    assert "Count Cream as light" in inspector.post(url, fields, follow=True).text
    inspector.post(club.url("inspection-entry", "akron"), {"action": "shade", "check": "Cream", "note": "light"})
    assert verdict(club).status == "passed"
    assert "failed the check by eye" in inspector.post(url, {"seen": 1, "faults": "paint"}, follow=True).text
    assert [finding.check for finding in verdict(club).figures[0].failures] == ["paint"]


def test_a_coach_sees_their_own_verdicts_without_the_controls(club, pair):
    record(club, weigh(pair[0], "4.06"))
    page = client_for(club.coach("Akron")).get(club.url("inspection", "akron")).text
    assert "0.06 g over" in page
    assert "<form" not in page


def test_the_export_holds_every_attempt(club, pair):
    record(club, weigh(pair[0], "4.06"), weigh(pair[0], "3.97"), draft("gauge"))
    header, rows = inspection_rows(club.season)
    picked = [[row[header.index(key)] for key in ("number", "action", "reading", "outcome")] for row in rows]
    assert picked == [
        ["34", "measure", Decimal("4.06"), "failed"],
        ["34", "measure", Decimal("3.97"), ""],
        ["34", "gauge", None, ""],
        ["52", "gauge", None, ""],
    ]


def test_the_settings_start_as_the_handbook_and_an_empty_limit_is_off(club, inspector):
    assert limits_of(club.season) == Limits()
    url = club.url("equipment-settings")
    shown = {field.name: field.value() for field in inspector.get(url).context["form"]}
    assert shown["crossbar_in"] == "1 7/8"
    changed = {"weight_g": "3,2", "span_mm": "", "regulars": "", "skipped_checks": ["paint"]}
    assert inspector.post(url, shown | changed).status_code == 302
    club.season.refresh_from_db()
    assert limits_of(club.season) == Limits(
        weight_g=Decimal("3.2"), span_mm=None, regulars=None, skipped_checks=("paint",)
    )


@pytest.mark.parametrize("route", ["inspection", "inspection-sync", "inspection-record", "roster", "roster-check"])
def test_a_teams_pages_need_no_more_queries_for_more_figures(club, pair, inspector, queries, route):
    pass_all(club, pair)
    few = queries(inspector, club.url(route, "akron"))
    pass_all(club, enroll(club, regulars(12)))
    assert queries(inspector, club.url(route, "akron")) == few


def test_a_finished_season_offers_the_inspector_nothing_to_press(club, pair, inspector):
    record(club, weigh(pair[0], "4.2"))
    pages = [("inspection",), ("inspection-record",), ("inspection-figure", pair[0].pk)]

    def offering():
        return ['name="action"' in inspector.get(club.url(route, "akron", *rest)).text for route, *rest in pages]

    assert offering() == [True] * 3
    finish_season(by=consenting(club.commissioner), season=club.season)
    assert offering() == [False] * 3
