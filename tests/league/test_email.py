import datetime
import socket

import pytest
from celery.canvas import Signature
from django.db import transaction
from django.utils import timezone
from kombu.exceptions import OperationalError

from buzzboard.pages.services.erasing import erase_coach
from league.models.emails import Email
from league.models.people import Role
from league.selectors.links import live_link
from league.services.changes import update
from league.services.delivery import RETRY_AFTER_SECONDS, deliver_due_emails
from league.services.emails import purge_old_emails, send_email
from league.services.links import invite
from league.tasks import deliver_mail
from tests.factories import api_for, client_for, consenting
from tests.servers.email import MailServer
from tests.servers.processes import free_port

pytestmark = pytest.mark.django_db

THIRTY = [f"coach{number:02}@example.org" for number in range(30)]


@pytest.fixture
def committing(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


@pytest.fixture
def send(committing):
    def send(*to, league=None, subject="Pairings are out", body="Akron at Bexley"):
        with committing():
            send_email(league=league, to=to, subject=subject, body=body)

    return send


def states():
    return dict(Email.objects.values_list("to", "state"))


def deliver_when_due():
    Email.objects.exclude(retry_at=None).update(retry_at=timezone.now())
    deliver_due_emails()


@pytest.fixture
def smtp(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    return settings


@pytest.fixture
def server(smtp):
    with MailServer() as server:
        smtp.EMAIL_PORT = server.port
        yield server


def test_each_coach_gets_one_email_and_sees_nobody_elses_address(send, server):
    send("pat@example.org", "", "lee@example.org", "pat@example.org")
    assert server.recipients == ["lee@example.org", "pat@example.org"]


def test_a_line_break_in_a_teams_name_adds_no_header(send, server):
    send("pat@example.org", subject="Confirm: Zoë's\r\nBcc: spy@example.org\u2028 21")
    [email] = server.letters
    assert email["Subject"] == "Confirm: Zoë's Bcc: spy@example.org 21"
    assert email["Bcc"] is None


def test_a_refused_or_broken_address_stops_nobody_elses_email(send, server):
    server.refusals = {"gone@example.org": ["550 no such user"], "full@example.org": ["452 mailbox full"]}
    send("broken\n@example.org", "full@example.org", "gone@example.org", "pat@example.org")
    assert server.recipients == ["pat@example.org"]
    assert list(states().values()) == ["failed", "waiting", "failed", "sent"]


def test_nothing_is_emailed_about_a_change_that_was_rolled_back(django_capture_on_commit_callbacks, mailoutbox):
    with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        send_email(league=None, to=["pat@example.org"], subject="Confirm", body="")
        transaction.set_rollback(True)
    assert mailoutbox == []


def test_nothing_is_tried_without_an_email_server(send, settings, mailoutbox):
    settings.MAIL_ENABLED = False
    send("pat@example.org")
    assert mailoutbox == []


def test_a_dead_email_server_is_logged_without_any_address_or_link(send, smtp, caplog):
    send("pat@example.org", "lee@example.org", body="/link/abc/")
    assert "2 emails were not sent" in caplog.text
    assert "example.org" not in caplog.text
    assert "/link/" not in caplog.text


def test_a_silent_email_server_is_waited_for_once_for_the_whole_batch(send, smtp, caplog):
    smtp.EMAIL_TIMEOUT = 0.1
    with socket.create_server(("127.0.0.1", smtp.EMAIL_PORT)) as silent:
        send(*(f"coach{number}@example.org" for number in range(30)))
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()
    assert "30 emails were not sent" in caplog.text


def test_an_email_that_is_rejected_or_cut_off_after_it_is_sent_stops_no_other(send, server):
    server.rejections = {THIRTY[2]: ["554 looks like spam"], THIRTY[9]: [None], THIRTY[20]: ["451 busy"]}
    send(*THIRTY)
    assert server.recipients == [address for address in THIRTY if address not in server.rejections]
    deliver_when_due()
    assert sorted(server.recipients) == THIRTY[:2] + THIRTY[3:]
    assert Email.objects.get(state="failed").problem == "The email server refused it: 554 looks like spam"


def test_an_email_waits_for_its_retry_and_is_given_up_after_the_last(send, server):
    server.refusals = {"full@example.org": ["452 mailbox full"] * 20}
    send("full@example.org")
    deliver_due_emails()
    assert Email.objects.get().tries == 1
    for _ in range(10):
        deliver_when_due()
    assert Email.objects.values_list("state", "tries").get() == ("failed", len(RETRY_AFTER_SECONDS) + 1)


def test_setting_the_clock_back_does_not_delay_a_retry(send, server):
    server.refusals = {"pat@example.org": ["451 busy"]}
    send("pat@example.org")
    tomorrow = timezone.now() + datetime.timedelta(days=1)
    Email.objects.update(tried_at=tomorrow, retry_at=tomorrow)
    deliver_due_emails()
    assert server.recipients == ["pat@example.org"]


def test_email_still_goes_when_the_broker_is_down(send, settings, monkeypatch, mailoutbox):
    def refuse(*args, **options):
        raise OperationalError("connection refused")

    settings.CELERY_TASK_ALWAYS_EAGER = False
    monkeypatch.setattr(Signature, "delay", refuse)
    send("pat@example.org")
    assert [email.to for email in mailoutbox] == [["pat@example.org"]]


def test_an_email_that_the_first_release_left_in_the_broker_is_sent(mailoutbox):
    deliver_mail(["pat@example.org"], "Confirm", "21–14")
    assert [(email.to, email.subject, email.body) for email in mailoutbox] == [
        (["pat@example.org"], "Confirm", "21–14")
    ]


def invite_akron(club):
    return invite(by=club.committee, role=Role.COACH, coach=club.team("Akron").coach, email="akron@example.org")


def test_a_link_is_never_stored_and_still_works_when_the_email_goes_later(club, server, committing):
    server.refusals = {"akron@example.org": ["451 busy"]}
    with committing():
        path = invite_akron(club)
    secret = path.split("/")[2]
    assert secret not in str(Email.objects.values().get())
    assert live_link(Email.objects.get().link_seed) is None
    deliver_when_due()
    assert path in server.letters[0].get_content()
    assert Email.objects.values_list("body", "link_seed").get() == ("", "")


def test_a_link_that_the_server_quotes_in_its_refusal_is_hidden(club, server):
    path = invite_akron(club)
    server.rejections = {"akron@example.org": [f"554 {path} is listed"]}
    deliver_due_emails()
    assert Email.objects.get().problem.endswith("554 /link/[hidden]/ is listed")


def test_a_link_that_was_replaced_before_it_could_go_is_not_sent(club, server):
    invite_akron(club)
    newer = invite_akron(club)
    deliver_due_emails()
    [email] = server.letters
    assert newer in email.get_content()
    lapsed = Email.objects.get(state="failed")
    refusal = api_for(club.committee).post(club.league.url("api-retry-email", lapsed.pk))
    assert (refusal.status_code, refusal.json()["detail"][:38]) == (409, "The link in that email no longer works")


def test_the_committee_sees_what_failed_and_why_and_can_try_again_or_dismiss_it(club, send, server, committing):
    server.refusals = {"gone@example.org": ["550 <b>no such user"], "typo@example.org": ["550 unknown"]}
    send("gone@example.org", "pat@example.org", "typo@example.org", league=club.league)
    client, page = client_for(club.committee), club.league.url("undelivered-emails")
    assert "2 emails could not be delivered" in client.get(club.url("season")).text
    listed = client.get(page).text
    assert "550 &lt;b&gt;no such user" in listed
    assert "pat@example.org" not in listed

    gone, typo = Email.objects.filter(state="failed")
    for _ in range(2):
        with committing():
            said = client.post(club.league.url("retry-email", gone.pk), follow=True, headers={"Referer": page}).text
    assert "has been sent" in said
    assert server.recipients == ["pat@example.org", "gone@example.org"]
    assert [row["to"] for row in api_for(club.committee).get(f"/api/v1{page}").json()["results"]] == [typo.to]
    client.post(club.league.url("dismiss-emails"), {"email": [typo.pk, gone.pk]})
    assert states() == {"gone@example.org": "sent", "pat@example.org": "sent"}
    assert club.audit()[-2:] == ["email.retried", "email.dismissed"]
    assert "could not be delivered" not in client.get(club.url("season")).text


def test_erasing_a_coach_takes_the_emails_to_them_and_their_name_in_the_rest(club, send, smtp):
    coach = club.team("Akron").coach
    update(coach, {"email": "akron@example.org"})
    send("Akron@example.org", "pat@example.org", league=club.league, subject=f"{coach} reports", body=f"Ask {coach}")
    erase_coach(by=consenting(club.commissioner), coach=coach)
    alias = f"Former coach {coach.pk}"
    assert list(Email.objects.values_list("to", "subject", "body")) == [
        ("pat@example.org", f"{alias} reports", f"Ask {alias}")
    ]


def test_emails_are_kept_for_thirty_days(send):
    send("old@example.org", "new@example.org")
    Email.objects.filter(to="old@example.org").update(written_at=timezone.now() - datetime.timedelta(days=31))
    purge_old_emails()
    assert states() == {"new@example.org": "sent"}
