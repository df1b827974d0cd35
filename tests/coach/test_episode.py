from itertools import chain

import numpy as np
import pytest

from harp_solitaire import GAMES, Game
from harp_solitaire.advice import play_out
from harp_solitaire.coach import LEVELS
from harp_solitaire.coach.checkpoints import network_for
from harp_solitaire.coach.driver import best_line, play, play_on
from harp_solitaire.coach.features import MAX_FEATURES, ROWS, STOCK_UNSEEN
from harp_solitaire.coach.levels import Limits
from harp_solitaire.coach.network import HIDDEN_UNITS
from harp_solitaire.kernel.packing import pack

SHALLOW = Limits(3, 1, 2, 40, 8)
EXTREMES = [
    {"decks": 4, "columns": 4, "passes": 2},
    {"decks": 4, "columns": 16, "runs": "any", "spaces": "any", "draw": 10, "passes": None},
    {"decks": 1, "columns": 9, "passes": 1, "take_back": False},
]


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        *((name, None) for name in GAMES),
        *((name, rules) for name in ("harp", "canfield") for rules in EXTREMES),
    ],
)
def test_every_feature_is_a_row_of_the_network(name, rules):
    for number in range(1, 4):
        start = Game.deal(name, number, rules).start
        network = network_for(start.rules)
        assert network.nbytes == ROWS * HIDDEN_UNITS * 2
        leaves = play(start, network, SHALLOW).leaves
        assert leaves[:, 0].max() + 3 <= MAX_FEATURES
        rows = np.array(list(chain(*(leaf[1 : leaf[0] + 1] for leaf in leaves))))
        assert 0 <= rows.min() <= rows.max() < ROWS


@pytest.mark.parametrize("name", ["harp", "harp-rush", "canfield"])
def test_training_sees_no_more_than_a_player_does(name):
    game = Game.deal(name, 3)
    for move in play_out(Game.deal(name, 3)).moves[:150]:
        network = network_for(game.rules)
        full, seen = (
            play(t, network, SHALLOW, plans=1).leaves[0] for t in (game.position, game.view)
        )
        assert list(full[: full[0] + 1]) == list(seen[: seen[0] + 1])
        game.play(move)


@pytest.mark.slow
def test_more_effort_wins_more():
    starts = [Game.deal("harp", number).start for number in range(1, 25)]
    network = network_for(starts[0].rules)
    shallow, quick = (
        sum(play(start, network, limits).left == 0 for start in starts)
        for limits in (Limits(1, 1, 1, 20, 1), LEVELS["quick"])
    )
    assert quick > shallow + 4


def test_a_waste_full_of_dead_cards_does_not_look_like_a_win():
    for number in range(1, 9):
        game = Game.deal("harp-rush", number)
        while not (game.position.last_pass and len(game.position.stock) == 5):
            game.play("draw" if game.position.stock else "redeal")
        assert best_line(game.view, LEVELS["quick"]).value < -2


@pytest.mark.parametrize("cards", [0, 1, 12])
def test_a_rollout_ends_when_so_many_cards_are_drawn(cards):
    start = Game.deal("harp", 1).start
    network = network_for(start.rules)
    limits = SHALLOW._replace(stop_at_stock=len(start.stock) - cards)
    truncated, whole = (play(start, network, one).leaves for one in (limits, SHALLOW))
    assert cards < len(truncated) <= 2 * cards + sum(start.face_down) * bool(cards) + 1 < len(whole)
    assert list(truncated[:, 0]) == list(whole[: len(truncated), 0])


@pytest.mark.parametrize("name", ["harp", "canfield"])
def test_the_evaluation_cache_changes_no_plan(name):
    """An episode of one plan starts with an empty cache."""
    start = Game.deal(name, 2).start
    network, packed, stock_unseen = network_for(start.rules), pack(start), True
    leaves = play(start, network, LEVELS["quick"]).leaves
    assert len(leaves) > 20
    for leaf in leaves:
        step = play_on(packed, stock_unseen, network, LEVELS["quick"], plans=1)
        assert list(step.leaves[0, : leaf[0] + 1]) == list(leaf[: leaf[0] + 1])
        stock_unseen = bool(step.work[STOCK_UNSEEN])
