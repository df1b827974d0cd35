"""No key of a JSON file that says something about the game is lost to another."""

import io
import json

import pytest

from harp_solitaire import FormatError, Game, RulesError, read_position, read_record
from harp_solitaire.formats.peers.solvitaire import solvitaire_json
from harp_solitaire.play.transfer import imports
from support.command import harp

DEAL = Game.deal("klondike", 617).start
START, DRAWN = DEAL.to_json(), DEAL.after("draw").to_json()
EXPORT = '{"kind": "harp-solitaire-export", "format": 1,\n%s}'


def with_first(member, data):
    return f"{{{member}, {json.dumps(data)[1:]}"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        *((with_first(f'"{key}": 2', START), key) for key in START),
        (with_first('"Stock": []', START), "stock"),
        (with_first('"stock": []', solvitaire_json(DEAL)), "stock"),
        (f'{{"position": {with_first(json.dumps("pass") + ": 2", START)}}}', "pass"),
        ('{"deal": 1, "rules": {"take-back": true, "take-back": false}}', "take-back"),
    ],
    ids=lambda value: value[:16],
)
def test_a_key_with_two_values_is_refused(text, key):
    with pytest.raises(FormatError, match=f"'{key}' is given twice"):
        read_record(text, game="klondike")


def test_a_key_may_repeat_its_value_and_an_unknown_one_may_have_any():
    assert read_record(with_first('"pass": 1, "//": "a", "//": "b"', START)).start == DEAL


def test_a_rule_with_two_spellings_may_not_have_two_values():
    with pytest.raises(RulesError, match="'take_back' is given twice"):
        read_record({"game": "harp", "deal": 1, "rules": {"take-back": False, "take_back": True}})
    refused = harp("deal", 1, "--rule", "draw=3", "--rule", "Draw=2")
    assert (refused.status, "'draw' is given twice" in refused.err) == (2, True)


def test_a_positions_keys_count_in_any_letter_case():
    short = {key: value for key, value in START.items() if key != "pass"}
    assert read_position(short | {"Pass": 2}).pass_number == 2
    assert read_position(short | {"pass_number": 2}).pass_number == 2
    assert read_record(solvitaire_json(DEAL) | {"pass": 2}, game="klondike").start.pass_number == 2


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({"deal": 618, "position": START}, '"position" is neither where'),
        ({"deal": 617, "drawCount": 3}, "'drawcount' is out of place"),
        ({"deal": 617, "waste": "8S 9D"}, '"waste" is neither where'),
        ({"deal": 617, "foundations": [["AS"], []]}, '"foundations" is neither where'),
        ({"deal": 618, **solvitaire_json(DEAL)}, '"tableau piles" is neither where'),
        ({"position": START, "waste": ["8S"]}, '"waste" is neither where'),
        ({"position": START | {"moves": ["draw"]}}, '"moves" goes beside'),
    ],
)
def test_cards_beside_the_start_are_not_skipped(record, cause):
    with pytest.raises(FormatError, match=cause):
        read_record(record, game="klondike")


@pytest.mark.parametrize("start", [{"deal": 617}, {"position": START}], ids=["deal", "position"])
@pytest.mark.parametrize(
    "note",
    [
        {"stock": 59},
        {"pass": 2},
        {"foundations": 3},
        {"foundations": [3, 0, 0, 1]},
        {"stock": "as dealt"},
        {"start": {"time": "12:00"}},
        {"position": {"rank": 3}},
    ],
    ids=str,
)
def test_a_key_that_holds_no_cards_is_ignored(note, start):
    assert read_record({"game": "klondike", **note, **start}).start == DEAL


@pytest.mark.parametrize("deal", ["617", None])
def test_a_servers_answer_about_a_game_reads_as_that_game(deal):
    answer = {"game": "klondike", "deal": deal, "start": START, "position": DRAWN}
    assert read_record(answer | {"moves": ["draw"]}).position == DEAL.after("draw")


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ('"games": [], "games": []', "'games' is given twice in the object at line 2"),
        ('"settings": {"table": "night", "table": "green"}, "games": []', "'table' is given twice"),
        ('"games": [\n{"moves": ["draw"], "moves": []}]', "'moves' is given twice .* line 3"),
    ],
)
def test_an_export_with_a_key_twice_is_refused(members, cause):
    with pytest.raises(FormatError, match=cause):
        imports.read(io.BytesIO((EXPORT % members).encode()), 10)


def test_an_export_whose_format_is_no_number_is_not_called_newer():
    with pytest.raises(FormatError, match="must be 1, not 'n/a'"):
        imports.read(io.BytesIO((EXPORT % '"games": []').replace("1", '"n/a"').encode()), 10)
