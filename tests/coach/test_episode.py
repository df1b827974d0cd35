from itertools import chain

import pytest

from harp_solitaire import GAMES, Game
from harp_solitaire.advice import play_out
from harp_solitaire.coach import LEVELS
from harp_solitaire.coach.checkpoints import network_for
from harp_solitaire.coach.driver import best_line, play, play_on
from harp_solitaire.coach.families import ROWS
from harp_solitaire.coach.levels import Limits
from harp_solitaire.coach.network import HIDDEN_UNITS
from harp_solitaire.coach.scratch import MAX_FEATURES, STOCK_UNSEEN
from harp_solitaire.coach.search import LENGTH, LINE, VALUE
from harp_solitaire.coach.training import self_play
from harp_solitaire.coach.training.curriculum import Stage
from harp_solitaire.kernel.packing import pack
from support.trails import positions_of

SHALLOW = Limits(3, 1, 2, 40, 8)
OWN_GAMES = Stage((), 1, SHALLOW, (0, 0), learners=0, luck_samples=0)
EXTREMES = [
    {"decks": 4, "columns": 4, "passes": 2},
    {"decks": 4, "columns": 16, "runs": "any", "spaces": "any", "draw": 10, "passes": None},
    {"decks": 1, "columns": 9, "passes": 1, "take_back": False},
]


def last_plan(episode):
    work = episode.work
    return work[VALUE], [*work[LINE : LINE + work[LENGTH]]]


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
        record = self_play.play(start.rules, number, network, OWN_GAMES)
        positions = [*positions_of(record.leaves), *positions_of(record.roots)]
        assert max(map(len, positions)) + 3 <= MAX_FEATURES
        assert 0 <= min(chain(*positions)) <= max(chain(*positions)) < ROWS


@pytest.mark.parametrize("name", ["harp", "harp-rush", "canfield"])
def test_training_sees_no_more_than_a_player_does(name):
    game = Game.deal(name, 3)
    for move in play_out(Game.deal(name, 3)).moves[:150]:
        network = network_for(game.rules)
        full, seen = (play(t, network, SHALLOW, plans=1) for t in (game.position, game.view))
        assert last_plan(full) == last_plan(seen)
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
    truncated, whole = (play(start, network, one) for one in (limits, SHALLOW))
    assert (
        cards < truncated.plans <= 2 * cards + sum(start.face_down) * bool(cards) + 1 < whole.plans
    )
    assert truncated.work[VALUE] == play(start, network, SHALLOW, truncated.plans).work[VALUE]


@pytest.mark.parametrize("name", ["harp", "canfield"])
def test_the_evaluation_cache_changes_no_plan(name):
    """An episode of one plan starts with an empty cache."""
    start = Game.deal(name, 2).start
    network, packed, stock_unseen = network_for(start.rules), pack(start), True
    plans = play(start, network, LEVELS["quick"]).plans
    assert plans > 20
    for made in range(1, plans + 1):
        step = play_on(packed, stock_unseen, network, LEVELS["quick"], plans=1)
        stock_unseen = bool(step.work[STOCK_UNSEEN])
        if made in (plans // 4, plans // 2, 3 * plans // 4, plans):
            at_once = pack(start)
            episode = play_on(at_once, True, network, LEVELS["quick"], made)
            assert (last_plan(episode), [*at_once.state]) == (last_plan(step), [*packed.state])
