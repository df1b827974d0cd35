"""Request rates on a public server, counted by each worker for itself."""

import ipaddress
import threading
import time
from collections import OrderedDict

from .errors import RefusedError
from .settings import Settings

_BURST_SECONDS = 10
_REMEMBERED = 50_000


class Buckets:
    """A token bucket for each of the callers seen most lately."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._rate, self._burst = per_second, burst
        self._levels: OrderedDict[int, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def take(self, caller: str, cost: float = 1) -> None:
        # The costliest request must fit into a bucket that has been dipped into.
        key, now, cost = hash(caller), time.monotonic(), min(cost, self._burst / 2)
        with self._lock:
            level, then = self._levels.pop(key, (self._burst, now))
            level = min(level + (now - then) * self._rate, self._burst)
            self._levels[key] = (level - cost if level >= cost else level), now
            if len(self._levels) > _REMEMBERED:
                self._levels.popitem(last=False)
        if level < cost:
            wait = (cost - level) / self._rate
            raise RefusedError(
                429, "rate", "That was too many requests at once. Wait a moment.", wait
            )


class Rates:
    """Anyone can invent cookies, so addresses are limited too, with room for a whole school."""

    def __init__(self, settings: Settings) -> None:
        player, address = settings.player_rate, settings.address_rate
        self._players = Buckets(player, player * _BURST_SECONDS)
        self._addresses = Buckets(address, address * _BURST_SECONDS)
        self._newcomers = Buckets(address / 1000, address * 2)

    def admit(self, address: str, token: str, cost: float) -> None:
        # The player comes first, so that one who is refused costs the neighbours nothing.
        self._players.take(token or household(address), cost if token else cost / 10)
        self._addresses.take(household(address), cost)

    def admit_newcomer(self, address: str) -> None:
        self._newcomers.take(household(address))


def household(address: str) -> str:
    """One IPv6 customer has a whole /64 to choose from."""
    if ":" not in address or "." in address:
        return address
    try:
        return str(ipaddress.ip_network((address, 64), strict=False))
    except ValueError:
        return address
