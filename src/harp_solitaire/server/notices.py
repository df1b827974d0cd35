"""The few plain pages that stand outside the game: a refusal, or a question before joining."""

import base64
import hashlib
from html import escape

from starlette.responses import HTMLResponse

from ..messages import Message

# Someone who is refused cannot fetch a style sheet, so the style is inline, allowed by its hash.
_STYLE = (
    "body{margin:0;background:#14463a;color:#fff;font:1.15rem/1.5 system-ui,sans-serif}"
    "main{max-width:30rem;margin:15vh auto;padding:1.5rem}a{color:inherit}"
    "button{font:inherit;padding:.6em 1.2em;border:0;border-radius:.5em;background:#f3d58a}"
)
STYLE_SOURCE = b"'sha256-%s'" % base64.b64encode(hashlib.sha256(_STYLE.encode()).digest())


def notice(text: str, status: int = 200, *, button: str = "") -> HTMLResponse:
    """With a `button`, pressing it posts to the same address."""
    cancel = f'<p><a href="/">{Message("server.cancel_button")}</a></p>'
    form = f'<form method="post"><button>{button}</button></form>{cancel}'
    return HTMLResponse(
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f"<title>Harp Solitaire</title><style>{_STYLE}</style><main><h1>Harp Solitaire</h1>"
        f"<p>{escape(text)}</p>{form if button else ''}</main></html>",
        status,
    )
