import re

import pytest
from playwright.sync_api import expect

from games.rules.scores import Score
from games.services.schedule import reread
from league.services.links import first_run_link
from tests.browser.screens import PHONE
from tests.browser.steps import add_teams, join, set_up_league, type_score


@pytest.mark.stories
def test_from_the_first_link_to_a_settled_dispute_and_the_public_standings(device):
    desk = device()
    set_up_league(desk, first_run_link())
    add_teams(desk, "Akron", "Bexley", "Canton", "Dayton")
    akron, bexley = join(desk, device(screen=PHONE), "Akron"), join(desk, device(screen=PHONE), "Bexley")

    desk.get_by_role("link", name="Home").click()
    desk.get_by_role("link", name="Enter results", exact=True).click()
    desk.get_by_role("button", name="Next").click()
    desk.get_by_label("Visitor", exact=True).first.focus()
    for keys in ("Day", "3", "Can", "10", "", "Bex", "", "Akr"):
        desk.keyboard.type(keys)
        desk.keyboard.press("Tab")
    desk.keyboard.press("Enter")
    expect(desk.get_by_text("Saved 2 games.")).to_be_visible()

    akron.reload()
    akron.get_by_role("link", name="Report the score").tap()
    type_score(akron, 21, 14)
    expect(akron.get_by_text("It counts once your opponent confirms it")).to_be_visible()

    bexley.reload()
    bexley.get_by_role("link", name="No, report another score").tap()
    type_score(bexley, 14, 21)
    expect(bexley.get_by_text("the committee will settle it")).to_be_visible()

    desk.get_by_role("link", name="Home").click()
    desk.get_by_role("link", name=re.compile("scores differ")).click()
    desk.get_by_role("listitem").filter(has_text="Bexley 14 at Akron 21").get_by_role("button").click()
    expect(desk.get_by_text("Recorded: Bexley 14 at Akron 21.")).to_be_visible()

    visitor = device(screen=PHONE)
    visitor.goto("/")
    visitor.get_by_role("link", name="Standings", exact=True).tap()
    visitor.locator("table summary").first.tap()
    expect(visitor.get_by_text(re.compile("Tied with Canton at 3 points.*21 to 10")).first).to_be_visible()


def test_a_score_sent_with_no_connection_stays_on_screen_and_goes_once_it_is_back(club, device):
    game = club.game()
    phone = device(club.coach("Akron"), PHONE)
    phone.goto(club.url("report-score", game.pk), wait_until="networkidle")
    phone.context.set_offline(True)
    type_score(phone, 21, 14)
    expect(phone.get_by_role("alert")).to_contain_text("Not sent")
    phone.context.set_offline(False)
    phone.get_by_role("button", name="Send the score").dblclick()
    expect(phone.get_by_text("It counts once your opponent confirms it")).to_be_visible()
    assert [report.score for report in reread(game).reports.all()] == [Score(21, 14)]
