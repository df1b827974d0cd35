"""Other programs' deals as those programs print them, and as mail and spreadsheets pass them on."""

import json
import textwrap

import pytest

from harp_solitaire import FormatError, Game, read_record
from harp_solitaire.formats.peers.deck_string import write_deck_string
from harp_solitaire.formats.peers.solvitaire import solvitaire_json
from harp_solitaire.formats.peers.talon import write_talon
from support.command import harp
from support.players import played_by

DEAL = Game.deal("klondike", 617).start
LATER = played_by("greedy", "klondike", 617, most=24).position
DECK, TALON = write_deck_string(DEAL), write_talon(DEAL)
PRINTED = """\
 0:
 1: 3C
 2: 9S -8C
 3: 5H -QD-5S
 4: KD -AS-7S-3S
 5: TC -QC-8H-TD-5C
 6: 3D -9D-TH-6D-AH-AD
 7: 8D -6S-3H-KH-AC-2D-7D
 8: 8S 7H 4D JS 4C QS 9C 9H 7C 6H 2C 2S 4S TS 2H 5D JC 6C JH QH JD KS KC 4H
 9:
10:
11:
12:
Minimum Moves Needed: 80
"""


def printed(table):
    columns = [*zip(table.columns, table.face_down, strict=True)]
    piles = [
        (table.waste, 0),
        *columns,
        (table.stock[::-1], 0),
        *((f, 0) for f in table.foundations),
    ]
    return "\n".join(
        f"{number:2}: "
        + "".join(f"{card} " for card in cards[down:][::-1])
        + "".join(f"-{card}" for card in cards[:down][::-1])
        for number, (cards, down) in enumerate(piles)
    )


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.splitlines())


def test_klondike_solvers_printed_deal():
    for text in (PRINTED, wrapped(PRINTED, 60), PRINTED + "Solved in 99 moves. Took 5 ms."):
        assert read_record(text, game="klondike").start == DEAL
    with pytest.raises(FormatError, match="does not say what game"):
        read_record(PRINTED)


def test_klondike_solvers_printed_table_in_mid_game():
    assert (len(LATER.waste) > 1, LATER.cards_home > 1, LATER.pass_number) == (True, True, 1)
    above = "-" * 40 + "\nDraw 2 times and move 2S from waste on to foundation\n\n"
    assert read_record(above + printed(LATER), game="klondike").start == LATER


def test_klondike_solvers_talon_in_mid_game_starts_with_the_waste():
    tops = " ".join(f"{pile[-1][1]}-{pile[-1][0]}" for pile in LATER.foundations if pile)
    talon = f"Talon: {' '.join(LATER.waste[::-1])} ==> {' '.join(LATER.stock)} <=="
    columns = (f": {line}" for line in write_talon(LATER).split("\n")[1:])
    text = "\n".join([f"Foundations: {tops}", talon, *columns])
    for each in (text, wrapped(text, 50)):
        assert read_record(each, game="klondike").start == LATER


@pytest.mark.parametrize("text", [PRINTED, TALON], ids=["printed", "talon"])
def test_a_line_above_a_table_gives_its_pass(text):
    assert read_record(f"Game: klondike\nRules: passes=3\nPass: 3\n{text}").start.last_pass


def test_solvitaires_empty_piles_and_unseen_cards():
    written = solvitaire_json(DEAL) | {"foundations": [""] * 4, "waste": ""}
    assert read_record(json.dumps(written), game="klondike").start == DEAL
    piles = [["##"] * (len(pile) - 1) + pile[-1:] for pile in written["tableau piles"]]
    assert read_record(written | {"tableau piles": piles}, game="klondike").view == DEAL.view
    assert () in LATER.columns
    later = solvitaire_json(LATER)
    later["tableau piles"] = [pile or "" for pile in later["tableau piles"]]
    assert read_record(later, game="klondike").start.columns == LATER.columns


@pytest.mark.parametrize("width", [3, 24, 40, 76])
def test_a_wrapped_deck_string(width):
    assert read_record(wrapped(DECK, width), game="klondike").start == DEAL


@pytest.mark.parametrize("width", [30, 60, 76])
def test_a_wrapped_talon(width):
    talon, columns = TALON.split("\n", 1)
    assert read_record(f"{wrapped(talon, width)}\n{columns}", game="klondike").start == DEAL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3.108E+154", r"'3.108e\+154' is a deck string that a spreadsheet has rounded"),
        ("3,10812E+154;;", "deck string that a spreadsheet has rounded"),
        (DECK[1:16] + "0" * 140, "deck string that a spreadsheet has rounded"),
        ("Deal: 1.23457E+19", "deal number that a spreadsheet has rounded"),
        (f"{DECK}\n# next\n{DECK[:-3]}\n{DECK}", "Line 3: .* 156 digits. This has 153"),
        (f"{DECK}\n# draw=3\n{DECK}", "Line 2: 'draw=3' looks like a house rule"),
        (f"{DECK} # draw=3", "Line 1: 'draw=3' looks like a house rule"),
        (f"Game 12\n{DECK}", "Line 1: A deck string is digits alone"),
        (TALON.replace("> 8D", ">\n8D"), "Line 9: A board has one Talon: line, and 7 columns"),
        (PRINTED.replace(" 9:", "2C\n" * 999), "Line 194: '2c' is no line of a table"),
        (PRINTED * 2, "Line 15: A second line for pile 0"),
        (PRINTED.replace(" 0:\n", ""), "Pile 0 is missing"),
        (PRINTED + "DR1 W2 14", "'dr1 w2 14' is no line of a table"),
        ("Draw 3\n" + PRINTED, "'draw 3' looks like a house rule"),
        (PRINTED.replace("9S -8C", "-9S 8C"), "Column 2 has a face-down card on a face-up one"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_refusal_names_the_true_cause(text, cause):
    with pytest.raises(FormatError, match=cause):
        read_record(text, game="klondike")


def test_a_column_too_many_does_not_go_into_the_stock():
    ten_columns = write_talon(Game.deal("harp", 1, {"columns": 10}).start)
    with pytest.raises(FormatError, match="one Talon: line, and 9 columns"):
        read_record(ten_columns, game="harp-strict")


def test_each_of_several_deck_strings_is_played_or_they_are_named_as_several():
    starts = [Game.deal("klondike", number).start for number in (1, 2, 3)]
    text = "".join(f"# next\n{wrapped(write_deck_string(start), 80)}\n\n" for start in starts)
    file = ("--file", "-", "--game", "klondike", "--jobs", 1)
    for command in (("solve", "--nodes", 1000), ("coach",)):
        lines = harp(*command, *file, "--json", stdin=text).json
        assert [line["position"] for line in lines] == [start.to_json() for start in starts]
    assert "\nDeck string 2: " in harp("solve", "--nodes", 1000, *file, stdin=text).out
    refused = harp("hint", "-", "--game", "klondike", stdin=text)
    assert (refused.status, "several deals, 3 in all" in refused.err) == (2, True)
