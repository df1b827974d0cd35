"""The strong level once the stock is known, where rollouts choose whole lines."""

import random
import threading

import pytest

from harp_solitaire import Game
from harp_solitaire.advice import coach_move, hint, play_out
from harp_solitaire.coach.planning import known_stock
from harp_solitaire.engine.game import positions_of
from support.peeking import forget_plans, with_another_past
from support.players import up_to

pytestmark = pytest.mark.slow

CONTESTED = "harp", 4


@pytest.fixture(scope="module")
def whole():
    return play_out(Game.deal(*CONTESTED), "strong")


def chosen_by_rollouts(whole):
    """The places where a new card had just shown, and a solver's line was preferred."""
    positions = positions_of(whole)
    for count, position in enumerate(positions[1:], 1):
        view = position.view
        shown = position.face_down != positions[count - 1].face_down
        if not (shown and known_stock.applies_to(view, "strong")):
            continue
        if known_stock.chosen_line(view, "strong") != known_stock.own_line(view, "strong"):
            yield count


def test_hints_and_views_give_the_moves_that_it_plays_and_none_repeats(whole):
    game, views = Game(whole.start), []
    for move in whole.moves:
        assert hint(game, "strong").move == coach_move(game.view, views, "strong") == move
        views.append(game.view)
        game.play(move)
    assert len(set(views)) == len(views)


def test_it_does_not_peek_in_the_middle_of_a_line(whole):
    places = list(chosen_by_rollouts(whole))[:3]
    assert len(places) == 3
    for count in places:
        game = up_to(whole, count + 1)
        other = with_another_past(game, random.Random(count))
        assert other.position != game.position
        seen = hint(game, "strong")
        forget_plans()
        assert hint(other, "strong") == seen


@pytest.mark.parametrize("name", ["klondike-3", "canfield"])
def test_hints_lead_on_without_a_loop_wherever_a_player_leaves_the_line(name):
    rng, game = random.Random(1), Game.deal(name, 2)
    for _ in range(40):
        game.play(
            hint(game, "strong").move if rng.random() < 0.7 else rng.choice(game.legal_moves())
        )
    own = len(game.moves)
    after = positions_of(play_out(game, "strong"))[own:]
    assert len(set(after)) == len(after) > 5


def test_its_move_after_many_moves_of_ones_own_takes_at_most_two_choices(whole):
    game = up_to(whole, next(chosen_by_rollouts(whole)))
    for _ in range(min(len(game.position.stock), 20)):
        game.play("draw")
    forget_plans()
    coach_move(game, level="strong")
    assert 1 <= known_stock.cached_choice.cache_info().misses <= 2


def test_hints_and_views_agree_after_hundreds_of_idle_moves():
    game = up_to(play_out(Game.deal("klondike-3", 1)), 15)
    for _ in range(254):
        game.play("draw" if game.position.stock else "redeal")
    *earlier, view = (position.view for position in positions_of(game))
    assert hint(game, "strong").move == coach_move(view, earlier, "strong")


def test_a_cancelled_hint_is_legal_and_is_not_remembered(whole):
    count = next(chosen_by_rollouts(whole))
    game, cancel = up_to(whole, count), threading.Event()
    settled = hint(game, "strong")
    forget_plans()
    cancel.set()
    hurried = hint(game, "strong", cancel=cancel)
    assert hurried.move in game.legal_moves()
    assert hint(game, "strong") == settled != hurried
