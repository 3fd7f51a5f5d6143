"""The ways in which a service says no. Pages, the API and commands each turn these into their own kind of error."""

from collections.abc import Sequence

from league.rules.stamps import fingerprint

_LONGEST_TOKEN = 320


class Refusal(Exception):
    """The request cannot be carried out. The message is a sentence for the person who asked."""

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class TooManyRequests(Refusal):
    """Pages and the API answer this with status 429."""

    def __init__(self, message: str, *, seconds: int = 0) -> None:
        super().__init__(message)
        self.seconds = seconds


class Conflict(Refusal):
    """The request is well formed, but things are not as it assumes: a stale page, a finished season."""


class AlreadyDone(Conflict):
    """The very same request was carried out before: a double tap or a resent form."""


class NeedsConsent(Conflict):
    """Nothing was stored, because the person should first see what would follow."""

    def __init__(self, consequences: Sequence[str], *, consent: str = "") -> None:
        """`consent` is the token that came with the request."""
        super().__init__(" ".join(consequences))
        self.consequences = tuple(consequences)
        # Consent is to these consequences: if they differ the next time, the person is asked again.
        digest = fingerprint(self.message)
        self.is_answered = digest in consent
        # One request can make several changes that each ask, so a token also carries the answers before it.
        self.token = consent[-_LONGEST_TOKEN:] + digest
