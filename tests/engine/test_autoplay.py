"""Autoplay sends up only what is safe, and Finish is offered only when it wins."""

from functools import reduce
from itertools import permutations, product

import pytest

from harp_solitaire import Game, Position
from harp_solitaire.engine.autoplay import finishing_moves, safe_moves
from support.positions import lay_out

FOURS_HOME = "4H 4H 4D 4D 4S 4S 4C 4C"


def sent_up(position):
    return [move.card for move in safe_moves(position)]


@pytest.mark.parametrize(
    ("home", "safe"),
    [
        (FOURS_HOME, True),
        ("4H 4H 3D 3D 4S 4S 4C 4C", True),
        pytest.param("4H 4H 4D 4D 4S 4S 4C 3C", False, id="one black 4 may need it"),
        pytest.param("4H 4H 4D 4D 4S 3S 4C 3C", False, id="one deck's worth is not enough"),
        pytest.param("4H 3H 4D 4D 4S 4S 4C 4C", False, id="its twin may need the foundation"),
        pytest.param("4H 4H 3D 2D 4S 4S 4C 4C", False, id="a red 3 may need a black 4 back"),
    ],
)
def test_a_red_five_waits_for_every_card_that_could_need_it(home, safe):
    assert sent_up(lay_out("5H", home=home)) == ["5H"] * safe


def test_an_ace_goes_at_once_but_a_two_has_no_shortcut():
    assert sent_up(lay_out("AS", "2S")) == ["AS"]


@pytest.mark.parametrize(
    ("game", "pass_number", "safe"),
    [("harp", 1, True), ("klondike-3", 1, False), ("harp-rush", 1, False), ("harp-rush", 2, True)],
)
def test_a_waste_card_stays_if_taking_it_would_regroup_later_draws(game, pass_number, safe):
    assert sent_up(lay_out(game=game, waste="AS", pass_number=pass_number)) == ["AS"] * safe


def test_where_ranks_wrap_a_first_card_stays_since_the_last_rank_may_need_it():
    assert sent_up(lay_out("7S", game="canfield", base="7", home="7H")) == []


def test_one_undo_takes_back_the_move_and_the_cards_it_sent_up():
    start = lay_out("AH AD AS | 7H", "8S")
    game = Game(start)
    game.play("7H:1-2", autoplay=True)
    assert [move.card for move in game.moves] == ["7H", "AS", "AD", "AH"]
    game.undo()
    assert (game.position, game.moves) == (start, [])
    game.redo()
    assert game.position.cards_home == 3


def test_a_card_taken_down_stays_down_until_the_player_sends_it_up():
    game = Game(lay_out("5S", home=FOURS_HOME.replace("4S", "3S", 1), stock="KS KS", waste="4S"))
    game.play("4H:f1-1", autoplay=True)
    game.play("draw", autoplay=True)
    assert game.position.columns[0] == ("5S", "4H")
    assert "4H" in sent_up(game.position)
    game.play("4H:1-f", autoplay=True)
    assert game.position.columns[0] == ()


def test_undoing_a_take_back_lets_autoplay_have_its_twin():
    game = Game(lay_out("2S", home="AH", stock="AH"))
    game.play("AH:f1-1", autoplay=True)
    game.undo()
    game.play("draw", autoplay=True)
    assert game.position.cards_home == 2


def nearly_won(*columns, **piles):
    """All is home but the jack, queen and king of one suit."""
    return lay_out(*columns, home="TS KS KH KH KD KD KC KC", **piles)


@pytest.mark.parametrize(
    "position",
    [
        nearly_won("KS", "QS", "JS"),
        nearly_won(stock="KS QS JS", pass_number=3),
        nearly_won(waste="JS QS KS", pass_number=2),
        nearly_won(stock="QS KS JS", pass_number=2),
    ],
)
def test_finish_wins(position):
    assert reduce(Position.after, finishing_moves(position), position).won


@pytest.mark.parametrize(
    "position",
    [
        pytest.param(nearly_won(waste="JS QS KS", pass_number=3), id="buried, with no pass left"),
        pytest.param(nearly_won("KS | QS", "JS"), id="a card face down"),
        pytest.param(
            nearly_won(stock="JS QS KS", rules={"draw": 3, "passes": None}), id="never on top"
        ),
        pytest.param(lay_out(home="KS KS KH KH KD KD KC KC"), id="already won"),
    ],
)
def test_finish_is_not_offered(position):
    assert finishing_moves(position) is None


def test_sending_its_twin_up_does_not_release_a_card_taken_down():
    game = Game(lay_out("6H", waste="5C", home="5C 4C 4S 4S 4H 4H 4D 4D"))
    game.play("5C:f1-1", autoplay=True)
    assert [str(move) for move in game.moves] == ["5C:f1-1", "5C:w-f1"]
    game.play("draw", autoplay=True)
    assert game.position.columns[0] == ("6H", "5C")


@pytest.mark.parametrize(("draw", "passes"), [*product([1, 2, 3], [1, 2, 3, 4, None])])
@pytest.mark.parametrize("waste", ["", "JC", "QC JC"])
def test_finish_does_not_give_away_the_order_of_an_unseen_stock(draw, passes, waste):
    unseen = [card for card in ("TC", "JC", "QC", "KC", "KD") if card not in waste]
    table = {"game": "klondike", "rules": {"draw": draw, "passes": passes}, "home": "9C QD KS KH"}
    offered = {
        finishing_moves(lay_out(stock=" ".join(order), waste=waste, **table)) is not None
        for order in permutations(unseen)
    }
    assert len(offered) == 1
    if draw == 1 and passes is None:
        assert offered == {True}
