import json
import shutil
from importlib.resources import files

import pytest

from harp_solitaire.messages.catalogue import Catalogue


@pytest.mark.parametrize(
    ("formats", "value", "text"),
    [
        ("card", "TH", "10♥"),
        ("card", "??", "unseen card"),
        ("rank", "Q", "queen"),
        ("a_rank, commas", ["A", "7", "8"], "an ace, a 7, an 8"),
        ("number", 20000, "20,000"),
        ("spelled, then", [3, 16, 17], "three, then sixteen, then 17"),
        ("spelled, capital", 2, "Two"),
        ("card, list", ["AS"], "A♠"),
        ("card, list", ["AS", "2D", "KC"], "A♠, 2♦ and K♣"),
        ("the_card, list", ["AS", "2D"], "the A♠ and the 2♦"),
        ("dots", ["Two decks", "No reserve"], "Two decks · No reserve"),
        ("or", ["none", "king", "any"], "none or king or any"),
        ("sentences", ["One.", "{{value}} \\1."], "One. {{value}} \\1."),
    ],
)
def test_a_format_words_its_value(tmp_path, formats, value, text):
    shutil.copy(files("harp_solitaire.messages") / "en/terms.json", tmp_path)
    (tmp_path / "test.json").write_text(json.dumps({"key": "{{value, " + formats + "}}"}))
    assert Catalogue(tmp_path).word("test.key", {"value": value}) == text
