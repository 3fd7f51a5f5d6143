import datetime
from decimal import Decimal

import pytest

from league.models.dues import Arrangement, DuesSettings, Payment
from league.rules.refusals import NeedsConsent, Refusal
from league.selectors.dues import DuesTotals, account_of, accounts, totals
from league.services.dues import arrange, record_payment, remove_payment
from tests.factories import api_for, client_for


def pay(club, team, amount):
    return record_payment(by=club.committee, team=club.team(team), amount=Decimal(amount))


def test_part_payments_waivers_and_plans_add_up(club):
    club.enter("Visitors", is_guest=True)
    for team, amount in (("Akron", "20.10"), ("Akron", "29.90"), ("Bexley", "12.50"), ("Canton", "10")):
        pay(club, team, amount)
    arrange(by=club.committee, team=club.team("Canton"), kind=Arrangement.Kind.WAIVER, reason="Lends the hall")
    arrange(by=club.committee, team=club.team("Dayton"), kind=Arrangement.Kind.PLAN, reason="Ten a month")
    listed = accounts(club.season)
    assert [account.summary for account in listed] == ["Paid", "$37.50 overdue", "Waived", "$50 on a plan"]
    assert totals(listed) == DuesTotals(paid=Decimal("72.50"), owed=Decimal("87.50"), waived=Decimal(40))


def test_dues_are_not_overdue_until_the_day_after_they_are_due(club):
    for days, status in ((0, "due"), (1, "overdue")):
        club.set(DuesSettings, due_on=club.league.today() - datetime.timedelta(days=days))
        assert account_of(club.team("Akron")).status == status


def test_paying_more_than_is_owed_is_asked_about(club):
    with pytest.raises(NeedsConsent, match=r"owes \$50, and this is \$500"):
        pay(club, "Akron", 500)


def test_a_double_tap_records_one_payment(club):
    client, form = client_for(club.committee), {"amount": "20", "paid_on": "2023-09-01", "csrfmiddlewaretoken": "one"}
    for _ in range(2):
        client.post(club.url("record-payment", "akron"), form)
    assert Payment.objects.count() == 1


def test_a_payment_made_by_mistake_is_removed_with_a_trace(club):
    remove_payment(by=club.committee, payment=pay(club, "Akron", 50))
    assert account_of(club.team("Akron")).owed == 50
    assert club.audit()[-2:] == ["dues.paid", "dues.payment-removed"]


def test_an_arrangement_needs_a_reason(club):
    with pytest.raises(Refusal, match="Give a reason"):
        arrange(by=club.committee, team=club.team("Akron"), kind=Arrangement.Kind.WAIVER, reason=" ")


def test_a_coach_sees_what_they_owe_and_how_to_pay(club):
    form = {"amount": "40", "currency": "£", "how_to_pay": "Cash at the door"}
    client_for(club.committee).post(club.url("dues-settings"), form)
    home = client_for(club.coach("Akron")).get(club.url("season")).text
    assert "£40 overdue" in home
    assert "Cash at the door" in home


def test_dues_go_through_the_api(club):
    api = api_for(club.committee)
    assert api.post(club.url("api-payments", "akron"), {"amount": "30"}).json()["owed"] == "20.00"
    assert (
        api.put(club.url("api-arrangement", "akron"), {"kind": "waiver", "reason": "Hardship"}).json()["owed"] == "0.00"
    )
    assert [row["status"] for row in api.get(club.url("api-dues")).json()["results"]] == ["waived", *["overdue"] * 3]
