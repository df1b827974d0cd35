"""Tables with unseen cards: as JSON, as a text board, and as a picture."""

import random
from xml.etree import ElementTree

import pytest

from harp_solitaire import (
    GAMES,
    HIDDEN,
    FormatError,
    Game,
    HarpError,
    IllegalMoveError,
    advice,
    read_position,
    read_record,
    record_text,
    solve,
)
from harp_solitaire.advice.analysis.graph import graph_svg
from harp_solitaire.engine.game import positions_of
from support.command import harp
from support.players import played_by

TYPED = """My game at the kitchen table
game: Solitaire (Klondike)
Foundations: 2♠, -, A♥
Waste: 10h 9c
column 1: -
2) 1 down, 9S
3. ? ? 5h
4: 3 face down kd, q c
5: xx xx xx xx 10 c
6: 5 hidden 3d
7: 6 unseen 8d
"""
SEEN = Game.deal("harp", 617)


@pytest.mark.parametrize("name", GAMES)
def test_every_table_of_a_game_reads_back_from_its_board_and_its_json(name):
    game = played_by("greedy", name, 2, {"passes": 2} if name == "harp" else None, most=200)
    for position in positions_of(game)[::15]:
        assert read_record(str(position)).start == position
        assert read_record(str(position.view)).view == position.view
        assert read_position(position.view.to_json()).view == position.view


def test_a_board_as_a_person_types_it():
    table = read_record(TYPED).position
    assert table.columns[:4] == ((), ("??", "9S"), ("??", "??", "5H"), (*["??"] * 3, "KD", "QC"))
    assert table.foundations == (("AS", "2S"), (), ("AH",), ())
    assert (table.waste, table.stock) == (("TH", "9C"), (HIDDEN,) * 19)
    assert read_record(TYPED.replace("9c", "9d") + "Moves:\n9D:w-5").position.waste == ("TH",)


@pytest.mark.parametrize(
    ("was", "now", "cause"),
    [
        ("9S", "2S", r"too many of 2S: Column 2 \(×1\), Foundation 1 \(×1\). This game has one"),
        ("q c", "q d", "column 4 are not a run: QD is on KD"),
        ("? ? 5h", "5h ? ?", "Column 3 has a face-down card on a face-up one"),
        ("? ? 5h", "? ?", "Column 3 is all face down"),
        ("10h 9c", "?? 9c", "the waste must be named"),
        ("column 1: -\n", "", "Column 1 is missing"),
        ("7:", "8:", "no column 8"),
        ("6:", "5:", "Line 10: A second line for 5"),
        ("8d", "8x", "Line 11: '8x' is not a card"),
        ("Waste", "Pass: 2\nWaste", "the stock has been seen"),
        ("Waste", "Stock: 20 unseen\nWaste", "53 cards"),
        ("Waste", "Pass: 1 of 3\nWaste", "Rules: passes=3"),
        ("Waste", "Discards", "no line of a board"),
        ("My game at the kitchen table", "Waste 9D", "A second line for waste"),
        ("My game at the kitchen table", "Found: 3S", "looks like part of the table"),
        ("6 unseen", "7 unseen", "Column 7 was dealt 6 face down, but has 7"),
        ("6 unseen 8d", "8d", "lacks 3 or more cards"),
        ("My game at the kitchen table", "Draw 3", "looks like a house rule"),
    ],
)
def test_an_impossible_table_names_the_card_or_the_line_at_fault(was, now, cause):
    with pytest.raises(FormatError, match=cause):
        read_record(TYPED.replace(was, now))


def test_a_move_may_not_show_a_card_that_nobody_has_named():
    game = read_record(str(SEEN))
    for move in ("draw", "AC:2-f"):
        with pytest.raises(IllegalMoveError, match="Say what it is first"):
            game.play(move)
    game = read_record(TYPED.replace("5h", "3s").replace("9c", "9d"))
    game.play("9D:w-5", autoplay=True)
    assert len(game.moves) == 1
    assert read_record(record_text(game)).position == game.position


def test_the_coach_advises_as_it_would_on_the_deal_and_the_solver_says_why_it_cannot():
    whole = played_by("strategies", "harp", 4, most=40).position
    game = read_record(str(whole.view))
    assert advice.hint(game) == advice.hint(Game(whole))
    [hinted] = harp("hint", "-", "--json", stdin=str(game)).json
    [coached] = harp("coach", "--file", "-", "--json", stdin=str(game)).json
    assert [*coached["moves"], coached["next"]][0] == hinted["move"]
    assert read_record(coached).view.unseen == game.view.unseen
    with pytest.raises(HarpError, match="needs every card"):
        solve(game)
    for command in (["solve", "--file"], ["review"]):
        refused = harp(*command, "-", stdin=str(game))
        assert (refused.status, "needs every card" in refused.err) == (2, True)


def test_a_view_looks_ahead_without_learning_anything():
    view = SEEN.view.after("AC:2-f").after("draw")
    assert (view.columns[1], view.waste) == ((HIDDEN,), (HIDDEN,))
    assert view.unseen == SEEN.view.unseen
    assert "AD:6-f2" in map(str, view.legal_moves())
    assert HIDDEN not in {move.card for move in view.legal_moves()}
    sample = view.sample(random.Random(1))
    assert read_position(sample.to_json()).is_known


def test_pictures_are_well_formed_and_show_only_what_a_player_sees():
    game = played_by("greedy", "canfield", 1, most=9)
    assert game._repr_svg_() == game.position._repr_svg_()
    words = [each.text for each in ElementTree.fromstring(SEEN._repr_svg_()).iter() if each.text]
    assert [word for word in words if len(word) > 1 and word[-1] in "♣♠♥♦"] == (
        ["10♦", "A♣", "7♣", "Q♦", "2♥", "A♦", "6♥", "Q♣", "9♣"]
    )
    graph = ElementTree.fromstring(advice.analyse(game, moments=False)._repr_svg_())
    assert len(graph.find("{*}polyline").get("points").split()) == 10


@pytest.mark.parametrize("close", [(0, 1, 2), (101, 100, 102), (197, 198, 199)])
def test_the_numbers_of_close_mistakes_stand_apart_on_the_graph(close):
    graph = ElementTree.fromstring(graph_svg([0.5] * 201, [*close, 50], 80))
    *places, alone = (float(mark.get("cx")) for mark in graph.findall("{*}circle"))
    line = [float(point.split(",")[0]) for point in graph.find("{*}polyline").get("points").split()]
    first, second, third = (place for _, place in sorted(zip(close, places, strict=True)))
    assert line[0] <= first < second - 16 < third - 32 <= line[-1] - 32
    assert first <= line[sorted(close)[1]] <= third and alone == line[50]
