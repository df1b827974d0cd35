"""The page's catalogues, for the templates that carry them to the browser."""

import json
import re
from pathlib import Path

from markupsafe import Markup, escape

ENGLISH = Path(__file__).with_name("static") / "messages" / "en"


def catalogues(subject: str = "*") -> dict[str, dict[str, str]]:
    """Every catalogue by its subject, or only the one named."""
    paths = sorted(ENGLISH.glob(f"{subject}.json"))
    return {path.stem: json.loads(path.read_text("utf-8")) for path in paths}


def word(kind: str, **values: str) -> Markup:
    """A message as HTML. Plurals and formats are left to the page's own `messages.js`."""
    subject, key = kind.split(".")
    entry = escape(catalogues(subject)[subject][key])
    return Markup(re.sub(r"\{\{(\w+)\}\}", lambda match: escape(values[match[1]]), entry))
