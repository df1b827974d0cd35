"""Messages in other languages: their fallback, their cards, and the page's wording of Python's."""

import json
import subprocess
from pathlib import Path

import pytest

from harp_solitaire import HarpError
from harp_solitaire.engine.moves import parse_card
from harp_solitaire.messages import Message
from harp_solitaire.messages.catalogue import ENGLISH, PLACEHOLDER, Catalogue, catalogue_of
from support.catalogues import TRANSLATED, read_entries

_ON_THE_PAGE = """
import { readFileSync } from "node:fs";
import { useIndices } from "../../src/harp_solitaire/page/static/js/indices.js";
import { fromHost, useCatalogues } from "../../src/harp_solitaire/page/static/js/messages.js";
import { cataloguesOf } from "./english.js";
const [language, messages] = JSON.parse(readFileSync(0, "utf8"));
useIndices(useCatalogues(cataloguesOf(language), language).catalogues.terms.index);
console.log(JSON.stringify(messages.map(fromHost)));
"""


def sample(name, formats, card):
    """A value that suits a placeholder."""
    one = card if "card" in formats else card[0] if "rank" in formats else 3
    if "percent" in formats or "number" in formats:
        return 0.25 if "percent" in formats else 12_345
    if {"list", "or", "commas", "dots", "then", "sentences"} & set(formats.split(", ")):
        return [one, one, one]
    return one if formats.removesuffix(", capital") or "column" in name else "a"


def every_message():
    for kind, forms in read_entries("python").items():
        placeholders = sorted(PLACEHOLDER.findall(" ".join(forms.values())))
        for count, card in enumerate(("AS", "QH", "TC")):
            values = {name: sample(name, formats, card) for name, formats in placeholders}
            yield Message(kind, **values | {"count": count})


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_page_and_python_word_every_message_alike(language):
    messages = list(every_message())
    worded = subprocess.check_output(
        ["node", "--input-type=module", "--eval", _ON_THE_PAGE],
        input=json.dumps([language, [message.to_json() for message in messages]]).encode(),
        cwd=Path(__file__).parents[1] / "js",
    )
    assert json.loads(worded) == [message.worded(catalogue_of(language)) for message in messages]


def test_a_missing_or_empty_message_is_in_english(tmp_path):
    entries = {"draw": "Zieh", "redeal": "", "later_goes_up_other": "in {{count}} Zügen"}
    (tmp_path / "draws.json").write_text(json.dumps(entries))
    german = Catalogue(tmp_path, "de", ENGLISH)
    assert Message("draws.draw").worded(german) == "Zieh"
    for missing in (Message("draws.redeal"), Message("draws.no_move"), Message("hints.won")):
        assert missing.worded(german) == missing
    assert Message("draws.later_goes_up", card="AS", count=1).worded(german) == "in 1 Zügen"


@pytest.mark.parametrize(
    ("language", "formats", "words"),
    [
        ("de", "the_card", ["das A♠", "die D♥", "der K♣"]),
        ("de", "dative_card", ["dem A♠", "der D♥", "dem K♣"]),
        ("fr", "to_card", ["à l\N{RIGHT SINGLE QUOTATION MARK}A♠", "à la D♥", "au R♣"]),
    ],
)
def test_an_article_agrees_with_its_card(tmp_path, language, formats, words):
    (tmp_path / "test.json").write_text(json.dumps({"key": "{{card, " + formats + "}}"}))
    catalogue = Catalogue(tmp_path, language, None)
    (tmp_path / "terms.json").write_text(json.dumps(catalogue_of(language).subject("terms")))
    assert [catalogue.word("test.key", {"card": card}) for card in ("AS", "QH", "KC")] == words


@pytest.mark.parametrize(
    ("typed", "card"),
    [("B♣", "JC"), ("d♦", "QD"), ("Kn♠", "JS"), ("E♥", "AH"), ("V♥", "JH"), ("R♠", "KS")],
)
def test_another_languages_letter_is_read_before_a_suit_sign(typed, card):
    assert parse_card(typed) == card


def test_it_is_refused_before_a_suits_letter_which_may_be_that_languages_too():
    with pytest.raises(HarpError):
        parse_card("DC")  # In French, C is cœur or carreau.
