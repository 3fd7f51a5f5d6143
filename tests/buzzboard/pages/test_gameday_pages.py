import pytest
from django.core.cache import cache

from games.pairing.selectors.todo import committee_todo
from games.pairing.services.boards import take_board_out
from games.rules.scores import Score
from games.services.reports import report_score
from games.services.results import record_result
from league.services.teams import edit_team
from tests.factories import client_for
from tests.games.pairing.mornings import morning
from tests.games.tableside.phones import Phone, tap

pytestmark = pytest.mark.django_db
PUBLIC_PAGES = ("gameday", "tv", "printed-pairings", "score-slips")


def test_the_public_sees_pairings_once_published_and_never_a_draft_or_a_distance():
    day, visitor = morning(4), client_for(None)
    day.pair()
    assert [line.verb for line in committee_todo(day.club.season)] == ["Publish"]
    assert not any("Table 1" in visitor.get(day.url(page)).text for page in PUBLIC_PAGES)
    day.publish()
    for page in PUBLIC_PAGES:
        text = visitor.get(day.url(page)).text
        assert "Table 1" in text
        assert "miles" not in text


def test_the_home_coach_is_told_what_to_bring_and_the_visitor_to_call_the_toss():
    day = morning(3, rounds=1)
    day.pair_and_publish()
    (game,) = day.games(1)
    home, away, bye = (
        client_for(day.club.coach(name)).get(day.url("gameday")).text
        for name in (game.home.name, game.away.name, "Canton")
    )
    assert "You are the home team: bring goal posts" in home
    assert "you call the toss" in away
    assert "You have the bye in round 1" in bye


def test_each_unplayed_game_has_a_slip_that_leads_to_its_score_form(settings):
    settings.PUBLIC_URL = "https://league.example"
    day = morning(4, rounds=2)
    day.pair_and_publish()
    played, unplayed = day.games(1)
    record_result(by=day.by, game=played, score=Score(7, 0))
    text = client_for(None).get(day.url("score-slips"), {"round": 1}).text
    assert text.count('class="slip"') == 1
    assert f'href="https://league.example{day.club.url("report-score", unplayed.pk)}"' in text


def test_the_pulse_changes_with_whatever_the_hall_should_see_and_with_nothing_else():
    day, visitor = morning(5, here=4), client_for(None)
    board, _ = day.board("One"), day.board("Two")

    def pulse():
        cache.clear()
        return visitor.get(day.url("gameday-pulse")).text

    seen = [pulse()]
    day.arrive("Elyria")
    day.pair()
    assert pulse() == seen[0]
    for step in (
        day.publish,
        lambda: day.start(1),
        lambda: take_board_out(by=day.by, board=board, reason="Smoke"),
        lambda: report_score(by=day.club.coach(day.games(1)[0].home.name), game=day.games(1)[0], score=Score(7, 0)),
    ):
        step()
        assert pulse() not in seen
        seen.append(pulse())
        assert f'data-stamp="{seen[-1]}"' in visitor.get(day.url("tv"), {"part": ""}).text


def test_one_poll_brings_the_stamp_and_the_live_scores():
    day, visitor = morning(2), client_for(None)
    day.pair_and_publish()
    (game,) = day.games(1)
    Phone(day.club.coach(game.home.name), game).send(tap("touchdown", "away"))
    pulse = visitor.get(day.url("gameday-pulse"), {"live": ""}).json()
    assert pulse["stamp"] == visitor.get(day.url("gameday-pulse")).text
    assert pulse["games"] == visitor.get(day.club.url("api-live-scores")).json()["games"]
    assert [(each["game"], each["away"], each["home"]) for each in pulse["games"]] == [(game.pk, 7, 0)]


def test_a_coachs_own_part_of_the_page_never_reaches_a_visitor():
    day = morning(2)
    day.pair_and_publish()
    assert "Your next game" in client_for(day.club.coach("Akron")).get(day.url("gameday"), {"part": ""}).text
    assert "Your next game" not in client_for(None).get(day.url("gameday"), {"part": ""}).text


def test_the_tv_moves_on_when_a_round_is_played():
    day = morning(2, rounds=2)
    day.pair_and_publish()
    assert "Next: round 2" in client_for(None).get(day.url("tv")).text
    record_result(by=day.by, game=day.games(1)[0], score=Score(7, 0))
    assert day.schedule.current.number == 2
    assert "Next:" not in client_for(None).get(day.url("tv")).text


def test_a_name_with_markup_stays_text():
    day = morning(2)
    edit_team(by=day.by, team=day.club.team("Akron"), name="<b>Akron", colour="#000000", trim_colour="#ffffff")
    day.pair_and_publish()
    day.leave("<b>Akron")
    day.pair()
    for page in (*PUBLIC_PAGES, "desk"):
        text = client_for(day.club.committee).get(day.url(page)).text
        assert "<b>" not in text
        assert "&lt;b&gt;Akron" in text


def test_a_gameday_of_another_league_is_not_found():
    day, other = morning(2), morning(2, slug="iowa")
    for page in ("gameday", "gameday-pulse", "desk"):
        assert client_for(day.club.committee).get(day.club.url(page, other.gameday.pk)).status_code == 404


@pytest.mark.parametrize(
    ("route", "form", "message"),
    [
        ("pair", {"paired_by": "draw", "seed": "lucky"}, "Draw number: Enter a whole number."),
        ("edit-draft", {"action": "swap", "round": 1, "team": "akron"}, "There is no draft now"),
        ("leave-early", {"team": "canton", "last_round": 1}, "Check Canton in first."),
        ("extra-game", {"team": "akron", "other": "bexley"}, "Akron has no bye to make up."),
    ],
)
def test_the_desk_says_why_a_button_did_nothing(route, form, message):
    day = morning(3, here=2)
    page = client_for(day.club.committee).post(day.url(route), form, follow=True, headers={"Referer": day.url("desk")})
    assert message in page.text


def test_no_gameday_page_needs_more_queries_for_a_larger_day(queries):
    counts = []
    for teams, rounds, slug in ((3, 2, "small"), (9, 4, "large")):
        day = morning(teams, rounds=rounds, slug=slug, inspection="season")
        for number in range(rounds):
            day.board(f"Board {number}")
        day.pair_and_publish()
        day.start(1)
        browser = client_for(day.club.coach("Akron", role="committee"))
        urls = [*map(day.url, (*PUBLIC_PAGES, "desk", "api-schedule", "api-attendance")), day.club.url("calendar")]
        counts.append([queries(browser, url) for url in urls])
        day.pair()
        counts[-1].append(queries(browser, day.url("desk")))
    assert counts[0] == counts[1]


def test_a_coach_who_is_asked_whether_they_are_coming_can_answer_after_others_are_paired():
    day = morning(3, here=2)
    day.pair_and_publish()
    assert 'name="answer"' in client_for(day.club.coach("Canton")).get(day.url("gameday")).text
    assert 'name="answer"' not in client_for(day.club.coach("Akron")).get(day.url("gameday")).text
