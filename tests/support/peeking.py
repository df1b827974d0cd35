"""Games that look the same to a player, though their unseen cards lie otherwise."""

from dataclasses import replace

from harp_solitaire import HIDDEN, Game
from harp_solitaire.coach import endgame
from harp_solitaire.coach.chances import evaluator
from harp_solitaire.coach.planning import first_pass, known_stock
from harp_solitaire.coach.planning.plans import cached_plan, value_of


def forget_plans():
    """So that an answer is worked out again, and not read from a cache."""
    cached_plan.cache_clear()
    value_of.cache_clear()
    endgame.proven.cache_clear()
    evaluator.cached_estimate.cache_clear()
    evaluator.glances.cache_clear()
    known_stock.cached_choice.cache_clear()
    known_stock.cached_field.cache_clear()
    known_stock.line_if_still_stuck.cache_clear()
    first_pass.cached_choice.cache_clear()


def with_another_past(game, rng):
    """The same moves from a start in which the cards that are still unseen lie otherwise."""
    start, view = game.start, game.view
    reserve = max(len(view.reserve) - 1, 0)
    unseen = [
        card
        for pile, down in zip(start.columns, view.face_down, strict=True)
        for card in pile[:down]
    ]
    undrawn = view.stock.count(HIDDEN)
    drawn = len(start.stock) - undrawn
    unseen += start.stock[drawn:] + start.reserve[:reserve]
    assert sorted(unseen) == sorted(view.unseen)
    rng.shuffle(unseen)

    def take(count):
        return tuple(unseen.pop() for _ in range(count))

    columns = tuple(
        take(n) + pile[n:] for pile, n in zip(start.columns, view.face_down, strict=True)
    )
    stock = start.stock[:drawn] + take(undrawn)
    other = Game(
        replace(
            start, columns=columns, stock=stock, reserve=take(reserve) + start.reserve[reserve:]
        )
    )
    for move in game.moves:
        other.play(move)
    return other
