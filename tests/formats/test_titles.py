"""A line that says something about the game is applied, or refused by name. It is never skipped."""

import json

import pytest

from harp_solitaire import FormatError, Game, HarpError, read_record, record_json
from harp_solitaire.formats.peers.deck_string import write_deck_string
from harp_solitaire.formats.peers.solvitaire import solvitaire_json
from harp_solitaire.formats.peers.talon import write_talon

DEAL = Game.deal("klondike", 617).start
COLUMNS = """1: -
2: ?? 9S
3: 2 unseen 5H
4: 3 unseen KD QC
5: 4 unseen 10C
6: 5 unseen 3D
7: 6 unseen 8D
"""
BOARD = "Waste: 10H 9D\nFoundations: 2S AH\n" + COLUMNS
FORMS = {
    "record": "Deal: 617",
    "JSON": '{"deal": 617}',
    "board": BOARD,
    "deck": write_deck_string(DEAL),
    "talon": write_talon(DEAL),
    "solvitaire": json.dumps(solvitaire_json(DEAL)),
}
TABLES = [*FORMS][2:]
NAMED = {form: f"Game: klondike\n{text}" for form, text in FORMS.items() if text[0] != "{"}
NAMED |= {"JSON": '{"game": "klondike", "deal": 617}', "position": json.dumps(DEAL.to_json())}
TURN_THREE = [
    "Klondike (Draw 3)",
    "## Klondike by Threes",
    "Solitaire Turn 3",
    "# Game: klondike-3",
    "# draw=3",
    "# Draw count 3",
    "My draw-three game from Tuesday",
    "A turn 3 game that I lost",
    "Drawing 3 cards at a time",
    "Draw mode: 3",
    "Cards are turned three at a time",
]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("title", TURN_THREE)
def test_a_title_must_agree_with_the_draw(title, form):
    text = f"{title}\n{FORMS[form]}"
    with pytest.raises(FormatError, match=r"Line 1: '.*(3|three).*' (names another|looks like a)"):
        read_record(text, game="klondike")
    assert read_record(text, game="klondike-3").rules.draw == (3,)
    assert read_record(text, game="klondike", rules={"draw": 3}).rules.draw == (3,)


@pytest.mark.parametrize("form", FORMS)
def test_a_games_whole_name_chooses_the_game_but_its_familys_name_does_not(form):
    assert read_record(f"Klondike (Draw 3)\n{FORMS[form]}").rules.game == "klondike-3"
    with pytest.raises(FormatError, match=r"what game|Game: harp|\"game\" is missing"):
        read_record(f"Klondike\n{FORMS[form]}")


@pytest.mark.parametrize(
    ("title", "cause"),
    [
        ("Strict Harp", "'strict harp' names another game than harp"),
        ("My best game of Canfield", "'canfield' names another game"),
        ("Triple Harp, at last", "'triple harp' names another game"),
        ("Steps", "'steps' names another game"),
        ("# Game: spider", "no game called 'spider'"),
        ("Deal 618 again", "'deal 618' names another deal than 617"),
        ("Played with 4 passes", "'4 passes' looks like a house rule"),
        ("Vegas style, no redeals", "'no redeals' looks like a house rule"),
        ("Redeals left: 1", "'redeals left: 1' looks like a house rule"),
        ("Any card fills a space", "looks like a house rule"),
        ("The one-deck version", "'one-deck' looks like a house rule"),
        ("# take-back=false", "'take-back=false' looks like a house rule"),
        ("Moves: draw", "Moves come after"),
        ("Opening AC:2-f AD:6-f", "Moves come after"),
    ],
)
def test_any_title_must_agree_with_a_record_that_names_no_game(title, cause):
    with pytest.raises(HarpError, match=cause):
        read_record(f"{title}\nDeal: 617", game="harp")


@pytest.mark.parametrize(
    ("title", "cause"),
    [
        ("Strict Harp", "'strict harp' names another game than harp"),
        ("Harp, deal 618", "'deal 618' names another deal than 617"),
        ("Redeals left: 1", "'redeals left: 1' looks like a house rule"),
        ("Any card fills a space", "looks like a house rule"),
        ("# take-back=false", "'take-back=false' looks like a house rule"),
        ("My game, passes: 4", "'passes: 4' looks like a house rule"),
        ("Moves: draw", "Moves come after"),
        ("Waste: 2C", "Line 1 lays out a table, but line 3 gives a deal number"),
        ("Pass: 2", "Line 1 lays out a table"),
    ],
)
def test_a_heading_that_says_other_than_its_record_is_refused(title, cause):
    with pytest.raises(HarpError, match=cause):
        read_record(f"{title}\nGame: harp\nDeal: 617")


@pytest.mark.parametrize("form", NAMED)
@pytest.mark.parametrize("title", TURN_THREE[:6])
def test_a_heading_must_agree_with_a_file_that_names_its_game(title, form):
    with pytest.raises(FormatError, match=r"Line 1: .* (names another|looks like a)"):
        read_record(f"{title}\n{NAMED[form]}")


@pytest.mark.parametrize("form", NAMED)
@pytest.mark.parametrize(
    "words",
    [
        "My mistake on turn 3",
        "Stuck with 4 columns empty",
        "Won with 1 redeal",
        "Two passes were enough",
        "I usually play Harp",
        "From: Ann Canfield",
        "Re: deal 616 was easy, try this",
        "Should I play AC:2-f, AD:6-f first?",
    ],
)
def test_sentences_above_a_file_that_names_its_game_are_passed_over(words, form):
    assert read_record(f"{words}\n{NAMED[form]}").start == read_record(NAMED[form]).start


@pytest.mark.parametrize("form", FORMS)
def test_a_sentence_that_may_name_the_game_is_refused_with_a_cure_that_works(form):
    title, text = "My mistake on turn 3", FORMS[form]
    with pytest.raises(FormatError, match=r"'turn 3' looks like.*only a remark.*Game: klondike"):
        read_record(f"{title}\n{text}", game="klondike")
    cured = f'{{"game": "klondike", {text[1:]}' if text[0] == "{" else f"Game: klondike\n{text}"
    assert read_record(f"{title}\n{cured}", game="klondike").rules == DEAL.rules


@pytest.mark.parametrize("form", NAMED)
@pytest.mark.parametrize("title", ["My moves: AC:2-f AD:6-f", "So far AC:2-f AD:6-f 6H:7-3 draw"])
def test_moves_above_a_file_that_names_its_game_are_not_skipped(title, form):
    with pytest.raises(FormatError, match=r"Line 1: .*(Moves come after|part of the table)"):
        read_record(f"{title}\n{NAMED[form]}")


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "title",
    [
        "Harp Solitaire",
        "Klondike, one deck, unlimited passes",
        "Harder than Canfield",
        "Steps to reproduce:",
        "I found this at home in 2026",
        "Waste of an evening, on the first pass",
        "As good as it gets, ah well",
        "Should I move the 9D?",
        "Should I move the 9S or draw",
        "Sent 3h ago",
        "Help with the stock, 31 Dec",
        "Stock trouble",
        "Ah well",
        "# solved in 3s",
        "#Draw count 3 = 109 moves, 1 = 125 moves",
        "Exported 2026-03-01 12:00",
    ],
)
def test_a_title_that_agrees_or_says_nothing_is_passed_over(title, form):
    plain = read_record(FORMS[form], game="klondike").start
    assert read_record(f"{title}\n{FORMS[form]}", game="klondike").start == plain


@pytest.mark.parametrize("record", ["Game: harp\nDeal: 617", '{"game": "harp", "deal": 617}'])
def test_the_words_of_a_report_may_speak_of_any_game(record):
    words = "I chose Canfield with draw 3, deal 5, but got this.\nHarp Solitaire 1.0"
    assert read_record(f"{words}\n\n{record}\nEnd of record").number == 617
    with pytest.raises(FormatError, match="names another game"):
        read_record(f"Klondike (Draw 3)\n{record}\nEnd of record")


@pytest.mark.parametrize("first", ["Waste pile 10H 9D", "Waste pile: 10H 9D", "waste = 10H, 9D"])
def test_a_pile_on_a_boards_first_line_is_read(first):
    text = BOARD.replace("Waste: 10H 9D", first)
    assert read_record(text, game="klondike").start.waste == ("TH", "9D")


@pytest.mark.parametrize("form", TABLES)
@pytest.mark.parametrize(
    "title",
    [
        "10H 9D",
        "AH",
        "Turned up: 9D",
        "The waste has the nine of diamonds",
        "The top card of my waste is 9D",
        "Already up AS AH",
        "Waste ten H",
        "Waste is 10H 9D?",
        "Second pass",
        "3rd pass",
        "Pass two",
        "# on pass 2",
        "Then draw draw",
    ],
)
def test_a_title_that_holds_part_of_the_table_is_refused(title, form):
    with pytest.raises(FormatError, match=r"Line 1: .*(part of the table|another pass)"):
        read_record(f"{title}\n{FORMS[form]}", game="klondike")


LONG_WASTE = "Waste: 4H 6H 7H 8H JH QH KH 2C 3C 4C 5C 10H 9D\n"


@pytest.mark.parametrize(
    ("piles", "cause"),
    [
        ("Waste: 10H 9D\n2S AH\n", "Line 3: '2s ah' does not say which pile"),
        ("10H 9D\nFoundations: 2S AH\n", "Line 2: '10h 9d' does not say which pile"),
        ("Foundations: 2S AH\n10H 9D\n", "Line 3: '10h 9d' does not say which pile"),
        ("Waste:\n2S AH\n", "Line 3: '2s ah' may go on .* a Foundations: line"),
        (LONG_WASTE + "2S AH\n", "Line 3: '2s ah' may go on .* a Foundations: line"),
    ],
)
def test_cards_that_may_have_lost_their_piles_name_join_no_other(piles, cause):
    with pytest.raises(FormatError, match=cause):
        read_record(f"Game: klondike\n{piles}{COLUMNS}")


def test_a_wrapped_pile_is_read_if_it_can_be_nothing_else():
    text = f"Game: klondike\n{LONG_WASTE}6C 7C\nFoundations: 2S AH\n# a note\n{COLUMNS}"
    assert read_record(text).start.waste[-3:] == ("9D", "6C", "7C")
    assert read_record(str(DEAL).replace(" 4C ", "\n4C ").replace(" 2S ", "\n2S ")).start == DEAL


@pytest.mark.parametrize("form", ["board", "deck", "talon"])
def test_a_table_under_a_deal_number_is_named_as_the_cause(form):
    with pytest.raises(FormatError, match="Line 3 lays out a table, but line 2 gives a deal"):
        read_record(f"Game: klondike\nDeal: 617\n{FORMS[form]}")


def test_a_file_of_little_but_titles_is_refused_before_they_are_checked():
    with pytest.raises(FormatError, match="more than 10,000 lines of titles"):
        read_record("a\n" * 10_001 + "Game: harp\nDeal: 1")


def test_a_record_with_its_numbers_on_lines_of_their_own_is_no_deck_string():
    moves = "".join(f"{number}\ndraw\n" for number in range(1, 41))
    assert len(record_json(read_record(f"Game: harp\nDeal: 1\n{moves}"))["moves"]) == 40
