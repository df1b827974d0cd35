"""The catalogues as they lie in the source, with no English standing in for what is missing."""

import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import harp_solitaire
from harp_solitaire.messages.catalogue import PLACEHOLDER
from harp_solitaire.messages.languages import LANGUAGES

PACKAGE = Path(harp_solitaire.__file__).parent
FOLDERS = {"python": PACKAGE / "messages", "page": PACKAGE / "page/static/messages"}
TRANSLATED = sorted(LANGUAGES.keys() - {"en"})


def read_entries(side, language="en"):
    """For each kind, its text under each plural ending. The ending is "" if it has no plurals."""
    entries = defaultdict(dict)
    for file in (FOLDERS[side] / language).glob("*.json"):
        if file.stem == "terms":  # The formats' words, which are not messages.
            continue
        pairs = json.loads(file.read_bytes(), object_pairs_hook=list)
        assert len(pairs) == len(dict(pairs)), f"{file.name} repeats a key"
        for key, text in pairs:
            stem, ending = re.fullmatch(r"(.+?)(_zero|_one|_few|_many|_other|)", key).groups()
            entries[f"{file.stem}.{stem}"][ending] = text
    return dict(entries)


def read_terms(language):
    return json.loads((FOLDERS["python"] / language / "terms.json").read_bytes())


def foreign_to(language, text, also_known=""):
    """The words of a text that are in none of the language's catalogues."""
    return sorted(_words_in(text) - _vocabulary(language) - _words_in(also_known))


def _words_in(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"https?://\S+|\S+@\S+", "", text).lower()))


@cache
def _vocabulary(language):
    entries = (forms for side in FOLDERS for forms in read_entries(side, language).values())
    texts = [
        text for table in (*entries, *read_terms(language).values()) for text in table.values()
    ]
    text = " ".join([*texts, *LANGUAGES.values()])
    # A number may be part of a word, as in "dreimal".
    endings = re.findall(r"spelled\}\}(\w+)", text)
    joined = (word + end for word in read_terms(language)["number"].values() for end in endings)
    return _words_in(" ".join([PLACEHOLDER.sub(" ", text), *joined]))
