"""The catalogues that a browser downloads: a file for the page's own, and one for Python's."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from ..messages.catalogue import Catalogue, catalogue_of
from ..messages.languages import LANGUAGES

_FOLDER = Path(__file__).with_name("static") / "messages"
FILES = "words/"
"""The folder in static/ under which they are served. No such folder is in the source."""
_ONLY_IN_TEMPLATES = ("examples", "guide", "manifest", "pictures", "reading", "rules", "strategy")


def page_catalogue(language: str) -> Catalogue:
    english = Catalogue(_FOLDER / "en")
    return english if language == "en" else Catalogue(_FOLDER / language, language, english)


def for_reading(language: str) -> dict[str, Any]:
    """What a reading page's script needs. A page that Python writes in a browser has no script."""
    if not _FOLDER.exists():
        return {}
    return {"reading": page_catalogue(language).subject("reading")}


def files(*, for_site: bool) -> dict[str, bytes]:
    """By their names in static/. Python's English needs none, since its answers are in English."""
    unused = ("reading",) if for_site else ("reading", "site")
    found = {}
    for language in LANGUAGES:
        page, python = page_catalogue(language), catalogue_of(language)
        own = {name: page.subject(name) for name in page.subjects if name not in unused}
        # The first screen names the game and its cards.
        first = {"terms": python.subject("terms"), "host": {"games": python.subject("games")}}
        found[f"{FILES}{language}.json"] = _as_json(own | first)
        if language != "en":
            found[f"{FILES}{language}-host.json"] = _of_python(language)
    return found


@cache
def _of_python(language: str) -> bytes:
    python = catalogue_of(language)
    subjects = [name for name in python.subjects if name not in (*_ONLY_IN_TEMPLATES, "terms")]
    return _as_json({name: python.subject(name) for name in subjects})


def _as_json(subjects: dict[str, Any]) -> bytes:
    return json.dumps(subjects, ensure_ascii=False, separators=(",", ":")).encode()
