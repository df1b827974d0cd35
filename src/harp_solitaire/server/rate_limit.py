"""Request rates on a public server, counted by each worker for itself."""

import ipaddress
from datetime import timedelta

from throttled import MemoryStore, Throttled, per_duration

from ..api.refusals import RefusedError
from ..messages import Message
from .settings import Settings

_BURST_SECONDS = 10
_REMEMBERED = 50_000


class _Limiter:
    """A token bucket for each recent caller."""

    def __init__(self, tokens: int, seconds: int, burst: int) -> None:
        self._most = burst // 2
        self._throttled = Throttled(
            using="gcra",
            quota=per_duration(timedelta(seconds=seconds), tokens, burst),
            store=MemoryStore(options={"MAX_SIZE": _REMEMBERED}),
        )

    def take(self, caller: str, cost: int = 1) -> None:
        # A request costs at most half a bucket, or the costliest would need a full one.
        result = self._throttled.limit(str(hash(caller)), min(cost, self._most))
        if result.limited:
            detail = Message("server.too_many_requests")
            raise RefusedError(429, "rate", detail, result.state.retry_after)


class RateLimits:
    """Anyone can invent cookies, so addresses are limited too, with room for a whole school."""

    def __init__(self, settings: Settings) -> None:
        player, address = settings.player_rate, settings.address_rate
        self._players = _Limiter(player, 1, player * _BURST_SECONDS)
        self._strangers = _Limiter(10 * player, 1, 10 * player * _BURST_SECONDS)
        self._addresses = _Limiter(address, 1, address * _BURST_SECONDS)
        self._newcomers = _Limiter(address, 1000, address * 2)

    def admit(self, address: str, token: str, cost: int) -> None:
        # The player comes first, so that one who is refused costs the neighbours nothing.
        (self._players if token else self._strangers).take(token or network_of(address), cost)
        self._addresses.take(network_of(address), cost)

    def admit_newcomer(self, address: str) -> None:
        self._newcomers.take(network_of(address))


def network_of(address: str) -> str:
    """One IPv6 customer has a whole /64 to choose from."""
    if ":" not in address or "." in address:
        return address
    try:
        return str(ipaddress.ip_network((address, 64), strict=False))
    except ValueError:
        return address
