"""The ways in which a service says no. Pages, the API and commands each turn these into their own kind of error."""

import hashlib
from collections.abc import Sequence


class Refusal(Exception):
    """The request cannot be carried out. The message is a sentence for the person who asked."""

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class Conflict(Refusal):
    """The request is well formed, but things are not as it assumes: a stale page, a finished season."""


class AlreadyDone(Conflict):
    """The very same request was carried out before: a double tap or a resent form."""

    def __init__(self) -> None:
        super().__init__("That was already saved.")


class NeedsConsent(Conflict):
    """Nothing was stored, because the person should first see what would follow."""

    def __init__(self, consequences: Sequence[str]) -> None:
        super().__init__(" ".join(consequences))
        self.consequences = tuple(consequences)

    @property
    def token(self) -> str:
        """Consent is to these consequences: if they differ the next time, the person is asked again."""
        return hashlib.sha256(self.message.encode()).hexdigest()[:16]
