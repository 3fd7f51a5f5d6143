from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from buzzboard.hosting.housekeeping import tidy_up
from tests.factories import client_for


def test_housekeeping_clears_expired_sessions_and_signs_nobody_out(club):
    member = client_for(club.committee)
    Session.objects.create(session_key="old", expire_date=timezone.now() - timedelta(days=1))
    tidy_up()
    assert Session.objects.count() == 1
    assert member.get("/account/").status_code == 200
