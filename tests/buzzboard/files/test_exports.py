import datetime
from decimal import Decimal

import pytest

from equipment.rules.roster_sheet import read_roster
from games.models.settings import ScoreSettings
from games.rules.scores import Outcome, Score
from games.services.reports import report_score
from league.selectors.access import server_access
from league.services.coaches import edit_coach
from league.services.dues import record_payment
from league.services.rosters import add_players
from league.services.teams import withdraw_team
from league.sheets.reading import read_bytes, read_text
from standings.selectors.current import current_standings
from tests.buzzboard.files.sheets import load, played
from tests.copies import LeagueCopy
from tests.factories import OPENING_DAY, api_for, client_for, make_club

AWKWARD = ["=SUM(A1)", 'Zoë "Z", Jr.', "Total", "Bye", "49ers (2)", "Forfeit FC", "007", "<b>Bold</b>"]


def fetch(club, name, extension="csv", who=None):
    response = client_for(who or club.committee).get(club.url("export", name, extension))
    assert response.status_code == 200
    return response.content


def rows(content):
    return [row.cells for row in read_bytes(content)[0].rows]


def eventful_season():
    club = make_club()
    server = server_access(club.league)
    for name in AWKWARD:
        club.enter(name)
        club.play(name, 21, "Akron", 14)
    club.enter("Guest", is_guest=True, location="Windsor, Ontario 42.3, -83.02")
    edit_coach(
        by=server,
        coach=club.team("Akron").coach,
        name="Zoë",
        location="mt vernon oh",
        email="z@example.org",
        phone="+1 555",
    )
    later = OPENING_DAY + datetime.timedelta(days=7)
    club.play("Akron", 7, "Bexley", 0, on=None)
    club.play("Akron", 21, "Bexley", 14, round_number=2)
    club.play("Akron", 21, "Bexley", 14, round_number=1)
    club.play("Bexley", 14, "Akron", 21, on=later)
    club.play("Canton", 0, "Dayton", 35, Outcome.TAP_OUT, seconds_left=120)
    club.play("Canton", 28, "Dayton", 0, Outcome.TAP_OUT, seconds_left=900)
    club.play("Canton", 14, "Akron", 7, Outcome.EXCUSED)
    club.play("Dayton", 20, "Akron", 14, Outcome.OVERTIME_YARDS)
    club.play("Dayton", 0, "Bexley", 0)
    for outcome in (Outcome.HOME_FORFEIT, Outcome.AWAY_FORFEIT, Outcome.DOUBLE_FORFEIT, Outcome.VOID):
        club.play("Bexley", None, "Canton", None, outcome, on=later)
    club.play("Guest", 7, "Akron", 3)
    club.game("Total", "Bye", on=later)
    withdraw_team(by=server, team=club.team("Dayton"))
    return club


@pytest.fixture(scope="session")
def eventful_copy(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        return LeagueCopy(eventful_season)


@pytest.fixture
def eventful(eventful_copy, db):
    return eventful_copy.load()


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_exported_coaches_and_results_import_again_to_the_same_season(eventful, extension):
    files = {name: fetch(eventful, name, extension) for name in ("coaches", "results", "standings")}
    copy = make_club([], slug="copy")
    for kind in ("coaches", "results"):
        load(copy, files[kind], kind)
        assert load(eventful, files[kind], kind).batch is None
    assert played(copy) == played(eventful)
    for name, content in files.items():
        assert rows(fetch(copy, name, extension)) == rows(content)


@pytest.mark.parametrize("order", [("coaches", "results"), ("results", "coaches")])
@pytest.mark.parametrize("cap", [None, 2, 5])
def test_the_exports_give_the_same_standings_under_a_cap_and_in_either_order(eventful, cap, order):
    pending = eventful.game("Akron", "Canton")
    report_score(by=eventful.coach("Akron"), game=pending, score=Score(28, 0))
    copy = make_club([], slug="copy")
    for club in (eventful, copy):
        club.set(ScoreSettings, game_cap=cap)
    for kind in order:
        load(copy, fetch(eventful, kind), kind)
    assert rows(fetch(copy, "standings")) == rows(fetch(eventful, "standings"))
    assert copy.season.games.filter(result=None).count() == 2


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_an_exported_roster_reads_back_the_same_and_keeps_its_weights_private(club, extension):
    players = read_roster(read_text("number,name,side,kind,jersey,weight_g\n00,=Zoë,offense,regular,navy,3.98")).players
    add_players(by=club.committee, team=club.team("Akron"), players=players)
    assert read_roster(read_bytes(fetch(club, "rosters", extension))).players == players
    url = club.url("roster-export", "akron", extension)
    assert read_roster(read_bytes(client_for(club.coach("Akron")).get(url).content)).players == players
    for public in (url, club.url("export", "rosters", extension)):
        assert "3.98" not in rows(client_for(club.coach("Bexley")).get(public).content)[1]


def test_dues_and_payments_show_what_was_paid(club):
    record_payment(
        by=club.committee, team=club.team("Akron"), amount=Decimal("20.50"), paid_on=OPENING_DAY, note="Cash"
    )
    dues = dict(zip(*rows(fetch(club, "dues", "xlsx"))[:2], strict=False))
    assert (dues["team"], dues["paid"], dues["owed"]) == ("Akron", "20.5", "29.5")
    assert rows(fetch(club, "payments"))[1] == ("2023-09-09", "Akron", "Coach Akron", "20.50", "Cash")


def test_a_filled_in_template_imports(club):
    blank = client_for(None).get(club.url("export-template", "results", "csv"))
    assert blank["Content-Disposition"] == 'attachment; filename="results-template.csv"'
    load(club, blank.content + b"9/16/2023,Akron,Bexley,21,14\r\n")
    assert played(club) == ["Bexley 14 at Akron 21"]


@pytest.mark.parametrize(("name", "extension"), [("secrets", "csv"), ("results", "pdf")])
def test_an_unknown_download_is_not_found(club, name, extension):
    assert client_for(None).get(club.url("export", name, extension)).status_code == 404


def test_a_token_downloads_the_same_file(club):
    response = api_for(club.committee).get(club.url("api-export", "coaches", "csv"), HTTP_ACCEPT="text/csv")
    assert response.content == fetch(club, "coaches")


def test_the_standings_come_as_lines_for_a_post(club):
    club.play("Akron", 21, "Bexley", 14)
    assert client_for(None).get(club.url("standings-text")).text.splitlines() == [
        "Ohio League: 2023 standings",
        "",
        "1. Akron (1–0), 3 pts",
        "2. Bexley (0–1), 1 pt",
        "T3. Canton (0–0), 0 pts",
        "T3. Dayton (0–0), 0 pts",
        "",
        f"http://testserver{club.url('standings')}",
    ]


def test_only_the_embedded_standings_may_be_framed_and_they_are_never_stale(club):
    visitor = client_for(None)
    visitor.get(club.url("standings-embed"))
    club.enter("<b>Bold</b>")
    club.play("<b>Bold</b>", 21, "Bexley", 14)
    embed = visitor.get(club.url("standings-embed"))
    assert current_standings(club.season).rows[0]["team"] == "<b>Bold</b>"
    assert embed.text.index("&lt;b&gt;Bold") < embed.text.index("Bexley")
    assert "X-Frame-Options" not in embed
    assert "frame-ancestors" not in embed["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in visitor.get(club.url("exports"))["Content-Security-Policy"]


@pytest.mark.parametrize("page", [("exports",), ("standings-embed",), ("export", "results", "csv"), ("import",)])
def test_a_bigger_league_takes_no_more_queries(club, queries, page):
    client = client_for(club.committee)
    load(club, "home,away,score\nAkron,Bexley,7-0")
    before = queries(client, club.url(*page))
    load(club, "home,away,score\n" + "".join(f"Akron,Team {n},7-0\n" for n in range(12)))
    assert queries(client, club.url(*page)) == before
