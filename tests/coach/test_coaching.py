import hashlib
import random
import subprocess
import sys

import pytest

from harp_solitaire import DRAW, GAMES, REDEAL, Game, Move
from harp_solitaire.advice import coach_move, hint, play_out
from harp_solitaire.coach import endgame
from harp_solitaire.coach.planning.coaching import plan_under_way
from harp_solitaire.coach.planning.plans import cached_plan, without_cycles
from harp_solitaire.engine.position_queries import positions_along
from support.peeking import forget_plans, with_another_past
from support.positions import lay_out

HOUSE_RULES = [
    {"passes": 1},
    {"passes": 6, "draw": [4, 2]},
    {"passes": None, "draw": 10, "runs": "none"},
    {"decks": 1, "columns": 9, "spaces": "any", "take_back": False},
    {"decks": 4, "columns": 4, "runs": "any", "passes": 2},
    {"decks": 3, "columns": 16},
]


@pytest.mark.parametrize(
    ("name", "rules"),
    [(name, None) for name in GAMES]
    + [("harp", rules) for rules in HOUSE_RULES]
    + [("canfield", {"decks": 2, "take_back": True, "runs": "none"})],
)
def test_the_coach_ends_every_game_and_neither_loops_nor_peeks(name, rules, monkeypatch):
    if rules:  # Some of these leave endgames too large to solve, which would take every node.
        monkeypatch.setattr(endgame, "NODES", 10_000)
    game = play_out(Game.deal(name, 2, rules))
    assert game.moves
    assert hint(game).move is None
    positions = positions_along(game.start, game.moves)
    assert len(set(positions)) == len(positions)

    chance = random.Random(1)
    for position in positions[:: len(positions) // 6]:
        seen = hint(Game(position))
        forget_plans()
        assert hint(Game(position.view.sample(chance))) == seen


@pytest.mark.parametrize("name", ["harp", "harp-strict", "harp-rush", "klondike-3", "canfield"])
def test_a_hint_in_the_middle_of_a_game_and_of_a_plan_does_not_peek(name):
    rng, compared, mid_plan = random.Random(1), 0, 0
    for number in (1, 2):
        game = Game.deal(name, number)
        for index, move in enumerate(play_out(Game.deal(name, number)).moves):
            game.play(move)
            if index % 5 or (other := with_another_past(game, rng)).position == game.position:
                continue
            assert other.view == game.view
            seen = hint(game)
            forget_plans()
            assert hint(other) == seen
            compared += 1
            mid_plan += plan_under_way(game).done > 0
    assert compared >= 15 and mid_plan >= 5


def test_move_signature():
    """Any change to the coach's play changes this. Update it only on purpose."""
    games = [play_out(Game.deal(name, 1)) for name in GAMES]
    games += [play_out(Game.deal(name, 3)) for name in ("harp", "harp-strict")]
    games += [play_out(Game.deal(name, 2), "strong") for name in ("klondike-3", "steps")]
    moves = " ".join(str(move) for game in games for move in game.moves)
    assert hashlib.sha256(moves.encode()).hexdigest()[:16] == "fb5a099357808d63"


@pytest.mark.parametrize("name", ["harp", "klondike-3", "canfield"])
def test_hints_and_views_give_the_moves_that_the_coach_plays(name):
    game, views = Game.deal(name, 5), []
    for move in play_out(Game.deal(name, 5)).moves:
        assert hint(game).move == coach_move(game.view, views) == move
        views.append(game.view)
        game.play(move)
    assert coach_move(game.view, views) is None


def test_the_coach_goes_on_from_any_point_of_its_own_game_as_before():
    whole = play_out(Game.deal("easy-harp", 4)).moves
    for stop in (30, 151, 202):
        game = Game.deal("easy-harp", 4)
        for move in whole[:stop]:
            game.play(move)
        assert play_out(game).moves == whole


def test_the_coach_takes_over_from_a_player_who_shuffled_cards_for_ages():
    game = Game(lay_out("6S 5H", "6C", "2H | 9S", "TD"))
    for _ in range(300):
        game.play("5H:1-2")
        game.play("5H:2-1")
    assert hint(game).move is not None
    assert sum(play_out(game).position.face_down) == 0


def test_going_round_the_stock_while_stuck_costs_no_more_searches():
    game = play_out(Game.deal("canfield", 1, {"draw": 10}))
    assert not game.won
    for _ in range(100):
        game.play(DRAW if game.position.stock else REDEAL)
    cached_plan.cache_clear()
    assert hint(game).move is None
    assert cached_plan.cache_info().misses < 6


@pytest.mark.slow
def test_the_coach_wins_most_harps():
    assert sum(play_out(Game.deal("harp", number)).won for number in range(1, 25)) >= 15


def test_the_stock_is_pointed_at_when_nothing_else_helps():
    assert hint(Game(lay_out("9S", "9C", "KD | 9H"))).move == DRAW
    waiting = lay_out("KD | 9S", rest="waste", waste="5C")
    assert hint(Game(waiting)).move == REDEAL


def test_a_position_with_hidden_cards_is_refused():
    game = Game.deal("harp", 1)
    with pytest.raises(TypeError, match="takes a View"):
        coach_move(game.position)
    with pytest.raises(ValueError, match="quick or strong"):
        hint(game, "best")


def test_numba_is_not_needed_for_the_daily_deal_or_a_dead_end():
    script = (
        "import datetime, sys; from harp_solitaire import Game, advice;"
        "advice.daily_deal(datetime.date.today()); "
        "from harp_solitaire.deals.win_rates import measured; measured('harp');"
        "advice.dead_end(Game.deal('harp', 1).position); sys.exit('numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_line_that_goes_there_and_back_is_cut_short():
    start = lay_out("6S 5H", "6C", "2H | 9S", "TD")
    line = [*map(Move.parse, ["5H:1-2", "5H:2-1", "9S:3-4"])]
    steps = zip(line, positions_along(start, line)[1:], strict=True)
    *_, (moves, tables, cut) = without_cycles(start, steps)
    assert (moves, tables, cut) == (line[2:], positions_along(start, line[2:]), 2)
