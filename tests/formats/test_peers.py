"""Other programs' deals, read and written."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harp_solitaire import GAMES, FormatError, Game, HarpError, RulesError, read_record, rules_for
from harp_solitaire.engine.errors import NoGameError
from harp_solitaire.formats.peers.deck_string import write_deck_string
from harp_solitaire.formats.peers.solvitaire import lonelybot_json, solvitaire_json
from harp_solitaire.formats.peers.talon import write_talon
from support.command import harp
from support.players import played_by

DEAL = Game.deal("klondike", 1).start
WRITERS = {
    "board": str,
    "deck": write_deck_string,
    "talon": write_talon,
    "solvitaire": lambda start: json.dumps(solvitaire_json(start)),
    "lonelybot": lambda start: json.dumps(lonelybot_json(start)),
}
TEXTS = {name: write(DEAL) for name, write in WRITERS.items()}
PEERS = [*TEXTS][1:]


@pytest.mark.parametrize("form", WRITERS)
def test_each_format_round_trips_on_a_thousand_deals(form):
    games = {
        "board": [*GAMES],
        "solvitaire": [*GAMES],
        "talon": [game for game in GAMES if game != "canfield"],
    }.get(form, ["klondike", "klondike-3"])
    for number in range(1, 1001):
        game = games[number % len(games)]
        start = Game.deal(game, number**3).start
        assert read_record(WRITERS[form](start), game=game).start == start


def test_what_is_written_has_each_programs_own_order():
    first, second = DEAL.columns[:2]
    assert (first, second, DEAL.stock[0]) == (("QH",), ("7H", "TS"), "4H")
    assert TEXTS["deck"].startswith("123" + "073") and TEXTS["deck"][84:87] == "043"
    assert TEXTS["talon"].startswith("Talon: 4H ") and "\nQH\n<7H> TS\n" in TEXTS["talon"]
    written = json.loads(TEXTS["lonelybot"])
    assert written["tableau piles"][:2] == [["QH"], ["7h", "10S"]]
    assert (written["stock"][-1], written["foundation"]) == ("4H", [[], [], [], []])


@pytest.mark.parametrize("form", PEERS)
def test_the_game_is_never_guessed(form):
    with pytest.raises(NoGameError, match="does not say what game"):
        read_record(TEXTS[form])
    asked = harp("replay", "-", stdin=TEXTS[form])
    assert (asked.status, "--game" in asked.err) == (2, True)
    rules = ("--game", "Klondike (Draw 3)", "--rule", "passes=3")
    [end] = harp("replay", "-", "--json", *rules, stdin=TEXTS[form]).json
    assert end["position"] == DEAL.to_json() | {"game": "klondike-3", "rules": {"passes": 3}}


@pytest.mark.parametrize("form", WRITERS)
def test_the_command_writes_each_format(form):
    assert harp("deal", 1, "--game", "klondike", "--format", form).out == TEXTS[form] + "\n"


@pytest.mark.parametrize("form", TEXTS)
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: ("\ufeff" + text.replace("\n", "\r\n\r\n") + "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: "# My deal\n" + text.replace(" ", "\u00a0"),
        lambda text: "> " + text.replace("\n", "\n> "),
        lambda text: f"```\n{text}\n```",
    ],
)
def test_files_are_read_as_people_save_them(form, saved):
    assert read_record(saved(TEXTS[form]), game="klondike").start == DEAL


def test_klondike_solvers_talon_board_and_an_added_game_line():
    stock, *columns = TEXTS["talon"].replace("T", "10").splitlines()
    lines = [
        "Foundations: H-0 C-0 D-0 S-0",
        f"Talon: ==> {stock[8:]} <==",
        *map(": {}".format, columns),
    ]
    assert read_record("\n".join(["Game: Klondike", *lines])).start == DEAL
    assert read_record(f"Game: klondike\n{TEXTS['deck']}").start == DEAL


def test_solvitaires_table_in_mid_game():
    game = played_by("greedy", "canfield", 1, most=60)
    written = solvitaire_json(game.position)
    written["waste"] = [card.replace("A", "1").replace("K", "13") for card in written["waste"]]
    read = read_record(written, game="canfield").start
    assert game.position.cards_home > 1
    assert read.to_json() == game.position.to_json() | {"pass": 1}


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        (TEXTS["deck"][:-3], "klondike", "156 digits. This has 153"),
        (TEXTS["deck"] + "\n" + TEXTS["deck"], "klondike", "several deals, 2 in all"),
        ("145" + TEXTS["deck"][3:], "klondike", "Card 1 of the deck string is 145"),
        ("073" + TEXTS["deck"][3:], "klondike", "too many of 7H. The position lacks QH"),
        (TEXTS["deck"], "harp", "one deck in seven columns"),
        (TEXTS["talon"] + "\n" + TEXTS["talon"], "klondike", "Line 9: A board has one Talon"),
        (TEXTS["talon"].replace("<7H> TS", "TS <7H>"), "klondike", "Column 2 has a face-down"),
        ("Draw: 3\n" + TEXTS["talon"], "klondike", "looks like a house rule"),
        ("Moves: draw\n" + TEXTS["talon"], "klondike", "looks like part of the table"),
        ('{"draw": 3, ' + TEXTS["solvitaire"][1:], "klondike", "out of place"),
        (TEXTS["talon"], "canfield", "reserve"),
        (TEXTS["talon"], "harp", "9 columns, not 7"),
        (write_talon(Game.deal("big-harp", 1).start), "harp", "PySolFC calls Harp is big-harp"),
        ('{"tableau piles": [["1X"]]}', "klondike", "'1X' is not a card"),
        ('{"tableau piles": [], "cells": ["AS"]}', "klondike", '"cells"'),
        ("ms0", "klondike", "from ms1"),
        (f"ms{2**33}", "klondike", "to ms8589934591"),
    ],
)
def test_a_refusal_names_its_cause(text, game, cause):
    with pytest.raises(FormatError, match=cause):
        read_record(text, game=game)


@pytest.mark.parametrize(
    ("dealt", "asked", "opened"),
    [
        ("klondike", "klondike", rules_for("klondike", {"face_up": "all"})),
        ("harp", "harp", rules_for("open-harp")),
        ("gargantua", "open-gargantua", rules_for("open-gargantua")),
    ],
)
def test_a_solvitaire_deal_with_every_card_face_up_is_an_open_game(dealt, asked, opened):
    start = Game.deal(dealt, 617).start
    game = read_record(json.dumps(solvitaire_json(start)).upper(), game=asked)
    assert game.start == Game.deal(opened, 617).start


def test_a_numbered_open_game_is_not_taken_for_the_closed_one_that_is_asked():
    with pytest.raises(RulesError):
        read_record("Game: open-harp\nDeal: 617", game="harp")


def test_a_file_that_names_its_game_must_agree_with_what_is_asked():
    assert read_record("Game: steps\nDeal: 3", game="Steps").number == 3
    assert read_record("Deal: 3", game="steps").rules.game == "steps"
    assert read_record({"deal": 3}, game="steps", rules={"passes": 9}).rules.passes == 9
    for asked in ({"game": "harp"}, {"rules": {"draw": 3}}):
        with pytest.raises(RulesError, match="other rules"):
            read_record("Game: steps\nDeal: 3", **asked)


@pytest.mark.parametrize(
    ("typed", "number"),
    [("#ms617", 617), ("MS 31999", 31999), ("#00000-00000-00000-40000", 40000), ("40,000", 40000)],
)
def test_pysolfcs_spellings_of_our_numbers(typed, number):
    assert read_record(f"Game: Klondike\nDeal: {typed}").number == number


@pytest.mark.parametrize("number", [40000, 2**31 + 5, 2**32 + 5])
def test_a_large_ms_number_is_a_deal_of_its_own(number):
    game = read_record(f"#ms{number}", game="klondike")
    assert game.number is None
    assert game.start != Game.deal("klondike", number).start
    [shown] = harp("deal", f"ms{number}", "--game", "klondike", "--json").json
    assert shown == game.start.to_json()


@settings(max_examples=400)
@given(
    st.sampled_from([*TEXTS.values(), str(DEAL.view), str(Game.deal("canfield", 1)), "#ms40000"]),
    st.lists(
        st.tuples(
            st.integers(0, 500),
            st.integers(0, 8),
            st.sampled_from([*'?<>:-,\n09TKhS[]"', "", " 3 unseen ", "null", "{}"])
            | st.text(max_size=3),
        ),
        min_size=1,
        max_size=4,
    ),
    st.sampled_from([None, "klondike", "canfield"]),
)
def test_a_damaged_file_is_refused_in_words_or_is_a_whole_table(text, edits, game):
    for at, length, put in edits:
        at %= len(text) + 1
        text = text[:at] + put + text[at + length :]
    with suppress(HarpError):
        start = read_record(text, game=game).start
        assert read_record(start.to_json()).start == start
