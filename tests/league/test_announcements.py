import datetime

from league.services.announcements import post_announcement
from tests.factories import client_for


def post(club, **typed):
    url = club.league.url("post-announcement")
    return client_for(club.committee).post(url, {"title": "Snow day", **typed}, follow=True).text


def test_an_announcement_past_its_last_day_is_not_said_to_be_on_the_front_page(club):
    today = club.league.today()
    assert "The announcement is posted." in post(club, shown_until=today)
    page = post(club, shown_until=today - datetime.timedelta(days=1))
    assert "not on the front page. Its last day has passed." in page
    assert page.count("Not on the front page: its last day was") == 1


def test_an_announcement_that_pinned_ones_keep_off_the_front_page_says_so(club):
    for title in "ABC":
        post_announcement(by=club.committee, title=title, is_pinned=True)
    assert "not on the front page. Newer or pinned ones come first." in post(club)
