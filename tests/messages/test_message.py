import copy
import json
import pickle

import pytest

from harp_solitaire import IllegalMoveError, read_record
from harp_solitaire.messages import Message, paragraph
from harp_solitaire.messages.catalogue import Catalogue

TURNS = Message("reasons.turns_card", column=7)
BUILDS = paragraph(
    [Message("reasons.builds", card="TH", column=3), Message("reasons.covers_few", count=1)]
)
BOTH = paragraph([TURNS, None, BUILDS, TURNS])


def test_a_message_is_its_english_text():
    text = "Put the 10♥ on column 3. It covers only 1 face-down card there."
    assert text == BUILDS == json.loads(json.dumps(BUILDS))
    assert f"{TURNS} {text} {TURNS}" == BOTH


@pytest.mark.parametrize(("count", "word"), [(0, "cards"), (1, "card"), (2, "cards")])
def test_the_count_picks_the_plural(count, word):
    assert Message("reasons.covers_few", count=count).endswith(f"{count} face-down {word} there.")


def test_the_columns_of_inner_messages_count_and_other_numbers_do_not():
    assert (BUILDS.columns, BOTH.columns) == ([3], [3, 7])


def test_a_paragraph_lists_the_sentences_of_those_inside_it():
    kinds = [sentence.kind.removeprefix("reasons.") for sentence in BOTH.sentences]
    assert kinds == ["turns_card", "builds", "covers_few", "turns_card"]
    assert TURNS.sentences == [TURNS]


def test_the_json_form_holds_data_and_no_words():
    assert BUILDS.to_json() == {
        "kind": "text.paragraph",
        "values": {
            "sentences": [
                {"kind": "reasons.builds", "values": {"card": "TH", "column": 3}, "columns": [3]},
                {"kind": "reasons.covers_few", "values": {"count": 1}, "columns": []},
            ]
        },
        "columns": [3],
    }


@pytest.mark.parametrize(
    "copied",
    [
        copy.deepcopy,
        lambda message: pickle.loads(pickle.dumps(message)),
        lambda message: Message.from_json(json.loads(json.dumps(message.to_json()))),
    ],
)
def test_a_copy_keeps_its_text_and_its_data(copied):
    assert (copied(BOTH), copied(BOTH).to_json()) == (BOTH, BOTH.to_json())


def test_an_error_from_another_process_can_be_worded_in_another_language(tmp_path):
    entries = {
        "records": {"illegal_move_at": "Zeile {{line}}, Zug {{number}} ({{move}}): {{cause}}"},
        "refusals": {"absent": "In Spalte {{column}} liegt {{card, card}} nicht offen."},
        "terms": {"card": {}, "index": {"Q": "D"}, "suit": {"H": "♥"}},
    }
    for subject, content in entries.items():
        (tmp_path / f"{subject}.json").write_text(json.dumps(content))
    with pytest.raises(IllegalMoveError) as refused:
        read_record("Game: harp\nDeal: 617\ndraw QH:1-2")
    message = pickle.loads(pickle.dumps(refused.value)).message
    assert message.worded(Catalogue(tmp_path)) == (
        "Zeile 3, Zug 2 (QH:1-2): In Spalte 1 liegt D♥ nicht offen."
    )
