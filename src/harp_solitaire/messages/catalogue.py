"""One language's sentences, read from JSON files in the i18next v4 format."""

import json
import re
from collections.abc import Mapping
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from .formatting import FORMATS

PLACEHOLDER = re.compile(r"\{\{(\w+)((?:, \w+)*)\}\}")
"""Matches `{{name}}`, and `{{name, format}}` with any number of formats, applied in order."""


class Catalogue:
    """A folder with a file for each subject. A file is read when it is first needed."""

    def __init__(self, folder: Traversable) -> None:
        self._folder = folder
        self._subjects: dict[str, dict[str, Any]] = {}

    def subject(self, name: str) -> dict[str, Any]:
        """One file's entries, by key."""
        if name not in self._subjects:
            self._subjects[name] = json.loads((self._folder / f"{name}.json").read_bytes())
        return self._subjects[name]

    def word(self, kind: str, values: Mapping[str, Any]) -> str:
        """The entry for "subject.key", filled in. The value `count` picks among its plurals."""
        subject, _, key = kind.partition(".")
        entries = self.subject(subject)
        if key not in entries and "count" in values:
            key += "_one" if values["count"] == 1 else "_other"

        def filled(placeholder: re.Match[str]) -> str:
            value = values[placeholder[1]]
            for name in placeholder[2].split(", ")[1:]:
                value = FORMATS[name](value, self.subject("terms"))
            return str(value)

        return PLACEHOLDER.sub(filled, entries[key])


ENGLISH = Catalogue(files(__package__) / "en")
