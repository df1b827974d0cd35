"""One language's sentences, read from JSON files in the i18next v4 format."""

import json
import re
from collections.abc import Mapping
from functools import cache, cached_property
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, TypeAlias

from .formatting import Usage, formatted, with_own_indices

PLACEHOLDER = re.compile(r"\{\{(\w+)((?:, \w+)*)\}\}")
"""Matches `{{name}}`, and `{{name, format}}` with any number of formats, applied in order."""
PLURAL = re.compile("_(?:zero|one|two|few|many|other)$")

_Parsed: TypeAlias = tuple[str, list[tuple[str, list[str], str]]]
"""An entry's opening text, then each placeholder's name, its formats and the text after it."""


class Catalogue:
    """A folder with a file for each subject. A file is read when it is first needed."""

    def __init__(
        self, folder: Traversable, language: str = "en", fallback: "Catalogue | None" = None
    ) -> None:
        self._folder, self._language, self._fallback = folder, language, fallback
        self._subjects: dict[str, dict[str, Any]] = {}
        self._parsed: dict[tuple[str, str], _Parsed] = {}

    @property
    def subjects(self) -> list[str]:
        if self._fallback:
            return self._fallback.subjects
        names = (file.name for file in self._folder.iterdir())
        return sorted(name.removesuffix(".json") for name in names if name.endswith(".json"))

    def subject(self, name: str) -> dict[str, Any]:
        """One file's entries, by key. The fallback's stand in for any that are missing or empty."""
        if name not in self._subjects:
            file, spare = self._folder / f"{name}.json", self._fallback
            own = json.loads(file.read_bytes()) if file.is_file() or not spare else {}
            self._subjects[name] = _completed(own, spare.subject(name)) if spare else own
        return self._subjects[name]

    def word(self, kind: str, values: Mapping[str, Any]) -> str:
        """The entry for "subject.key", filled in. The value `count` picks among its plurals."""
        subject, _, key = kind.partition(".")
        entries, usage = self.subject(subject), self._usage
        if key not in entries and "count" in values:
            form = f"{key}_{usage.cldr.plural(self._language, values['count'])}"
            key = form if form in entries else f"{key}_other"
        if (subject, key) not in self._parsed:
            entry = entries[key] if self is ENGLISH else with_own_indices(entries[key], usage.terms)
            self._parsed[subject, key] = _parse(entry)
        text, placeholders = self._parsed[subject, key]
        for name, formats, following in placeholders:
            value = values[name]
            for each in formats:
                value = formatted(value, each, usage)
            text += str(value) + following
        return text

    @cached_property
    def _usage(self) -> Usage:
        cldr = import_module(".english" if self._language == "en" else ".cldr", __package__)
        return Usage(self._language, self.subject("terms"), cldr)


def _parse(entry: str) -> _Parsed:
    start, *rest = PLACEHOLDER.split(entry)
    found = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return start, [(name, formats.split(", ")[1:], text) for name, formats, text in found]


def _completed(own: Mapping[str, Any], spare: Mapping[str, Any]) -> dict[str, Any]:
    """Two languages' plurals are never mixed, since their forms mean different counts."""
    given = {key: entry for key, entry in own.items() if entry}
    whole = {key.removesuffix("_other") for key in given}
    missing = {key: entry for key, entry in spare.items() if PLURAL.sub("", key) not in whole}
    return missing | given


ENGLISH = Catalogue(files(__package__) / "en")


@cache
def catalogue_of(language: str) -> Catalogue:
    if language == "en":
        return ENGLISH
    return Catalogue(files(__package__) / language, language, ENGLISH)
