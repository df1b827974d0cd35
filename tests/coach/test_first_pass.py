"""The strong level while the stock is unseen, where truncated rollouts choose its plans."""

import random
import threading

import pytest

from harp_solitaire import GAMES, Game
from harp_solitaire.advice import hint, play_out
from harp_solitaire.coach import LEVELS, rollouts
from harp_solitaire.coach.planning import first_pass
from harp_solitaire.coach.planning.plans import cached_plan, ends_plan
from harp_solitaire.coach.rollouts import value_after_draws
from harp_solitaire.engine.game import positions_of
from support.peeking import forget_plans, with_another_past


def first_pass_of(game):
    """The game at the end of the pass, and the places where rollouts overruled the search."""
    overruled = []
    while first_pass.applies_to(game.view):
        plan = first_pass.chosen_plan(game.view)
        if plan.moves != cached_plan(game.view, "strong").moves:
            overruled.append(len(game.moves))
        for move in plan.moves:
            game.play(move)
    return game, overruled


@pytest.fixture(scope="module")
def played():
    return first_pass_of(Game.deal("harp", 4))


def test_it_serves_the_games_with_single_draws_and_few_passes():
    served = {name for name in GAMES if first_pass.applies_to(Game.deal(name, 1).view)}
    harps = {"harp", "harp-strict", "tripleharp", "quadruple-harp", "big-harp"}
    assert served == {*harps, "steps", "gargantua", "open-gargantua", "pantagruel"}


def test_hints_give_the_chosen_moves(played):
    whole, overruled = played
    assert len(overruled) >= 3
    game = Game(whole.start)
    for move in whole.moves:
        assert hint(game, "strong").move == move
        game.play(move)


def test_a_rollout_values_turned_cards_above_a_wasted_stock():
    game = Game.deal("harp", 4)
    for _ in range(20):
        game.play("draw")
    idle, played = game.position, positions_of(play_out(Game.deal("harp", 4)))
    busy = next(position for position in played if len(position.stock) == len(idle.stock))
    assert sum(busy.face_down) < sum(idle.face_down)
    limits = LEVELS["quick"]
    assert value_after_draws(busy, limits, 12) > value_after_draws(idle, limits, 12) + 0.5


def test_a_cancelled_hint_runs_no_race_and_is_not_remembered(played, monkeypatch):
    whole, overruled = played
    cancel, rolled_out = threading.Event(), []
    cancel.set()

    def spy(*arguments):
        rolled_out.append(arguments)
        return value_after_draws(*arguments)

    monkeypatch.setattr(rollouts, "value_after_draws", spy)
    game = Game(whole.start)
    forget_plans()
    for move in whole.moves[: overruled[2]]:
        assert hint(game, "strong", cancel=cancel).move in game.legal_moves()
        game.play(move)
    hurried = hint(game, "strong", cancel=cancel)
    assert not rolled_out
    assert hint(game, "strong").plan != hurried.plan
    assert rolled_out


def test_it_does_not_peek(played):
    whole, overruled = played
    for count in overruled[:3]:
        game = Game(whole.start)
        for move in whole.moves[:count]:
            game.play(move)
        other = with_another_past(game, random.Random(count))
        assert other.position != game.position
        seen = hint(game, "strong")
        forget_plans()
        assert hint(other, "strong") == seen


@pytest.mark.parametrize(("name", "house"), [("steps", {}), ("klondike", {"passes": 1})])
def test_hints_reach_an_irreversible_move_wherever_a_player_leaves_the_plan(name, house):
    rng, game, left = random.Random(1), Game.deal(name, 2, house), 0
    while len(game.position.stock) > 8 and left < 12:
        game.play(rng.choice(game.legal_moves()))
        left, own = left + 1, len(game.moves)
        game.play(hint(game, "strong").move)
        while not ends_plan(*positions_of(game)[-2:]):
            game.play(hint(game, "strong").move)
            since = positions_of(game)[own:]
            assert len(set(since)) == len(since)
    assert left >= 6
