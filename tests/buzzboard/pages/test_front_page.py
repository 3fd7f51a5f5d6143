import datetime

from games.rules.scores import Outcome
from league.selectors.access import server_access
from league.services.announcements import post_announcement
from league.services.leagues import create_league
from tests.factories import api_for, client_for
from tests.standings.championship.cups import make_cup

DAY = datetime.timedelta(days=1)


def front(club):
    return client_for(None).get(club.league.url("league"))


def test_the_front_page_has_the_next_gameday_the_latest_results_and_the_top_of_the_standings(club):
    today = club.league.today()
    club.season.gamedays.create(date=today + DAY, name="Called Off", is_cancelled=True)
    club.season.gamedays.create(date=today + 2 * DAY, name="Derby Day", venue="Elks Lodge")
    played = [club.play("Canton", 7 * week, "Dayton", 3, on=today - week * DAY) for week in range(1, 9)]
    club.play("Akron", None, "Bexley", None, Outcome.VOID, on=today - DAY)
    club.game(on=today - DAY)
    page = front(club)
    assert "Derby Day" in page.text
    assert "Elks Lodge" in page.text
    assert "Called Off" not in page.text
    assert list(page.context["results"]) == played[:6]
    assert 'property="og:description" content="Canton in first place' in page.text


def test_the_front_page_crowns_the_champion(db):
    cup = make_cup(("Akron", "Bexley"))
    cup.close(2)
    assert "2 teams qualified" in front(cup).text
    cup.win("BA")
    assert "Bexley won the 2023 championship" in front(cup).text


def test_a_league_with_no_season_has_a_front_page(db):
    league = create_league(founder=None, name="Brand New")
    post_announcement(by=server_access(league), title="We start in the spring")
    page = client_for(None).get(league.url("league")).text
    assert "We start in the spring" in page
    assert "The first season has not started yet" in page


def test_the_front_page_takes_no_more_queries_as_the_league_grows(club, queries):
    club.play("Akron", 7, "Bexley", 0)
    post_announcement(by=club.committee, title="First")
    before = queries(client_for(None), club.league.url("league"))
    for name in ("Elyria", "Findlay", "Galion"):
        club.enter(name)
        club.play(name, 7, "Akron", 0)
        post_announcement(by=club.committee, title=name)
    assert queries(client_for(None), club.league.url("league")) == before


def test_pinned_announcements_come_first_and_old_ones_leave_the_front_page(club):
    today = club.league.today()
    for title, details in {
        "Pinned": {"is_pinned": True},
        "Crowded out": {},
        "Last day": {"shown_until": today},
        "Newest": {},
        "Expired": {"shown_until": today - DAY},
    }.items():
        post_announcement(by=club.committee, title=title, **details)
    assert [each.title for each in front(club).context["announcements"]] == ["Pinned", "Newest", "Last day"]
    assert "Expired" in client_for(None).get(club.league.url("announcements")).text


def test_an_announcement_stays_text_but_its_addresses_become_links(club):
    post_announcement(by=club.committee, title="<i>Hi</i>", body="<script>x</script>\nSee https://example.com/map")
    page = front(club).text
    assert "&lt;i&gt;Hi&lt;/i&gt;" in page
    assert '&lt;script&gt;x&lt;/script&gt;<br>See <a href="https://example.com/map"' in page


def test_the_committee_posts_changes_and_removes_an_announcement(club):
    client, url = client_for(club.committee), club.league.url
    for _ in range(2):
        client.post(url("post-announcement"), {"title": "Doors at 8", "csrfmiddlewaretoken": "one form"})
    announcement = club.league.announcements.get()
    client.post(url("edit-announcement", announcement.pk), {"title": "Doors at 9"})
    assert club.league.audit_entries.first().changes == {"headline": ["Doors at 8", "Doors at 9"]}
    assert "will be removed" in client.post(url("remove-announcement", announcement.pk)).text
    client.post(url("remove-announcement", announcement.pk), {"consent": "true"})
    assert club.audit()[-3:] == ["announcement.posted", "announcement.edited", "announcement.removed"]
    assert not club.league.announcements.exists()


def test_announcements_are_in_the_api(club):
    api, url = api_for(club.committee), club.league.url
    assert api.post(url("api-announcements"), {"title": "x" * 121}).status_code == 400
    posted = api.post(url("api-announcements"), {"title": "Doors at 8"})
    assert posted.status_code == 201
    one = url("api-announcement", posted.json()["id"])
    assert api.patch(one, {"is_pinned": True}).json() == posted.json() | {"is_pinned": True}
    assert [each["title"] for each in api_for(None).get(url("api-announcements")).json()["results"]] == ["Doors at 8"]
    assert api.delete(f"{one}?consent=true").status_code == 204
    assert api.get(one).status_code == 404
