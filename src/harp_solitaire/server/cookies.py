"""The two cookies."""

from starlette.requests import Request
from starlette.responses import Response

PLAYER_COOKIE = "harp_player"
LAN_COOKIE = "harp_lan"
_SECONDS = 400 * 86_400  # The most that browsers allow. Each visit renews it.


def set_cookie(request: Request, name: str, value: str) -> None:
    """Have whatever answers the request carry a cookie, or with no value remove it."""
    carrier = Response()
    secure = request.scope["scheme"] == "https"
    seconds = _SECONDS if value else 0
    carrier.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="Lax")  # type: ignore[arg-type]
    request.state.cookie = carrier.headers["set-cookie"]
