"""The few plain pages that stand outside the game: a refusal, or a question before joining."""

import base64
import hashlib
import re
from html import escape

from starlette.requests import Request
from starlette.responses import HTMLResponse

from ..messages import Message
from ..messages.languages import LANGUAGES
from ..page.rendering import worded

# Someone who is refused cannot fetch a style sheet, so the style is inline, allowed by its hash.
_STYLE = (
    "body{margin:0;background:#14463a;color:#fff;font:1.15rem/1.5 system-ui,sans-serif}"
    "main{max-width:30rem;margin:15vh auto;padding:1.5rem}a{color:inherit}"
    "button{font:inherit;padding:.6em 1.2em;border:0;border-radius:.5em;background:#f3d58a}"
)
STYLE_SOURCE = b"'sha256-%s'" % base64.b64encode(hashlib.sha256(_STYLE.encode()).digest())


def notice(request: Request, text: str, status: int = 200, *, button: str = "") -> HTMLResponse:
    """With a `button`, pressing it posts to the same address."""
    wanted = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("accept-language", "").lower())
    language = next((each for each in wanted if each in LANGUAGES), "en")
    name, words, press, cancel = (
        escape(worded(each, language))
        for each in (Message("manifest.name"), text, button, Message("server.cancel_button"))
    )
    form = f'<form method="post"><button>{press}</button></form><p><a href="/">{cancel}</a></p>'
    return HTMLResponse(
        f'<!doctype html><html lang="{language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f"<title>{name}</title><style>{_STYLE}</style><main><h1>{name}</h1>"
        f"<p>{words}</p>{form if button else ''}</main></html>",
        status,
    )
