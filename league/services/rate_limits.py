"""The one rate limiter: so many uses in a period that starts with the first of them."""

import ipaddress
import math
import time
from dataclasses import dataclass
from datetime import timedelta

from django.core.cache import caches
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from league.models.rate_limits import Allowance
from league.rules.refusals import TooManyRequests
from league.rules.wording import counted

MINUTE, HOUR = 60, 3600


@dataclass(frozen=True)
class RateLimit:
    """A limit for a minute is counted in each process's memory, so it costs no write.

    A longer one is counted in the database, so that it outlasts a restart. Use that kind inside a transaction.
    """

    name: str
    #: An account's id, or what `network_of` gives.
    who: object
    most: int
    seconds: int = MINUTE

    @property
    def key(self) -> str:
        return salted_hmac(f"rate limit: {self.name}", str(self.who), algorithm="sha256").hexdigest()

    def seconds_to_wait(self) -> int:
        used, seconds_left = self._count()
        return math.ceil(seconds_left) if used >= self.most else 0

    def use(self) -> None:
        used, seconds_left = self._count()
        if self.seconds <= MINUTE:
            caches["rate-limits"].set(self.key, (used + 1, time.monotonic() + seconds_left), timeout=None)
        else:
            ended = Allowance.objects.filter(ends_at__lt=timezone.now()).exclude(key=self.key)
            Allowance.objects.filter(pk__in=ended.select_for_update(skip_locked=True)).delete()
            ends_at = timezone.now() + timedelta(seconds=seconds_left)
            Allowance.objects.filter(key=self.key).update(used=used + 1, ends_at=ends_at)

    def use_or_refuse(self, message: str) -> None:
        """`{wait}` in the message becomes the wait, such as "5 minutes"."""
        if seconds := self.seconds_to_wait():
            raise TooManyRequests(message.format(wait=counted(math.ceil(seconds / MINUTE), "minute")), seconds=seconds)
        self.use()

    def _count(self) -> tuple[int, float]:
        """The uses in this period, and the seconds that are left of it."""
        if self.seconds <= MINUTE:
            used, ends = caches["rate-limits"].get(self.key, (0, time.monotonic()))
            seconds_left = ends - time.monotonic()
        else:
            row, _ = Allowance.objects.select_for_update().get_or_create(
                key=self.key, defaults={"ends_at": timezone.now()}
            )
            used, seconds_left = row.used, (row.ends_at - timezone.now()).total_seconds()
        # More than a whole period is left if the clock was set back.
        return (used, seconds_left) if 0 < seconds_left <= self.seconds else (0, self.seconds)


def give_back(key: str) -> None:
    """Undoes one use of a limit that is counted in the database."""
    Allowance.objects.filter(key=key, used__gt=0).update(used=F("used") - 1)


def network_of(address: str) -> str:
    """One household has a whole /64 of IPv6 addresses to choose from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
