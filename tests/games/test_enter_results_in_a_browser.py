from playwright.sync_api import expect

from games.rules.scores import Score
from games.services.reports import report_score
from games.services.schedule import reread
from tests.browser.screens import PHONE, faults_of


def test_enter_saves_only_the_rows_and_confirm_saves_them_too(club, device):
    pending = report_score(by=club.coach("Akron"), game=club.game(), score=Score(21, 14))
    games = [club.game("Canton", "Dayton"), club.game("Dayton", "Canton")]
    page = device(club.committee, PHONE)
    page.goto(club.url("enter-results", pending.gameday_id))
    assert faults_of(page) == []

    def type_row(game):
        page.fill(f"[name=game{game.pk}-away_score]", "0")
        page.fill(f"[name=game{game.pk}-home_score]", "7")

    type_row(games[0])
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Saved 1 game.")
    type_row(games[1])
    page.get_by_role("button", name="Confirm it").dblclick()
    expect(page.get_by_role("status")).to_have_text("Saved 1 game. Confirmed 1 report.")
    assert [reread(game).score for game in (pending, *games)] == [Score(21, 14), Score(7, 0), Score(7, 0)]
