"""Who may ask: the host's name, the request's origin, and the secret of a home network."""

import ipaddress
import re
import secrets

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from ...api.refusals import RefusedError
from ...messages import Message
from ..cookies import LAN_COOKIE
from ..state import AppState

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
# Browsers fetch these without cookies.
_PUBLIC = re.compile(r"/manifest\.webmanifest|/static/@\w+/art/icon[-0-9]*\.(png|svg)")


class AccessMiddleware:
    """Starlette's TrustedHostMiddleware cannot admit every IP address, as `--lan` must."""

    def __init__(self, app: ASGIApp, state: AppState) -> None:
        self._app, self._state = app, state
        self._hosts = {*_LOOPBACK, *state.settings.allowed_hosts.lower().replace(",", " ").split()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            self._check_caller(Request(scope))
        await self._app(scope, receive, send)

    def _check_caller(self, request: Request) -> None:
        lan_key, headers, path = self._state.lan_key, request.headers, request.scope["path"]
        host = headers.get("host", "").lower()
        found = _HOST.fullmatch(host)
        name = found and (found[1] or found[2])
        if not name or not self._serves(name):
            raise RefusedError(
                400,
                "host",
                Message("server.unknown_name"),
            )
        origin = headers.get("origin")
        # Links from other sites are welcome. Their scripts and forms are not.
        if (origin is not None and origin.lower().partition("://")[2] != host) or (
            path.startswith("/api/")
            and headers.get("sec-fetch-site") in ("cross-site", "same-site")
        ):
            raise RefusedError(403, "origin", Message("server.cross_site"))
        address = request.client.host if request.client else ""
        at_this_machine = address in _LOOPBACK and name in _LOOPBACK
        if lan_key and not at_this_machine and not _PUBLIC.fullmatch(path):
            key = request.cookies.get(LAN_COOKIE, "")
            if path == "/join":
                key = request.query_params.get("key", "")
            if not secrets.compare_digest(key.encode(errors="replace"), lan_key.encode()):
                raise RefusedError(403, "key", Message("server.scan_the_code"))

    def _serves(self, name: str) -> bool:
        if name in self._hosts or "*" in self._hosts:
            return True
        if any(host.startswith("*.") and name.endswith(host[1:]) for host in self._hosts):
            return True
        if not self._state.lan_key and not (self._state.hosted and self._hosts == {*_LOOPBACK}):
            return False
        try:  # Only a name can be pointed at this server by somebody else.
            ipaddress.ip_address(name)
        except ValueError:
            return False
        return True
