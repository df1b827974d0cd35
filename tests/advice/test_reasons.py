import re

import pytest

from harp_solitaire import Game, Move
from harp_solitaire.advice import hint
from harp_solitaire.advice.hints.asides import aside
from harp_solitaire.advice.hints.reasons import reason
from support.positions import lay_out


def moves(text):
    return [Move.parse(move) for move in text.split()]


@pytest.mark.parametrize(
    ("position", "line", "sentence"),
    [
        (
            lay_out("2C | 7H", "8S"),
            "7H:1-2",
            "Move the 7♥ to column 2. That turns over a card in column 1.",
        ),
        (lay_out("AH", "8S"), "AH:1-f1", "Move the A♥ up. No other card needs it."),
        (
            lay_out("2C | 7H 6S", "8S", home="5S"),
            "6S:1-f1 7H:1-2 6S:f1-2",
            "Move the 6♠ up for now. That is a step towards turning over a card in column 1.",
        ),
        (
            lay_out("9S", "AD | 7C", home="8H"),
            "8H:f1-1 7C:2-1",
            "Bring the 8♥ back to column 1. "
            "That is a step towards turning over a card in column 2.",
        ),
        (
            lay_out("KS", waste="JC QH"),
            "QH:w-1 JC:w-1",
            "Put the Q♥ on the king's run in column 1. That helps you play the J♣ from the waste.",
        ),
        (
            lay_out("KS", "2C | 7H", "8S", waste="QH"),
            "QH:w-1 7H:2-3",
            "Put the Q♥ on the king's run in column 1. It covers no face-down card there.",
        ),
        (
            lay_out("2C | 9S", waste="8H"),
            "8H:w-1",
            "Put the 8♥ on column 1. It covers only 1 face-down card there.",
        ),
        (
            lay_out("7H", "8S"),
            "7H:1-2",
            "Put the 7♥ on column 2. That empties column 1.",
        ),
        (
            lay_out("8S", stock="2C 3C 7H", pass_number=2),
            "draw draw draw 7H:w-1",
            "Draw. The 7♥ comes in 3 draws, and can go to column 1.",
        ),
        (
            lay_out("2C 3C | 4S", waste="3H"),
            "3H:w-1",
            "Put the 3♥ on column 1. That gets it out of the waste, "
            "but buries 2 face-down cards deeper.",
        ),
        (
            lay_out("7H 6S 5D", "6C", rules={"spaces": "any"}),
            "5D:1-2 6S:1-3",
            "Put the 5♦ on column 2. That frees the 6♠ to move to column 3.",
        ),
        (lay_out("8S"), "draw", "Draw. No card on the table can move."),
        (
            lay_out("8S", "7H", rest="waste", waste="2C", pass_number=2),
            "redeal",
            "Turn the waste over for the last pass. Nothing on the table is left to uncover.",
        ),
    ],
)
def test_the_reason_is_read_off_the_line(position, line, sentence):
    assert reason(position, moves(line)) == sentence


@pytest.mark.parametrize(
    ("position", "line", "ending"),
    [
        (lay_out("2C 3C | 7S", waste="6H"), "draw", "would pin the 7♠ over 2 face-down cards."),
        (lay_out("6S 5H", home="4H"), "draw", "a black 4 may need it to build on."),
        (
            lay_out("6S 5H", home="4H", stock="4C"),
            "draw 4C:w-1",
            "the 4♣ will go on it.",
        ),
    ],
)
def test_an_aside_says_what_a_tempting_move_would_cost(position, line, ending):
    assert aside(position, moves(line)).endswith(ending)


def test_there_is_no_aside_against_a_harmless_or_a_planned_move():
    assert aside(lay_out("2C | KS", waste="QH"), moves("draw")) is None
    assert aside(lay_out("2C | 7S", waste="6H", game="gargantua"), moves("draw")) is None
    assert aside(lay_out("2C | 7S", "AH", waste="6H"), moves("AH:2-f1 6H:w-1")) is None


@pytest.mark.parametrize("name", ["harp", "harp-strict", "klondike", "canfield"])
def test_what_hints_say_of_a_move_comes_true(name):
    game = Game.deal(name, 7)
    while (said := hint(game)).move:
        before = game.position
        game.play(said.move)
        after = game.position
        assert re.fullmatch(r"[A-Z][^.?]+\.(?: [A-Z][^.?]+\.){0,2}", said.reason)
        assert ("That turns over a card in" in said.reason) == (after.face_down != before.face_down)
        if found := re.search(r"That empties column (\d+)", said.reason):
            assert not after.pile(found[1])
        if found := re.search(r"The (\w+)(.) comes in (\d+) draw", said.reason):
            ahead = before
            for _ in range(int(found[3])):
                ahead = (ahead if ahead.stock else ahead.after("redeal")).after("draw")
            assert ahead.waste[-1] == found[1].replace("10", "T") + "CSHD"["♣♠♥♦".index(found[2])]
    assert len(game.moves) > 30


def test_a_draw_names_the_pin_that_it_puts_off_and_no_aside_repeats_it():
    position, line = lay_out("2C 3C | 7S", "4D | 6H", stock="QH"), moves("draw")
    why = reason(position, line)
    assert why == (
        "Draw first. The 6♥ can turn over a card in column 2 later, "
        "but would pin the 7♠ over 2 face-down cards."
    )
    assert aside(position, line) and aside(position, line, reason=why) is None


def test_no_aside_warns_of_a_column_that_the_plan_builds_on():
    position = lay_out("2C | 7S", "4D | 6D", "AH", waste="6H")
    assert "would pin the 7♠" in aside(position, moves("AH:3-f1"))
    assert aside(position, moves("AH:3-f1 6D:2-1")) is None
