"""The coach does not stop while seen cards allow a step, nor lose what it can see how to win."""

import random

import pytest

from harp_solitaire import Game, solve
from harp_solitaire.advice import hint, play_out
from harp_solitaire.coach import LEVELS
from harp_solitaire.coach.checkpoints import network_for
from harp_solitaire.coach.driver import play
from harp_solitaire.coach.endgame import NODES, step
from harp_solitaire.coach.levels import Limits
from harp_solitaire.engine.position_queries import cards_to_free, positions_along
from harp_solitaire.kernel.packing import unpack
from support.peeking import forget_plans

FEEBLE = Limits(1, 1, 1, 0, 1)


@pytest.fixture
def feeble_beam(monkeypatch):
    """A beam this narrow misses much, so that the searches behind it have work to do."""
    forget_plans()
    monkeypatch.setitem(LEVELS, "quick", FEEBLE)
    yield
    forget_plans()


def barely_winnable(name, number):
    """Once the solver has turned every card, draw until one more draw would leave no known win."""
    start = Game.deal(name, number).start
    line = positions_along(start, solve(start, nodes=300_000).moves)
    position = next((each for each in line if not each.view.unseen), None)
    while position and (moves := [move for move in position.legal_moves() if not move.card]):
        if solve(position.after(moves[0]), nodes=20_000).verdict != "winnable":
            return position
        position = position.after(moves[0])
    return position


@pytest.mark.usefixtures("feeble_beam")
@pytest.mark.parametrize("name", ["harp", "harp-strict"])
def test_a_winnable_position_with_nothing_unseen_is_won(name):
    positions = [*filter(None, (barely_winnable(name, number) for number in range(1, 31)))]
    for position in positions:
        assert hint(Game(position)).chance == 1
        assert play_out(Game(position)).won
    assert len(positions) >= 5
    assert any(play(position, network_for(position.rules), FEEBLE).left for position in positions)


def frees_a_card(view, most=3000):
    """By trying every move in the engine. None if there are too many positions."""
    queue = [view.sample(random.Random(0))]
    seen = set(queue)
    for position in queue:
        if len(queue) > most:
            return None
        for after in map(position.after, position.legal_moves()):
            if cards_to_free(after) < cards_to_free(view):
                return True
            if after not in seen:
                seen.add(after)
                queue.append(after)
    return False


@pytest.mark.slow
@pytest.mark.usefixtures("feeble_beam")
def test_the_coach_stops_only_where_no_moves_free_a_card():
    ends = [play_out(Game.deal("harp", number, {"passes": 1})) for number in range(1, 21)]
    verdicts = [frees_a_card(game.view) for game in ends if not game.won]
    assert True not in verdicts
    assert verdicts.count(False) >= 8


@pytest.mark.slow
def test_the_search_for_a_step_agrees_with_the_engine():
    agreed = {True: 0, False: 0}
    for number in range(1, 31):
        rng, game = random.Random(number), Game.deal("harp", number, {"passes": 1})
        while game.position.stock:
            game.play(rng.choice(game.legal_moves()))
        view = game.view
        if (expected := frees_a_card(view, 600)) is not None:
            line = step(view, NODES)
            assert bool(line) == expected
            agreed[expected] += 1
            if line:
                ends = (end for _, end in unpack(game.position, line))
                assert any(cards_to_free(end) < cards_to_free(view) for end in ends)
    assert min(agreed.values()) >= 3
