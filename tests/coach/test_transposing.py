"""A player who makes the coach's moves in another order keeps its plan, and so its chance."""

import pytest

from harp_solitaire import Game, advice
from harp_solitaire.advice.analysis.retrying import attempt
from harp_solitaire.coach.planning.coaching import plan_under_way
from harp_solitaire.coach.planning.transposing import transposes
from harp_solitaire.engine.position import as_position
from harp_solitaire.engine.position_queries import cards_to_free
from support.peeking import forget_plans


def later_moves_that_can_come_first(name, number):
    """The coach's game at each such turn, with its plan and the move."""
    game = Game.deal(name, number)
    while (current := plan_under_way(game)).moves:
        table, moves = as_position(current.view), current.moves
        for move in set(moves[1:-1]) & set(table.legal_moves()) - {moves[0]}:
            frees = cards_to_free(table.after(move)) < cards_to_free(table)
            if transposes(table, [move], moves) and not frees and move.card:
                yield game, current, move
        game.play(current.move)


@pytest.mark.slow
def test_the_plan_goes_on_to_the_same_end_at_the_same_chance():
    turns = later_moves_that_can_come_first("harp", 3)
    for _ in range(6):
        game, before, move = next(turns)
        chance = advice.hint(game).chance
        assert attempt(game, [move], 0.1).cost == 0
        game.play(move)
        forget_plans()
        after = plan_under_way(game)
        assert (after.plan.end, len(after.moves)) == (before.plan.end, len(before.moves) - 1)
        assert advice.hint(game).chance == chance
        game.undo()


def test_a_move_that_is_not_in_the_line_or_spoils_it_is_no_transposition():
    game = Game.deal("harp", 3)
    table, line = game.position, advice.play_out(Game.deal("harp", 3)).moves[:8]
    assert transposes(table, line[:2], line)
    assert not any(transposes(table, [m], line) for m in table.legal_moves() if m not in line)
    assert not transposes(table, [line[0], line[0]], line[:1])
