"""What keeps a game that anybody may start from filling the database."""

import ipaddress
import math
from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.dice.models import Allowance, DiceGame
from games.dice.selectors.games import expired
from games.dice.selectors.players import Player
from league.rules.refusals import Refusal
from league.rules.wording import counted

#: Enough for a hall full of coaches behind one address.
GAMES_AN_HOUR = 60


class TooManyGames(Refusal):
    def __init__(self, player: Player, wait: timedelta) -> None:
        self.seconds = math.ceil(wait.total_seconds())
        minutes = math.ceil(self.seconds / 60)
        super().__init__(
            f"{'You have' if player.user else 'Your network has'} started {GAMES_AN_HOUR} games within an hour. "
            f"Try again in {counted(minutes, 'minute')}{'' if player.user else ', or sign in'}."
        )


def use_allowance(player: Player) -> None:
    """Call it in a transaction. The count is a locked row, so every web process sees the same one."""
    now = timezone.now()
    allowance, _ = Allowance.objects.select_for_update().get_or_create(
        starter=_starter(player), defaults={"ends_at": now}
    )
    # An hour that has not begun was counted before the clock was set back.
    if not now < allowance.ends_at <= now + timedelta(hours=1, minutes=1):
        allowance.used, allowance.ends_at = 0, now + timedelta(hours=1)
    if allowance.used >= GAMES_AN_HOUR:
        raise TooManyGames(player, allowance.ends_at - now)
    allowance.used += 1
    allowance.save()


def clear_expired() -> None:
    """Each new game clears the old ones, so no scheduler is needed."""
    DiceGame.objects.filter(expired()).only("pk").delete()
    Allowance.objects.filter(ends_at__lt=timezone.now()).delete()


def _starter(player: Player) -> str:
    """Keyed with the site's secret, so that the table gives away no address."""
    who = f"account {player.user.pk}" if player.user else _network(player.address)
    return salted_hmac("dice-starter", who, algorithm="sha256").hexdigest()


def _network(address: str) -> str:
    """One household has a whole /64 of IPv6 addresses to choose from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
