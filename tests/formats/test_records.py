"""Records and positions as people type and save them, and the message when one cannot be read."""

import json
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harp_solitaire import (
    FormatError,
    Game,
    HarpError,
    IllegalMoveError,
    RulesError,
    read_position,
    read_record,
    record_json,
    record_text,
    solve,
)
from support.positions import lay_out

MOVES = ["AC:2-f1", "AD:6-f2", "6H:7-3", "draw"]
HEAD = "Game: harp\nDeal: 617\n"
TEXT = HEAD + "AC:2-f AD:6-f 6H:7-3 draw\n"
JSON = {"format": 1, "game": "harp", "deal": "617", "moves": MOVES}
START = Game.deal("harp", 617).start.to_json()

SAME_RECORD = {
    "shouted": TEXT.upper(),
    "display name": "game : Harp.\ndeal #617\nac:2-f, ad:6-f; 6h:7-3\tDraw.",
    "deal first": "Deal: 617\nGame: harp\nMoves: A♣:2→f A♦️:6 -> f 6 ♥:7–3 draw",
    "numbered": HEAD + "1. AC:2-f 2) AD:6-f\n\n3 6H:7-3 4 draw",
    "titled": "Why 6H:7-3? A hard game\n=====\n\n" + TEXT,
    "title repeats the deal": "Deal 617\n" + TEXT,
    "title opens with the deal": "Deal 617 again\n" + TEXT,
    "title in brackets": "[Harp] {my best}\n" + TEXT,
    "on one line": " ".join(TEXT.split()),
    "quoted in e-mail": "".join(f"> {line}\n" for line in TEXT.splitlines()),
    "markdown": "**Game:** harp\n**Deal:** 617\n```\n- AC:2-f\n- AD:6-f\n* 6H:7-3\n• draw\n```",
    "spreadsheet": '"Game:","harp"\n"Deal:",617\n,\n1,AC:2-f\n2,AD:6-f\n3,6H:7-3\n4,draw',
    "from a terminal": TEXT.replace("draw", "\x1b[32mdraw\x1b[0m"),
    "from a chat": TEXT.replace(" ", "\u00a0").replace("AD", "\u200bAD"),
    "old Mac": TEXT.replace("\n", "\r"),
    "Windows signs that also spell UTF-8": f"“Spaß” « joué\u00a0»\n{TEXT}".encode("cp1252"),
    "Windows code page": ("Partie de Zoë\n" + TEXT.replace("7-3", "7–3")).encode("cp1252"),
    **{
        f"{kind} in {encoding}": record.replace("\n", "\r\n").encode(encoding)
        for kind, record in (("text", TEXT), ("JSON", json.dumps(JSON, indent=1)))
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "report with a signature": f"Hello\n\n{TEXT}End of record\n\nthanks\nZoë",
    "quoted report": "".join(f"> > {x}\r\n" for x in f"{TEXT}End of record\nthanks".split("\n")),
    "quoted JSON report": f"Hello\n> {json.dumps(JSON)}\n> End of record\nthanks",
    "title tells a story": "Lost after 2 passes, at turn 3\n" + TEXT,
    "no house rules": "House rules: none\n" + TEXT,
    "title repeats a rule": "Passes: 3\ndraw=1\n" + TEXT,
    "JSON repeats a rule": JSON | {"passes": 3, "columns": 9},
    "parsed JSON": JSON,
    "JSON fenced": f"```json\n{json.dumps(JSON, indent=2)}\n```\n",
    "JSON titled": f"// my game\n{json.dumps(JSON)}",
    "JSON with curly quotes": json.dumps(JSON).replace('"', "”"),
    "JSON with numbers retyped": JSON | {"format": "1", "deal": 617.0, "rules": {"passes": 3.0}},
    "JSON with wide letters": JSON | {"game": "\uff48\uff41\uff52\uff50"},
    "JSON with capitals": {key.title(): value for key, value in JSON.items()},
    "a position for the deal": {"game": "harp", "position": START, "moves": MOVES},
}


@pytest.mark.parametrize("name", SAME_RECORD)
def test_a_record_reads_like_a_clean_one(name):
    assert record_json(game := read_record(SAME_RECORD[name]))["moves"] == MOVES
    assert game.start.to_json() == START


def test_records_are_written_in_the_plain_spelling():
    game = read_record(SAME_RECORD["deal first"])
    assert (record_text(game), record_json(game)) == (HEAD + " ".join(MOVES) + "\n", JSON)


@pytest.mark.parametrize(
    "rules", ["passes=4 draw=3,2,1\n", "Passes = 4, draw = 3, 2, 1; ", "draw=3,2,1;passes=4\n"]
)
def test_house_rules_in_a_text_record(rules):
    game = read_record(f"{HEAD}Rules: {rules}draw")
    assert (game.rules.passes, game.rules.draw, len(game.position.waste)) == (4, (3, 2, 1), 3)


def test_a_bare_position_keeps_its_deal_number_only_if_the_cards_agree():
    assert read_record(START | {"deal": "617"}).number == 617
    assert read_record(START | {"deal": "618"}).number is None


def test_a_position_may_leave_out_what_a_deal_starts_with():
    short = {key: START[key] for key in ("game", "columns", "face_down", "stock")}
    short["face_down"] = [str(count) for count in short["face_down"]]
    assert read_position(short).to_json() == START


@pytest.mark.parametrize(
    ("record", "error", "message"),
    [
        (" \n", FormatError, "The record is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", FormatError, 'needs a line like "Game: harp"'),
        (b"Zo\xeb\n" + TEXT.replace("AC:", "A♣:").encode(), FormatError, "mixes two encodings"),
        (TEXT.encode("utf-8-sig") + b"Zo\xeb", FormatError, "mixes two encodings"),
        (TEXT.encode("utf-16") + b"draw\n", FormatError, "mixes two encodings"),
        ("Game: harp\ndraw", FormatError, 'needs a line like "Deal: 617"'),
        ("Game: spider\nDeal: 1", RulesError, "Line 1: There is no game called 'spider'"),
        ("Game: harp\n\nDeal: 0", FormatError, "Line 3: '0' is not a deal number"),
        (HEAD + "Rules: passes", RulesError, "Line 3: Write a house rule like passes=4"),
        (HEAD + "Rules: draw 2", FormatError, "Line 3: '2' is not a move"),
        ("Game: Harp (Draw 3)\nDeal: 7", RulesError, r"no game called 'harp \(draw 3\)'"),
        ("Passes: 4\n" + HEAD, FormatError, "Line 1: 'passes: 4' looks like a house rule"),
        ("With draw=3\n" + HEAD, FormatError, "Line 1: 'draw=3' looks like a house rule"),
        ("2 passes\n" + HEAD, FormatError, "Line 1: '2 passes' looks like a house rule"),
        (HEAD + "Rules: draw=3 draw=2", FormatError, "'draw' is given twice"),
        (JSON | {"draw": 3}, FormatError, "'draw' is out of place"),
        (JSON | {"columns": 8}, FormatError, "'columns' is out of place"),
        (JSON | {"house rules": {"draw": 3}}, FormatError, "'house rules' is out of place"),
        (START | {"passes": None}, FormatError, "'passes' is out of place"),
        ({"position": START, "take-back": False}, FormatError, "'take-back' is out of place"),
        ("Rules: draw=3\n" + json.dumps(JSON), FormatError, "Line 1: House rules go inside"),
        ('{"game": "harp", "deal": 1, "Deal": 2}', FormatError, "'Deal' is given twice"),
        (START | {"game": "easy-harp", "pass": 10**7}, FormatError, "at most 1,000,000"),
        (HEAD + "draw\ndarw", FormatError, "Line 4: 'darw' is not a move"),
        (HEAD + "draw 3 AC:2-f", FormatError, "Line 3: '3' is not a move"),
        ("draw draw\n" + HEAD, FormatError, "Line 1: Moves come after"),
        (TEXT + TEXT, FormatError, "Line 4: A second Game: line"),
        (HEAD + "draw\nQD:4-1", IllegalMoveError, r"Line 4, move 2 \(QD:4-1\): The Q♦ can't"),
        (JSON | {"moves": ["draw", "redeal"]}, IllegalMoveError, r"Move 2 \(redeal\)"),
        (JSON | {"moves": ["draw", None]}, FormatError, "Move 2: None is not a move"),
        (JSON | {"moves": "draw"}, FormatError, '"moves" must be a list'),
        (JSON | {"format": 2}, FormatError, "A newer Harp Solitaire may read it"),
        (JSON | {"format": "n/a"}, FormatError, '"format" must be 1'),
        (JSON | {"deal": 1e19}, FormatError, "is not a deal number"),
        (JSON | {"rules": "passes=4"}, FormatError, '"rules" must be an object'),
        ({"game": "harp"}, FormatError, 'neither a "deal" nor a "position"'),
        ({"game": "easy-harp", "position": START}, FormatError, "different games or rules"),
        ('A title\n{"game": "harp",\n}', FormatError, "Line 3, column 1: this is not valid JSON"),
        ("{game: 'harp'}", FormatError, "Line 1, column 2: this is not valid JSON"),
        (json.dumps(JSON) * 2, FormatError, "more follows the record"),
        ('["draw"]', FormatError, r"A record is a JSON object, not \[…\]"),
        pytest.param("[" * 100_000, FormatError, "nested too deeply", id="deep"),
        pytest.param('{"deal": ' + "9" * 9999 + "}", FormatError, "huge number", id="huge"),
        pytest.param(TEXT + " " * 1_000_000, FormatError, "larger than 1 MB", id="large"),
        # The first move is illegal, which shows that the limit is met before any is played.
        pytest.param(HEAD + "redeal " * 20_001, FormatError, "more than 20,000", id="long"),
        (JSON | {"moves": ["redeal"] * 20_001}, FormatError, "more than 20,000 moves"),
    ],
)
def test_a_bad_record_gets_the_place_and_the_cause(record, error, message):
    with pytest.raises(error, match=message):
        read_record(record)


LAID = lay_out("2C | 7H 6S", home="2H", stock="AS").to_json()
OTHER_COLUMNS, OTHER_HOMES = LAID["columns"][1:], LAID["foundations"][1:]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"stock": LAID["stock"][1:]}, "The position lacks AS"),
        ({"waste": ["KD"]}, "has too many of KD"),
        ({"waste": ["1D"]}, "Waste: '1D' is not a card"),
        ({"stock": None}, "Stock: a pile must be a list of cards"),
        ({"columns": OTHER_COLUMNS}, "9 columns, not 8"),
        ({"face_down": [0] * 9}, "column 1 are not a run: 7H is on 2C"),
        ({"face_down": [3] + [0] * 8}, "Column 1 is all face down"),
        ({"face_down": [1]}, "a number for each of the 9 columns"),
        ({"foundations": [["2H", "AH"], *OTHER_HOMES]}, "Foundation 1 starts with 2H"),
        ({"foundations": [["AH", "2H", "AS"]], "stock": LAID["stock"][1:]}, "AS cannot follow 2H"),
        ({"reserve": ["AS"], "stock": LAID["stock"][1:]}, "no reserve"),
        ({"pass": 4}, '"pass" must be from 1 to 3'),
        ({"base_rank": "7"}, "foundations start with aces"),
    ],
)
def test_a_bad_position_names_the_card_or_pile(change, message):
    with pytest.raises(FormatError, match=message):
        read_position(LAID | change)


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=9) | st.dictionaries(st.sampled_from(["draw"]), inner),
    max_leaves=10,
)


@settings(max_examples=300)
@given(
    st.sampled_from([JSON, LAID]), st.sampled_from([*JSON, *LAID, "rules", "position"]), ANY_JSON
)
def test_any_json_value_is_read_or_refused(record, key, value):
    with suppress(HarpError):
        game = read_record(json.dumps(record | {key: value}))
        assert read_record(record_json(game)).position == game.position


@settings(max_examples=300)
@given(
    st.integers(0, len(TEXT)), st.integers(0, 5), st.binary(max_size=6) | st.text().map(str.encode)
)
def test_any_damage_to_a_text_record_is_read_or_refused(place, cut, noise):
    with suppress(HarpError):
        game = read_record(TEXT.encode()[:place] + noise + TEXT.encode()[place + cut :])
        assert read_record(record_text(game)).position == game.position


def lines_run(work, size):
    """Measures work without a clock."""
    count = 0

    def trace(*event):
        nonlocal count
        count += 1
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        work(size)
    finally:
        sys.settrace(earlier)
    return count


def rounds_of_the_stock(count):
    return (["draw"] * 24 + ["redeal"]) * count


def test_the_longest_record_reads():
    text = "Game: klondike\nDeal: 1\n" + "\n".join(rounds_of_the_stock(800))
    assert len(read_record(text).moves) == 20_000


def test_work_grows_linearly_with_the_moves():
    def read_and_play(rounds):
        read = read_record("Game: klondike\nDeal: 1\n" + " ".join(rounds_of_the_stock(rounds)))
        game = Game(lay_out(game="klondike", home="KS 5H 2C 2D", rules={"draw": 2}))
        for _ in read.moves:
            game.play(game.legal_moves()[0], autoplay=True)

    assert lines_run(read_and_play, 40) < 11 * lines_run(read_and_play, 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"game": "harp", "deal": "1"}\n' * 2, "Line 2, column 1: .* one record at a time"),
        ('{"kind": "harp-solitaire-export", "format": 1, "games": []}', "an export of many games"),
    ],
)
def test_a_file_of_several_games_is_named_as_one(text, cause):
    with pytest.raises(FormatError, match=cause):
        read_record(text)


@pytest.mark.parametrize("name", ["Klondike (Draw 3)", "Klondike by Threes", "solitaire draw 3"])
@pytest.mark.parametrize("form", ["Game: {}\nDeal: 7", "Game: {} Deal: 7", "Deal: 7 Game: {}"])
@pytest.mark.parametrize("draws", [0, 2])
def test_a_name_is_read_whole(name, form, draws):
    game = read_record(form.format(name) + " draw" * draws)
    assert (game.rules.game, len(game.moves)) == ("klondike-3", draws)


@pytest.mark.parametrize("header", ["House rules", "Rule", "Rules"])
def test_house_rules_above_the_game_are_applied(header):
    assert len(read_record(f"{header}: draw=3\n{HEAD}draw").position.waste) == 3


def test_play_goes_on_past_the_last_pass_that_a_record_may_start_in():
    start = lay_out(game="klondike", home="JC KD KS KH", waste="QC KC", pass_number=1_000_000)
    game = read_record(start.to_json() | {"moves": ["redeal"]})
    assert solve(game).verdict == "winnable"
