"""Games that deal their columns face up, or the longest column first."""

import pytest

from harp_solitaire import GAMES, HIDDEN, Game, IllegalMoveError, RulesError, rules_for
from harp_solitaire.engine.autoplay import finishing_moves
from harp_solitaire.engine.game_names import find_game
from harp_solitaire.engine.position_queries import cards_to_free
from support.positions import lay_out


def test_open_harp_lies_as_harp_does_and_hides_nothing():
    closed, shown = (Game.deal(game, 617) for game in ("harp", "open-harp"))
    assert (shown.start.columns, shown.start.stock) == (closed.start.columns, closed.start.stock)
    assert shown.view.stock == shown.start.stock and not shown.view.unseen
    assert not any(shown.view.face_down)


def test_open_gargantua_hides_only_its_stock():
    view = Game.deal("open-gargantua", 617).view
    assert set(view.stock) == {HIDDEN} and len(view.unseen) == len(view.stock) == 59


def test_big_harp_has_its_longest_column_first():
    start = Game.deal("big-harp", 617).start
    assert start.face_down == (9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
    assert [column[-1] for column in start.columns[:3]] == ["2C", "2D", "TH"]


def test_only_cards_that_form_a_run_move_together():
    table = lay_out("9S 4D 8H 7C", "9C", "5S", "TH", game="open-gargantua")
    assert table.under_runs[:2] == (2, 0) and table.run(1) == ("8H", "7C")
    assert [str(move) for move in table.legal_moves() if move.source == "1"] == ["8H:1-2"]
    for move in ("4D:1-3", "9S:1-4"):
        with pytest.raises(IllegalMoveError, match="do not follow it down in a run"):
            table.after(move)
    assert cards_to_free(table.after("8H:1-2")) == cards_to_free(table) - 1


def test_a_move_means_the_copy_that_is_in_the_run():
    table = lay_out("8H 2C 8H 7C", "9C", game="open-gargantua")
    assert table.after("8H:1-2").columns[:2] == (("8H", "2C"), ("9C", "8H", "7C"))


def test_finish_is_offered_only_when_no_card_lies_under_a_higher_one():
    home = "KC KC KS KS KH KH KD"
    for game in ("open-gargantua", "open-harp"):
        assert finishing_moves(lay_out("KD JD", game=game, home=f"{home} 9D"))
        assert finishing_moves(lay_out("JD KD", game=game, home=f"{home} 9D")) is None


@pytest.mark.parametrize(
    ("name", "game", "house"),
    [
        ("Double Klondike (Draw 3)", "double-klondike-3", {}),
        ("Die große Harfe", "big-harp", {}),
        ("Triple Klondike (Draw 3)", "triple-klondike", {"draw": 3}),
        ("quadruple klondike", "triple-klondike", {"decks": 4, "columns": 16}),
        ("Quadruple Klondike by Threes", "triple-klondike", {"decks": 4, "columns": 16, "draw": 3}),
        ("big-deal", "gargantua", {"decks": 4, "columns": 12}),
    ],
)
def test_pysolfcs_names_give_its_rules(name, game, house):
    assert Game.deal(name, 1).rules == rules_for(game, house)


def test_a_house_version_is_never_taken_for_the_game_itself():
    assert find_game("Die große Harfe") is GAMES["big-harp"]
    with pytest.raises(RulesError):
        find_game("Big Deal")


@pytest.mark.parametrize("house", [{"shape": "falling"}, {"face_up": "all"}])
def test_canfield_has_no_shape_and_cannot_lie_open(house):
    with pytest.raises(RulesError, match="not for Canfield"):
        rules_for("canfield", house)
