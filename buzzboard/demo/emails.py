"""An email that the demo's made-up server refused. The demo sends none, so this is stored as a failure would be."""

from django.utils import timezone

from buzzboard.demo.context import Demo
from league.models.emails import Email


def add_to(demo: Demo) -> None:
    demo.league.emails.create(
        to="old-address@example.org",
        subject=f"Pairings are out: {demo.today.title}",
        body="This is a made-up email.\n",
        state=Email.State.FAILED,
        tries=1,
        tried_at=timezone.now(),
        problem="The email server refused it: 550 No such mailbox",
    )
