"""Each language has every message that English has, with the same things in it."""

import re

import pytest

from harp_solitaire.messages.catalogue import PLACEHOLDER
from harp_solitaire.messages.formatting import FORMATS
from harp_solitaire.messages.indices import rank_of_index
from harp_solitaire.messages.languages import LANGUAGES
from support.catalogues import FOLDERS, PACKAGE, TRANSLATED, read_entries, read_terms

ONLY_ON_THE_PAGE = {"spoken", "short_list"}
"""Formats that a translator may choose. The page's dates and sums must stay as they are."""
ANY_VALUE = {"capital", "spelled", "number"}
JOINERS = {"list", "or", "commas", "short_list"}


def taken_by(format_name):
    """Formats that take the same sort of value may stand in for each other."""
    if format_name == "spoken" or format_name.endswith("card"):
        return "card"
    if format_name.endswith("rank"):
        return "rank"
    return "list" if format_name in JOINERS else format_name


def placeholders(text):
    return {
        (name, *sorted({taken_by(each) for each in formats.split(", ")[1:]} - ANY_VALUE))
        for name, formats in PLACEHOLDER.findall(text)
    }


def faults(english, forms, formats):
    """What is wrong with one kind's translation."""
    counted = "" not in english or "{{count" in english[""]
    plural = counted and {"_one", "_other"} <= forms.keys() and "" not in forms
    if not plural and not forms.keys() == english.keys() == {""}:
        yield f"it has the forms {list(forms)}"
    offered = set().union(*map(placeholders, english.values()), {("count",)} if counted else ())
    for ending, text in forms.items():
        original = english.get(ending) or english.get("_other") or english[""]
        # "One" may be a word.
        needed = placeholders(original) - ({("count",)} if ending == "_one" else set())
        if not text.strip():
            yield "it is empty"
        if not needed <= placeholders(text) <= offered or "{{" in PLACEHOLDER.sub("", text):
            yield f"its placeholders differ from those of {original!r}"
        if unknown := set(asked_for(text)) - formats - set(asked_for(original)):
            yield f"there is no format {unknown}"
        for pattern, what in ((r"</?\w+>", "tags"), (r"\w+[♣♠♥♦]", "cards")):
            if set(re.findall(pattern, text)) != set(re.findall(pattern, original)):
                yield f"its {what} differ from those of {original!r}"
        if text == original and re.search(r"[a-z]{2,} [a-z]{2,}", PLACEHOLDER.sub("", text)):
            yield "it is still in English"


def asked_for(text):
    return [name for _, formats in PLACEHOLDER.findall(text) for name in formats.split(", ")[1:]]


@pytest.mark.parametrize("side", FOLDERS)
def test_the_folders_are_those_of_the_languages(side):
    assert {file.parent.name for file in FOLDERS[side].glob("*/*.json")} == LANGUAGES.keys()


@pytest.mark.parametrize("side", FOLDERS)
@pytest.mark.parametrize("language", TRANSLATED)
def test_no_message_is_missing_or_unused(language, side):
    assert sorted(read_entries(side, language).keys() ^ read_entries(side).keys()) == []


@pytest.mark.parametrize("side", FOLDERS)
@pytest.mark.parametrize("language", TRANSLATED)
def test_each_message_holds_what_the_english_does(language, side):
    tables = {name for name in read_terms(language) if name.endswith(("card", "rank"))}
    formats = FORMATS | tables | (ONLY_ON_THE_PAGE if side == "page" else set())
    english = read_entries(side)
    assert [
        f"{kind}: {fault}"
        for kind, forms in read_entries(side, language).items()
        if kind in english
        for fault in faults(english[kind], forms, formats)
    ] == []


@pytest.mark.parametrize(
    "forms",
    [
        {"": "{{count}} <em>Karten</em> auf {{card, card}}"},
        {"_other": "{{count}} <em>Karten</em> auf {{card, card}}"},
        {"_one": "", "_other": "{{count}} <em>Karten</em> auf {{card, card}}"},
        *(
            {"_one": "Eine <em>Karte</em> auf {{card, card}}", "_other": other}
            for other in (
                "<em>Karten</em> auf {{card, card}}",
                "{{count}} <em>Karten</em> auf {{karte, card}}",
                "{{count}} <em>Karten</em> auf {{card}}",
                "{{count}} <em>Karten</em> auf {{card, red_card}}",
                "{{count}} Karten auf {{card, card}}",
                "{{count}} <em>Karten</em> auf {{card, card}} und D♥",
            )
        ),
    ],
)
def test_a_wrong_translation_is_noticed(forms):
    english = {
        "_one": "{{count}} <em>card</em> on {{card, card}}",
        "_other": "{{count}} <em>cards</em> on {{card, card}}",
    }
    right = {ending: text.replace(" on ", " auf ") for ending, text in english.items()}
    assert not list(faults(english, right, FORMATS))
    assert list(faults(english, forms, FORMATS))


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_terms_are_whole(language):
    terms, english = read_terms(language), read_terms("en")
    assert terms.keys() == english.keys()
    for name, table in terms.items():
        assert table.keys() >= english[name].keys() - {"8"}, name
        if name.endswith("_card"):
            assert all("{{card}}" in words for words in table.values()), name
    assert len(set(terms["index"].values())) == 13


@pytest.mark.parametrize("language", TRANSLATED)
def test_each_card_letter_is_drawn(language):
    shapes = (PACKAGE / "page/static/js/art/shapes.js").read_text("utf-8")
    drawn = set(re.findall(r'^  (\w+):\s+"M', shapes, re.MULTILINE))
    assert {read_terms(language)["index"][rank] for rank in "AJQK"} <= drawn


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_cards_letter_means_the_same_rank_in_every_language(language):
    """Typed cards would otherwise be misread, or refused."""
    for rank, letter in read_terms(language)["index"].items():
        assert rank_of_index(letter) == rank and letter != "T"
