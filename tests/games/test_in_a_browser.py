"""A score that does not get through stays on the screen."""

from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from games.rules.scores import Score
from league.services.links import sign_in_link
from tests.browser.screens import PHONE
from tests.browser.steps import type_score


def test_a_score_whose_answer_is_lost_stays_on_screen_and_is_stored_once(club, device):
    game = club.game()
    phone = device(club.coach("Akron"), PHONE)
    phone.goto(club.url("report-score", game.pk), wait_until="networkidle")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone.route("**/report/", lose_the_answer, times=1)
    type_score(phone, 21, 14)
    expect(phone.get_by_role("alert")).to_contain_text("safe to send it again")
    phone.get_by_role("button", name="Send the score").tap()
    expect(phone.get_by_text("It counts once your opponent confirms it").first).to_be_visible()
    assert [report.score for report in game.reports.all()] == [Score(21, 14)]


def test_a_score_outlasts_a_sign_in_that_has_ended_and_a_refusal_still_shows_on_the_form(club, device):
    game, coach = club.game(), club.coach("Akron")
    phone = device(coach, PHONE)
    phone.goto(club.url("report-score", game.pk), wait_until="networkidle")
    Session.objects.all().delete()
    type_score(phone, 21, 1)
    expect(phone.get_by_role("alert")).to_contain_text("signed out")

    other_tab = phone.context.new_page()
    other_tab.goto(sign_in_link(coach.user), wait_until="networkidle")
    other_tab.get_by_role("button", name="Sign me in").dblclick()
    expect(other_tab.get_by_text("You are signed in as Coach Akron.")).to_be_visible()
    phone.get_by_role("button", name="Send the score").tap()
    expect(phone.get_by_text("A team cannot finish with 1 point")).to_be_visible()
