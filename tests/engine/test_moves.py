"""What each kind of move does, and the reason given for each kind of refusal."""

import re

import pytest

from harp_solitaire import DRAW, REDEAL, FormatError, Game, IllegalMoveError, Move
from harp_solitaire.messages.catalogue import ENGLISH
from support.positions import lay_out

COLUMNS = ("2C | 7H 6S 5D", "8S", "QH", "3C | KS QD", "", "AH", "4H", "AC")
HARP = lay_out(*COLUMNS, home="2H KD", waste="9C 9D")
STRICT = lay_out(*COLUMNS, game="harp-strict")
LAST_PASS = lay_out(*COLUMNS, rest="waste", pass_number=3)
NO_CARDS_LEFT = lay_out("KC", game="klondike", home="QC KS KH KD")
CANFIELD = lay_out(
    "AS", "KD", "7C", "9H", game="canfield", base="Q", home="AH", reserve="4D 8S", waste="QS"
)

REFUSALS = [
    ("run_king", HARP, "7H:1-2", "In Harp, a run moves only if it starts with a king"),
    ("run_king", HARP, "6S:1-5", "In Harp, a run moves only if it starts with a king"),
    ("run_none", STRICT, "KS:4-5", "In Strict Harp, runs never move, not even a king's"),
    (
        "run_none_house",
        lay_out(*COLUMNS, rules={"runs": "none"}),
        "KS:4-5",
        "In these house rules, runs",
    ),
    ("run_home", HARP, "6S:1-f", "one at a time"),
    ("space", HARP, "QH:3-5", "Only a king may fill an empty column"),
    ("column", HARP, "9D:w-2", "The 9♦ can't go on the 8♠"),
    ("column", HARP, "4H:7-1", "of the other colour"),
    ("column", HARP, "KS:4-6", "The K♠ can't go on the A♥"),
    ("foundation_start", HARP, "4H:7-f3", "starts with an ace"),
    ("foundation_start", CANFIELD, "AS:1-f2", "starts with a queen"),
    ("foundation", HARP, "4H:7-f1", "The 4♥ can't go on the 2♥"),
    ("foundation_full", HARP, "AH:6-f2", "complete"),
    ("no_foundation", HARP, "4H:7-f", "No foundation is ready for the 4♥"),
    ("between_foundations", HARP, "2H:f1-f3", "from one foundation to another"),
    ("take_back", CANFIELD, "AH:f1-1", "In Canfield, cards on a foundation stay there"),
    ("covered_waste", HARP, "9C:w-1", "Only the top card of the waste"),
    ("covered_foundation", HARP, "AH:f1-1", "Only the top card of foundation 1"),
    ("covered_reserve", CANFIELD, "4D:r-1", "Only the top card of the reserve"),
    ("absent", HARP, "2C:1-2", "The 2♣ is not face up in column 1"),
    ("absent", HARP, "2D:1-2", "The 2♦ is not face up in column 1"),
    ("absent_from_foundations", HARP, "5S:f-2", "The 5♠ is not face up in a foundation"),
    ("target_waste", HARP, "8S:2-w", "not onto the waste"),
    ("target_reserve", CANFIELD, "7C:3-r", "not onto the reserve"),
    ("same_pile", HARP, "8S:2-2", "The 8♠ is already there"),
    ("no_such_column", HARP, "8S:2-10", "This game has no column 10"),
    ("no_such_column", HARP, "8S:0-1", "This game has no column 0"),
    ("no_such_foundation", HARP, "AH:6-f9", "This game has no foundation 9"),
    ("no_reserve", HARP, "8S:r-1", "This game has no reserve"),
    ("stock_empty", LAST_PASS, "draw", "The stock is empty"),
    ("stock_left", HARP, "redeal", "only when the stock is empty"),
    ("waste_empty", NO_CARDS_LEFT, "redeal", "nothing to turn over"),
    ("last_pass", LAST_PASS, "redeal", "the last of the 3 passes"),
    ("last_pass", lay_out(rules={"passes": 1}, rest="waste"), "redeal", "the only pass"),
    ("run_king_house", lay_out(*COLUMNS, rules={"passes": 4}), "7H:1-2", "In these house rules, a"),
    ("take_back_house", lay_out(home="2H", rules={"take_back": False}), "2H:f1-1", "stay there"),
    ("not_a_run", lay_out("KS 4D", game="open-harp"), "KS:1-2", "K♠ cannot move yet"),
    ("covered_stock", HARP, Move("8S", "stock", "1"), "Only the top card of the stock"),
    ("target_stock", HARP, Move("8S", "2", "stock"), "not onto the stock"),
    ("no_such_pile", HARP, Move("8S", "2", "x"), "This game has no pile called 'x'"),
]


@pytest.mark.parametrize(
    ("key", "position", "move", "reason"), [pytest.param(*row, id=row[0]) for row in REFUSALS]
)
def test_a_refusal_names_the_rule_and_changes_nothing(key, position, move, reason):
    game = Game(position)
    with pytest.raises(IllegalMoveError, match=reason) as refused:
        game.play(move)
    assert refused.value.message.kind == f"refusals.{key}"
    assert (game.position, game.moves) == (position, [])


def test_every_refusal_is_tried():
    keys = {re.sub("_(one|other)$", "", key) for key in ENGLISH.subject("refusals")}
    assert {row[0] for row in REFUSALS} == keys


@pytest.mark.parametrize("move", [Move("8s", "2", "1"), Move("", "1", "2"), Move("??", "1", "2")])
def test_a_move_made_by_hand_must_name_a_card(move):
    with pytest.raises(FormatError, match="is not a card"):
        HARP.after(move)


def test_a_kings_run_moves_whole_and_turns_the_card_it_covered():
    after = HARP.after("KS:4-5")
    assert after.columns[3:5] == (("3C",), ("KS", "QD"))
    assert after.face_down[3] == 0


def test_part_of_a_run_moves_where_any_run_may():
    after = lay_out("2C | 7H 6S 5D", "7D", game="gargantua").after("6S:1-2")
    assert after.columns[:2] == (("2C", "7H"), ("7D", "6S", "5D"))
    assert after.face_down[0] == 1


def test_a_hidden_twin_stays_put():
    assert lay_out("7H | 7H", "8S").after("7H:1-2").columns[:2] == (("7H",), ("8S", "7H"))


def test_a_bare_f_is_the_leftmost_foundation_that_serves():
    assert str(HARP.check("AH:6-f")) == "AH:6-f3"
    assert str(lay_out("4S", home="AD 3H 3H").check("3H:f-1")) == "3H:f2-1"


def test_each_pass_draws_its_own_number_and_the_last_card_drawn_ends_on_top():
    position = Game.deal("harp-rush", 1).position
    stock = position.stock
    for count in (3, 2, 1):
        assert position.stock == stock
        assert position.after(DRAW).waste == stock[:count]
        while position.stock:
            position = position.after(DRAW)
        assert position.waste == stock
        if count > 1:
            position = position.after(REDEAL)
    assert position.last_pass
    assert REDEAL not in position.legal_moves()


def test_canfield_wraps_ranks_and_fills_a_space_from_the_reserve():
    after = CANFIELD.after("KD:2-1")
    assert after.columns[:2] == (("AS", "KD"), ("8S",))
    assert after.reserve == ("4D",)
    assert CANFIELD.foundations[0] == ("QH", "KH", "AH")
    assert CANFIELD.after("QS:w-f").foundations[1] == ("QS",)


def test_once_the_reserve_is_gone_a_canfield_space_takes_any_run():
    after = lay_out("9H 8S 7D", game="canfield").after("8S:1-2")
    assert after.columns[:2] == (("9H",), ("8S", "7D"))


@pytest.mark.parametrize(
    "typed",
    [
        "th:W-3",
        "10h:w-3",
        "10♥:w→3",
        "10♥️ : w -> 3",
        "10♡:w–3",
        "TH:w—03",
        "ＴＨ：ｗ－３",
        "TH:w⟶3",
    ],
)
def test_a_move_reads_as_people_type_it(typed):
    assert str(Move.parse(typed)) == "TH:w-3"


@pytest.mark.parametrize("typed", ["", "1H:w-3", "TH", "TH:w", "TH:w-3-4", "TH:x-3", "draws", 7])
def test_what_is_no_move_is_malformed_rather_than_illegal(typed):
    with pytest.raises(FormatError, match="is not a move"):
        HARP.after(typed)
