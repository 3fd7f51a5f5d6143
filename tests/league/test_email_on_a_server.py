"""Email from a real site with no worker."""

import re
import zipfile

import pytest

from tests.servers.email import MailServer
from tests.servers.processes import wait_until

pytestmark = pytest.mark.processes

LEAGUE = "/api/v1/leagues/ohio/"


def invite(season, site, number):
    coach = site.request("POST", f"{LEAGUE}coaches/", token=season.tokens["committee"], json={"name": f"New {number}"})
    body = {"role": "coach", "coach": coach.json()["id"], "email": f"new{number}@example.org"}
    invited = site.request("POST", f"{LEAGUE}invitations/", token=season.tokens["committee"], json=body)
    assert invited.status_code == 201, invited.text
    return re.search(r"/link/([\w-]+)/", invited.text)[1]


def test_emails_outlast_a_dead_server_and_a_restart_and_their_links_are_stored_nowhere(on_sqlite):
    installation, mail = on_sqlite.installation, MailServer()
    site = installation.serve(BUZZBOARD_MAIL_URL=mail.url)
    secrets = [invite(on_sqlite, site, number) for number in range(3)]
    installation.run("backup", "waiting.zip")
    site.kill()
    with zipfile.ZipFile(installation.folder / "waiting.zip") as backup:
        stored = [backup.read(name) for name in backup.namelist()]
    assert b"new2@example.org" in b"".join(stored)

    with mail:
        site = installation.serve(BUZZBOARD_MAIL_URL=mail.url)
        sent = "SELECT count(*) FROM league_email WHERE state = 'sent'"
        wait_until(lambda: on_sqlite.query(sent) == [(3,)], "all three are sent")
    assert sorted(re.search(r"/link/([\w-]+)/", letter.get_content())[1] for letter in mail.letters) == sorted(secrets)
    stored += [path.read_bytes() for path in installation.data.glob("buzzboard.sqlite3*")]
    assert [secret for secret in secrets if secret.encode() in b"".join(stored)] == []
    assert site.get(f"/link/{secrets[0]}/").ok


def test_two_processes_send_each_email_once_and_no_request_waits_for_a_slow_server(on_either):
    with MailServer() as mail:
        mail.seconds_each, mail.rejections = 3, {"new2@example.org": ["554 no"]}
        sites = [on_either.installation.serve(BUZZBOARD_MAIL_URL=mail.url, BUZZBOARD_WEB_PROCESSES="1") for _ in "ab"]
        for number in range(12):
            invite(on_either, sites[number % 2], number)
        assert len(mail.letters) < 11
        mail.seconds_each = 0
        wait_until(lambda: not on_either.query("SELECT 1 FROM league_email WHERE state = 'waiting'"), "none waits")
    assert mail.recipients == [f"new{number}@example.org" for number in range(12) if number != 2]
    [failed] = sites[0].get(f"{LEAGUE}undelivered-emails/", token=on_either.tokens["committee"]).json()["results"]
    assert (failed["to"], failed["problem"]) == ("new2@example.org", "The email server refused it: 554 no")
