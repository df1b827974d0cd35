import random
from dataclasses import replace

import pytest

from harp_solitaire import Game, solve
from harp_solitaire.advice import dead_end, hint
from support.positions import lay_out

HOPPING = ("6S 5H", "6C", "AD | 9S")


def last_pass(*columns, waste="QC", **more):
    return lay_out(*columns, rest="waste", waste=waste, pass_number=3, **more)


def test_a_card_that_can_only_hop_is_a_dead_end_and_the_hint_says_so():
    game = Game(last_pass(*HOPPING))
    assert game.legal_moves()
    assert dead_end(game.position)
    said = hint(game)
    assert (said.move, said.dead_end) == (None, True)
    assert said.reason.startswith("No progress is possible")


@pytest.mark.parametrize(
    "position",
    [
        last_pass(*HOPPING, home="4H"),
        last_pass(*HOPPING, waste="4C"),
        last_pass(*HOPPING, waste="KC"),
        last_pass("6S 5H", "6C", home="5S"),
        last_pass("9S", "AD | 7C", home="8H"),
        last_pass("9S", "AD | 6H", home="8H 7C"),
        last_pass(*HOPPING, stock="QS AS"),
    ],
    ids=["up", "waste", "king", "hop then up", "take-back", "two take-backs", "stock"],
)
def test_one_useful_move_is_enough_to_go_on(position):
    assert not dead_end(position)
    assert hint(Game(position)).move is not None


def test_sending_back_a_fetched_card_is_no_progress():
    assert dead_end(last_pass("9S", "AD | 3C", home="8H"))


def test_unseen_cards_prove_nothing():
    blocked = lay_out("QS", "QC", "QH", "QD", game="klondike", rules={"columns": 4, "draw": 10})
    cards = sorted(blocked.stock, key=lambda card: card[0] not in "AJ")
    blocked = replace(blocked, stock=tuple(cards))
    assert not dead_end(blocked)
    assert dead_end(replace(blocked, pass_number=2))
    in_reach = (*cards[8:17], *cards[:8], *cards[17:])
    assert not dead_end(replace(blocked, stock=in_reach, pass_number=2))


@pytest.mark.parametrize("name", ["harp", "harp-rush", "klondike-3", "canfield", "steps"])
def test_the_solver_never_wins_a_dead_end(name):
    chance, found = random.Random(3), 0
    for number in range(1, 7):
        position = Game.deal(name, number).position
        for step in range(500):
            if not (moves := position.legal_moves()):
                break
            position = position.after(
                chance.choice([m for m in moves if m.source[0] != "f"] or moves)
            )
            if step % 50 == 49 and dead_end(position):
                assert solve(position, nodes=500_000).verdict == "unwinnable"
                found += 1
                break
    assert found
