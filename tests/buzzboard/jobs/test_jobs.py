"""Jobs, run in the request. tests/buzzboard/jobs/test_on_a_server.py runs them in other processes."""

import datetime
import re

import pytest
from django.test import Client
from django.utils import timezone

from buzzboard.files.selectors import previews as imports
from buzzboard.files.selectors import results as planning
from buzzboard.files.services import results as importing
from buzzboard.files.views import downloads
from buzzboard.jobs import running, services, terminal
from buzzboard.jobs.models import Job
from buzzboard.pages.services.erasing import erase_coach
from games.models.imports import ImportKind
from league.models.people import Membership
from league.rules.players import PlayerDetails, SideOfBall
from league.rules.progress import begin_step
from league.services.accounts import edit_account
from league.services.rosters import add_players
from tests.buzzboard.files.sheets import played
from tests.factories import api_for, client_for, consenting
from tests.servers.processes import wait_until

SHEET = "home,away,home_score,away_score\nAkron,Bexley,21,14\nCanton,Dayton,7,28\n"
BROWSER = {"Accept": "text/html"}


@pytest.fixture(autouse=True)
def _everything_is_large(monkeypatch):
    monkeypatch.setitem(imports.MOST_ROWS, ImportKind.RESULTS, 1)
    monkeypatch.setattr(downloads, "MOST_ROWS", -1)


@pytest.fixture
def held(monkeypatch):
    """Jobs wait until the test calls this."""
    monkeypatch.setattr(services, "start_jobs", lambda queue: None)
    return lambda: [running.run_jobs(queue) for queue in Job.Queue.values]


def import_later(club, text=SHEET, **body):
    return api_for(club.committee).post(club.url("api-imports"), {"text": text, **body}, HTTP_PREFER="respond-async")


def test_a_browser_follows_a_preview_and_an_import_through_reloads_and_a_double_tap(club, held):
    client = client_for(club.committee)
    preview = client.post(club.url("import"), {"kind": "results", "text": SHEET}).url
    page = client.get(preview, headers=BROWSER).url
    assert client.get(preview, headers=BROWSER).url == page
    assert "<progress" in client.get(page).text
    assert page in client.get(club.url("import")).text
    held()
    assert "See how it went" in client.get(club.url("import")).text

    other_device = Client(enforce_csrf_checks=True)
    other_device.cookies = client_for(club.committee).cookies
    shown = other_device.get(page).text
    assert page not in client.get(club.url("import")).text
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="(\w+)"', shown)) | {"import": "yes"}
    first, second = (other_device.post(preview, fields, headers=BROWSER).url for _ in range(2))
    assert (first, played(club)) == (second, [])
    held()
    assert "Imported pasted rows: 2 games added" in other_device.get(first, follow=True).text
    assert played(club) == ["Bexley 14 at Akron 21", "Dayton 28 at Canton 7"]
    assert club.league.audit_entries.first().user == club.committee.user


def test_a_large_file_that_cannot_be_read_is_named_and_not_kept(club):
    client = client_for(club.committee)
    page = client.post(club.url("import"), {"kind": "results", "text": "%PDF-" + "x" * 200_000}, follow=True)
    assert "cannot be imported. This is a PDF" in page.text
    assert not club.season.uploads.exists()


def test_the_asynchronous_form_gives_a_job_and_then_the_answer_that_the_plain_call_gives(club, held):
    api, accepted = api_for(club.committee), import_later(club, dry_run=True)
    assert (accepted.status_code, api.get(accepted["Location"]).json()["state"]) == (202, "waiting")
    assert api.get(accepted.json()["result"], HTTP_PREFER="respond-async").status_code == 202
    held()
    assert api.get(accepted["Location"]).json()["percent"] == 100
    imports.MOST_ROWS[ImportKind.RESULTS] = 100
    plain = api.post(club.url("api-imports"), {"text": SHEET, "dry_run": True})
    assert api.get(accepted.json()["result"]).json() == plain.json()


def test_a_job_stores_no_token_and_does_nothing_for_someone_who_has_lost_their_role(club, held):
    accepted = import_later(club)
    assert "Bearer" not in str(Job.objects.values().get())
    Membership.objects.filter(user=club.committee.user).delete()
    held()
    assert (Job.objects.get().answer["status"], played(club)) == (403, [])
    assert api_for(club.committee).get(accepted["Location"]).status_code == 404


def test_a_league_has_at_most_five_imports_waiting(club, held):
    statuses = [import_later(club, name=f"sheet {number}").status_code for number in range(6)]
    assert statuses == [202] * 5 + [409]


def test_a_job_that_breaks_or_keeps_being_cut_off_fails_and_says_so(club, held, monkeypatch):
    broken, cut_off = import_later(club), import_later(club, name="other")
    Job.objects.filter(token=cut_off.json()["id"]).update(state="running", tries=running.MOST_TRIES)
    monkeypatch.setattr(importing, "_confirm", lambda *_: 1 / 0)
    held()
    answers = [api_for(club.committee).get(each.json()["result"]) for each in (broken, cut_off)]
    assert [(each.status_code, each.json()["detail"]) for each in answers] == [
        (500, running.BROKEN),
        (500, running.CUT_OFF),
    ]
    assert not club.season.games.exists()
    assert "This did not finish" in client_for(club.committee).get(f"/jobs/{broken.json()['id']}/").text


@pytest.mark.parametrize(("interruptions", "plans"), [(0, 1), (1, 2), (2, 3)])
def test_an_import_is_planned_again_if_someone_wrote_while_it_was_planned(club, monkeypatch, interruptions, plans):
    meanwhile, made = [("Akron", 21, "Bexley", 14), ("Canton", 7, "Dayton", 28)][:interruptions], []

    def plan_and_be_overtaken(season, file):
        made.append(planning.plan_for(season, file))
        if meanwhile:
            club.play(*meanwhile.pop(), on=None)
        return made[-1]

    monkeypatch.setattr(importing, "plan_for", plan_and_be_overtaken)
    assert api_for(club.committee).post(club.url("api-imports"), {"text": SHEET}).json()["unchanged"] == interruptions
    assert (len(made), len(played(club))) == (plans, 2)


@pytest.mark.parametrize("most_rows", [-1, 500], ids=["in the database", "in memory"])
def test_a_download_is_kept_until_its_data_changes_and_never_given_to_the_wrong_role(club, monkeypatch, most_rows):
    builds, build = [], downloads.download
    monkeypatch.setattr(downloads, "MOST_ROWS", most_rows)
    monkeypatch.setattr(downloads, "download", lambda *details: builds.append(1) or build(*details))
    visitor, committee, url = client_for(None), client_for(club.committee), club.url("export", "rosters", "csv")
    private, public = committee.get(url), visitor.get(url)
    assert ("weight" in private.text, "weight" in public.text) == (True, False)
    assert client_for(club.coach("Akron")).get(url).content == public.content
    assert visitor.get(url, headers={"If-None-Match": public["ETag"]}).status_code == 304
    assert len(builds) == 2

    add_players(by=club.committee, team=club.team("Akron"), players=[PlayerDetails("77", SideOfBall.OFFENSE)])
    assert "Akron,77" in visitor.get(url, headers={"If-None-Match": public["ETag"]}).text
    user = club.committee.user
    edit_account(user=user, name="New Name", username=user.username, email="", wants_mail=True)
    visitor.get(url)
    assert len(builds) == 4
    assert Job.objects.filter(needs="").count() <= 2


def test_downloads_asked_for_on_a_busy_day_share_the_build_that_has_not_begun(club, held):
    pages = set()
    for points in (7, 14, 21):
        club.play("Akron", points, "Bexley", 0)
        pages.add(client_for(None).get(club.url("export", "results", "csv"), headers=BROWSER).url)
    held()
    [page] = pages
    assert "Your file is ready" in client_for(None).get(page).text
    assert len(client_for(None).get(f"{page}result/").content.splitlines()) == 4


def test_old_jobs_go_and_so_do_all_of_a_leagues_when_a_coach_is_erased(club):
    import_later(club)
    client_for(club.committee).get(club.url("export", "coaches", "csv"))
    Job.objects.update(asked_at=timezone.now() - datetime.timedelta(days=2))
    services.purge_old_jobs()
    assert Job.objects.get().queue == "downloads"
    erase_coach(by=consenting(club.commissioner), coach=club.team("Akron").coach)
    assert not Job.objects.exists()


@pytest.mark.parametrize(("is_terminal", "shown"), [(False, "Saving: 40%\n"), (True, "\r[############ ")])
def test_a_slow_command_shows_its_progress_and_a_quick_one_does_not(capsys, monkeypatch, is_terminal, shown):
    monkeypatch.setattr(terminal.sys.stderr, "isatty", lambda: is_terminal)
    with terminal.progress_in_terminal():
        begin_step("Saving", 40, 100)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(terminal, "QUIET_SECONDS", 0.05)
    with terminal.progress_in_terminal():
        begin_step("Saving", 40, 100)
        wait_until(lambda: shown in capsys.readouterr().err, "it is shown", seconds=10)
