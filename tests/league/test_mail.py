import socket
import threading

import pytest
from django.db import transaction
from kombu.exceptions import OperationalError

from league import mail
from league.mail import send_mail_later
from tests.mail_server import MailServer
from tests.services.processes import free_port, wait_until

pytestmark = pytest.mark.django_db


@pytest.fixture
def send(django_capture_on_commit_callbacks):
    def send(*to, subject="Pairings are out", body="Akron at Bexley"):
        with django_capture_on_commit_callbacks(execute=True):
            send_mail_later(to=to, subject=subject, body=body)

    return send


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


def test_each_coach_gets_one_letter_and_sees_nobody_elses_address(send, server):
    send("pat@example.org", "", "lee@example.org", "pat@example.org")
    assert server.recipients == ["lee@example.org", "pat@example.org"]


def test_a_line_break_in_a_teams_name_adds_no_header(send, server):
    send("pat@example.org", subject="Confirm: Zoë's\r\nBcc: spy@example.org\u2028 21")
    [letter] = server.letters
    assert letter["Subject"] == "Confirm: Zoë's Bcc: spy@example.org 21"
    assert letter["Bcc"] is None


def test_a_refused_or_broken_address_stops_nobody_elses_mail(send, server):
    server.refusals = {"gone@example.org": ["550 no such user"], "full@example.org": ["452 mailbox full"]}
    send("broken\n@example.org", "full@example.org", "gone@example.org", "pat@example.org")
    assert server.recipients == ["pat@example.org"]


def test_nothing_is_mailed_about_a_change_that_was_rolled_back(django_capture_on_commit_callbacks, mailoutbox):
    with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        send_mail_later(to=["pat@example.org"], subject="Confirm", body="")
        transaction.set_rollback(True)
    assert mailoutbox == []


def test_nothing_is_tried_without_a_mail_server(send, settings, mailoutbox):
    settings.MAIL_ENABLED = False
    send("pat@example.org")
    assert mailoutbox == []


def test_a_dead_mail_server_is_logged_without_the_letter(send, smtp, caplog):
    send("pat@example.org", "lee@example.org", body="/link/abc/")
    assert "2 of 2 letters were not sent" in caplog.text
    assert "example.org" not in caplog.text
    assert "/link/" not in caplog.text


def test_a_silent_mail_server_is_waited_for_once_for_the_whole_batch(send, smtp, caplog):
    smtp.EMAIL_TIMEOUT = 0.1
    with socket.create_server(("127.0.0.1", smtp.EMAIL_PORT)) as silent:
        send(*(f"coach{number}@example.org" for number in range(30)))
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()
    assert "30 of 30 letters were not sent" in caplog.text


def test_a_batch_past_its_time_is_given_up(send, server, monkeypatch, caplog):
    monkeypatch.setattr(mail, "BATCH_SECONDS_WITHOUT_A_WORKER", -1)
    send("pat@example.org")
    assert server.letters == []
    assert "too slow" in caplog.text


def test_the_request_does_not_wait_for_the_mail_server(send, settings, monkeypatch):
    settings.MAIL_IN_BACKGROUND = True
    answered, sent = threading.Event(), []
    monkeypatch.setattr(mail.EmailMessage, "send", lambda letter: sent.append(answered.wait(30)))
    send("pat@example.org")
    answered.set()
    assert wait_until(lambda: sent, "the letter is sent") == [True]


def test_mail_is_still_tried_once_when_the_broker_is_down(send, monkeypatch, mailoutbox):
    def refuse(*args, **options):
        raise OperationalError("connection refused")

    monkeypatch.setattr(mail.deliver, "apply_async", refuse)
    send("pat@example.org")
    assert [letter.to for letter in mailoutbox] == [["pat@example.org"]]
