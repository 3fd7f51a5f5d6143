import datetime

import icalendar
import pytest
from django.core.exceptions import PermissionDenied

from games.pairing.selectors.todo import coach_todo, committee_todo
from games.pairing.services.canceling import cancel_gameday
from games.pairing.services.make_ups import arrange_make_up
from league.rules.refusals import Conflict, NeedsConsent, Refusal
from league.services.attendance import admit_walk_in, check_in, give_answer
from league.services.calendar import add_gameday, edit_gameday, remove_gameday
from league.services.coaches import add_coach
from league.services.leagues import edit_league, finish_season
from tests.factories import api_for, client_for, consenting

A_WEEK = datetime.timedelta(weeks=1)
TEN = datetime.time(10)


def add(club, date=None, **details):
    return add_gameday(by=club.committee, season=club.season, date=date or club.league.today() + A_WEEK, **details)


def events(url):
    response = client_for(None).get(url)
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    return icalendar.Calendar.from_ical(response.content).walk("VEVENT")


def utc(*parts):
    return datetime.datetime(*parts, tzinfo=datetime.UTC)


def test_ten_oclock_is_ten_oclock_on_both_sides_of_daylight_saving_time(club):
    add(club, datetime.date(2023, 11, 4), starts_at=TEN)
    add(club, datetime.date(2023, 11, 5), starts_at=TEN, ends_at=datetime.time(15))
    add(club, datetime.date(2024, 3, 9), starts_at=datetime.time(20), ends_at=datetime.time(4))
    add(club, datetime.date(2024, 3, 10))
    assert [(event.start, event.end) for event in events(club.league.url("calendar-feed"))] == [
        (utc(2023, 11, 4, 14), utc(2023, 11, 4, 20)),
        (utc(2023, 11, 5, 15), utc(2023, 11, 5, 20)),
        (utc(2024, 3, 10, 1), utc(2024, 3, 10, 8)),
        (datetime.date(2024, 3, 10), datetime.date(2024, 3, 11)),
    ]


def test_a_moved_or_canceled_gameday_is_the_same_event_with_a_higher_sequence(club):
    gameday, url = add(club), club.league.url("calendar-feed")
    (first,) = events(url)
    edit_gameday(by=club.committee, gameday=gameday, date=gameday.date + A_WEEK, venue="The Grange")
    (moved,) = events(url)
    cancel_gameday(by=club.committee, gameday=gameday)
    (canceled,) = events(url)
    assert first["UID"] == moved["UID"] == canceled["UID"]
    assert first["SEQUENCE"] < moved["SEQUENCE"] < canceled["SEQUENCE"]
    assert (moved.start, moved["LOCATION"], moved["STATUS"]) == (first.start + A_WEEK, "The Grange", "CONFIRMED")
    assert canceled["STATUS"] == "CANCELLED"


def test_a_name_cannot_break_out_of_its_event(club):
    add(club, name="A; B, <C>\r\nEND:VEVENT\x07", notes="one\r\nBEGIN:VEVENT")
    (event,) = events(club.league.url("calendar-feed"))
    assert event["SUMMARY"] == "Ohio League: A; B, <C>\nEND:VEVENT"


def test_a_teams_feed_has_its_own_games_and_nobody_elses_make_up_day(club):
    gameday = add(club)
    club.game("Akron", "Bexley", on=gameday, round_number=1)
    teams = {"home": club.team("Canton"), "away": club.team("Dayton")}
    arrange_make_up(by=club.committee, season=club.season, date=gameday.date + A_WEEK, **teams)
    (akron,) = events(club.url("team-calendar-feed", "akron"))
    assert akron["DESCRIPTION"].startswith("Round 1: Bexley at Akron\nhttp")
    assert len(events(club.url("team-calendar-feed", "canton"))) == 2


def test_a_coach_answers_for_their_own_team_and_cannot_check_it_in(club):
    gameday, coach = add(club), club.coach("Akron")
    assert [line.verb for line in coach_todo(club.team("Akron"))] == ["Answer"]
    page = client_for(coach).post(club.url("answer-gameday", gameday.pk, "akron"), {"answer": "yes"}, follow=True)
    assert "1 coming" in page.text
    assert coach_todo(club.team("Akron")) == []
    with pytest.raises(PermissionDenied):
        give_answer(by=coach, gameday=gameday, team=club.team("Bexley"), answer="no")
    refused = api_for(coach).patch(club.url("api-team-attendance", gameday.pk, "akron"), {"answer": "no", "is_here": 1})
    assert refused.status_code == 403
    assert list(gameday.attendances.values_list("answer", "is_here")) == [("yes", False)]


def test_only_members_see_who_is_coming(club):
    gameday = add(club)
    give_answer(by=club.committee, gameday=gameday, team=club.team("Bexley"), answer="no")
    assert "Bexley" in client_for(club.coach("Akron")).get(club.url("gameday", gameday.pk)).text
    assert "Bexley" not in client_for(None).get(club.url("gameday", gameday.pk)).text


def test_a_past_gameday_takes_no_answers(club):
    gameday = add(club, club.league.today() - A_WEEK)
    with pytest.raises(Conflict, match="not taking answers"):
        give_answer(by=club.committee, gameday=gameday, team=club.team("Akron"), answer="yes")


def test_moving_a_gameday_tells_the_coaches_and_asks_them_again(club, mailoutbox, django_capture_on_commit_callbacks):
    gameday, coach = add(club, datetime.date(2099, 1, 3), starts_at=datetime.time(9, 5)), club.coach("Akron")
    coach.user.email = "akron@example.com"
    coach.user.save()
    give_answer(by=coach, gameday=gameday, team=club.team("Akron"), answer="yes")
    with pytest.raises(NeedsConsent, match="will be cleared"):
        edit_gameday(by=club.committee, gameday=gameday, date=datetime.date(2099, 1, 10))
    with django_capture_on_commit_callbacks(execute=True):
        edit_gameday(by=consenting(club.committee), gameday=gameday, date=datetime.date(2099, 1, 10))
    assert not gameday.attendances.exists()
    assert mailoutbox[0].body.startswith("It is now on Saturday, January 10 from 9:05 a.m.\n")


def test_a_second_gameday_on_one_date_is_asked_about_and_an_end_needs_a_start(club):
    add(club)
    with pytest.raises(NeedsConsent, match="second entry"):
        add(club)
    with pytest.raises(Refusal, match="Enter a start time"):
        add(club, club.league.today(), ends_at=TEN)


def test_only_a_gameday_with_no_games_can_be_removed(club):
    by, gameday = consenting(club.committee), add(club)
    game = club.game(on=gameday)
    with pytest.raises(Conflict, match="Cancel it instead"):
        remove_gameday(by=by, gameday=gameday)
    game.delete()
    remove_gameday(by=by, gameday=gameday)
    assert [line.verb for line in committee_todo(club.season)] == ["Add one"]


def test_the_form_for_a_new_gameday_remembers_the_hall_and_keeps_what_was_typed(club):
    add(club, venue="The Grange", starts_at=TEN)
    browser, url = client_for(club.committee), club.url("add-gameday")
    assert 'value="The Grange"' in browser.get(url).text
    typed = {"date": "2031-05-03", "kind": "regular", "venue": "The Armory", "planned_rounds": 21}
    assert 'value="The Armory"' in browser.post(url, typed).text
    assert "May 3, 2031 is on the calendar" in browser.post(url, {**typed, "planned_rounds": 4}, follow=True).text


def test_the_api_adds_moves_filters_and_removes_gamedays(club):
    api = api_for(club.committee)
    made = api.post(club.url("api-gamedays"), {"date": "2031-05-03", "starts_at": "09:30"}).json()
    url = club.url("api-gameday", made["id"])
    assert api.patch(url, {"date": "2031-06-07"}).json() == {**made, "date": "2031-06-07"}
    assert api.patch(url, {"date": "0031-06-07"}).status_code == 400
    assert [
        api.get(club.url("api-gamedays"), {bound: "2031-06-01"}).json()["count"] for bound in ("since", "until")
    ] == [1, 0]
    assert api.delete(f"{url}?consent=true").status_code == 204


def test_a_walk_in_is_a_late_entry_or_a_guest_and_is_checked_in(club):
    gameday = add(club)
    old_hand = add_coach(by=club.committee, name="Old Hand")
    form = {"is_guest": "entry", "coach": old_hand.pk, "name": "Zanesville"}
    client_for(club.committee).post(club.url("walk-in", gameday.pk), form)
    admit_walk_in(by=club.committee, gameday=gameday, coach="Passer By", is_guest=True)
    assert set(gameday.attendances.values_list("team__name", "team__is_guest", "is_here")) == {
        ("Zanesville", False, True),
        ("Passer By", True, True),
    }


def test_a_walk_in_who_is_refused_leaves_no_coach_behind(club):
    with pytest.raises(Refusal, match="already a team called Akron"):
        admit_walk_in(by=club.committee, gameday=add(club), coach="New", team_name="akron", is_guest=True)
    assert club.league.coaches.count() == 4


def test_checking_in_twice_is_one_check_in(club):
    gameday = add(club)
    for _ in range(2):
        check_in(by=club.committee, gameday=gameday, teams=[club.team("Akron")])
    assert club.audit().count("attendance.checked-in") == 1


@pytest.mark.parametrize(
    ("starts", "ends", "is_saved"),
    [("10:00", "04:00", False), ("10:00", "10:00", False), ("22:00", "16:00", False), ("19:00", "00:30", True)],
)
def test_an_end_before_the_start_is_refused_unless_it_is_an_evening_that_runs_late(club, starts, ends, is_saved):
    typed = {"date": "2031-05-03", "kind": "regular", "planned_rounds": 3, "starts_at": starts, "ends_at": ends}
    page = client_for(club.committee).post(club.url("add-gameday"), typed, follow=True)
    assert (club.season.gamedays.exists(), "Check a.m. and p.m." not in page.text) == (is_saved, is_saved)


def test_a_new_time_zone_raises_the_sequence_of_the_events_that_it_moves_even_in_a_finished_season(club):
    add(club, starts_at=TEN)
    finish_season(by=club.commissioner, season=club.season)
    urls = club.league.url("calendar-feed"), club.url("team-calendar-feed", "akron")
    before = [events(url)[0] for url in urls]
    for about in ("", "Only the text changes this time."):
        edit_league(by=club.commissioner, name=club.league.name, time_zone="America/Chicago", about=about)
    for old, url in zip(before, urls, strict=True):
        (new,) = events(url)
        assert (new.start - old.start, new["SEQUENCE"] - old["SEQUENCE"]) == (datetime.timedelta(hours=1), 1)


def test_a_feed_with_no_events_still_has_the_one_component_that_the_format_requires(club):
    for url in (club.league.url("calendar-feed"), club.url("team-calendar-feed", "akron")):
        (zone,) = icalendar.Calendar.from_ical(client_for(None).get(url).content).subcomponents
        assert zone.to_ical().decode().split() == [
            "BEGIN:VTIMEZONE",
            "TZID:UTC",
            "BEGIN:STANDARD",
            "DTSTART:19700101T000000",
            "TZOFFSETFROM:+0000",
            "TZOFFSETTO:+0000",
            "END:STANDARD",
            "END:VTIMEZONE",
        ]


def test_a_gameday_whose_move_is_only_asked_about_keeps_its_old_date_in_memory_too(club):
    gameday = add(club)
    date = gameday.date
    give_answer(by=club.committee, gameday=gameday, team=club.team("Akron"), answer="yes")
    with pytest.raises(NeedsConsent):
        edit_gameday(by=club.committee, gameday=gameday, date=date + A_WEEK)
    assert (gameday.date, gameday.sequence) == (date, 0)
