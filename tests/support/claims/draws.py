"""Claims about draws and redeals."""

import re

from harp_solitaire import DRAW, REDEAL, Move

from .questions import attempt, buries, down, face_up, lifts, places, turned
from .said import claim


@claim("stock", "Draw(?: first)?")
def draws(said):
    return said.move == DRAW


@claim("stock", "Turn the waste over(?: for the last pass)?(?: first)?")
def redeals(said):
    return said.move == REDEAL and said.after.last_pass == ("last pass" in said.reason)


@claim("why draw", "The {card} comes in {count} draws?, and can go to {column}")
def comes_in_so_many_draws(said, card, count, target):
    position = said.position
    for _ in range(count):
        position = (position if position.stock else position.after(REDEAL)).after(DRAW)
    if not attempt(position, Move(card, "w", target)):
        return False
    if not said.then:
        return True
    # The next hint keeps the promise: it plays the card there, or counts on towards it.
    if said.after == position:
        return attempt(position, said.then.move) == attempt(position, Move(card, "w", target))
    left = count - (said.move == DRAW)
    promise = said.reason.partition(". ")[2]
    counted = (re.sub(r"in \d+ draws?", when, promise) for when in _spellings(left))
    return said.then.reason.partition(". ")[2] in counted


def _spellings(count):
    return ["next", "in 1 draw"] if count == 1 else [f"in {count} draws"]


@claim("why draw", "The {card} comes in {count} draws?, and can go up")
def comes_in_so_many_draws_to_go_up(said, card, count):
    return comes_in_so_many_draws(said, card, count, "f")


@claim("why draw", "The {card} comes next, and can go to {column}")
def comes_next(said, card, column):
    return said.move == DRAW and comes_in_so_many_draws(said, card, 1, column)


@claim("why draw", "The {card} comes next, and can go up")
def comes_next_to_go_up(said, card):
    return comes_next(said, card, "f")


@claim("why draw", "Passes are free, so look through the whole stock before you play")
def looking_is_free(said):
    """Going round once brings up again every card that drawing on would."""
    position, tops = said.position, [set(), set()]
    for shown in tops:
        while position.stock:
            shown.update(position.waste[-1:])
            position = position.after(DRAW)
        position = position.after(REDEAL)
    return position.rules.passes is None and said.position.pass_number == 1 and tops[0] <= tops[1]


@claim("why draw", "No card on the table can move")
def no_card_can_move(said):
    return not said.legal


_LATER = "The {card} can turn over a card in {column} later"


def _turning(said, card, column):
    moves = (move for move in said.after.legal_moves() if move[:2] == (card, column))
    return [move for move in moves if turned(said.after, said.after.after(move))]


@claim("why draw", _LATER)
def can_turn_a_card_later(said, card, column):
    return bool(_turning(said, card, column))


@claim("why draw", r"You see a new card before you decide\. " + _LATER)
def shows_a_card_first(said, card, column):
    seen = len(said.after.view.unseen) < len(said.position.view.unseen)
    return seen and can_turn_a_card_later(said, card, column)


def _buried(said, card, column, count):
    """The columns with so many cards down that it could go to, if every way to turn one buries."""
    moves = _turning(said, card, column)
    if not all(buries(said.after, move) for move in moves):
        return []
    return [move.target for move in moves if down(said.after, move.target) == count]


@claim("why draw", _LATER + ", but would pin the {card} over {count} face-down cards?")
def turning_would_pin(said, card, column, pinned, count):
    return any(face_up(said.after, on) == (pinned,) for on in _buried(said, card, column, count))


@claim(
    "why draw", _LATER + ", but would add to a run that cannot move, over {count} face-down cards?"
)
def turning_would_add_to_a_fixed_run(said, card, column, count):
    return any(not lifts(said.after, on) for on in _buried(said, card, column, count))


@claim("why draw", "No move in the columns turns over a card right now")
def no_move_turns_a_card(said):
    position = said.position
    turning = any(turned(position, position.after(move)) for move in said.legal)
    return any(position.face_down) and not turning


@claim("why draw", "The {card} can still leave the reserve afterwards")
def can_still_leave_the_reserve(said, card):
    return any(move[:2] == (card, "r") for move in said.after.legal_moves())


@claim("why draw", "The {card} in the reserve has nowhere to go")
def reserve_is_stuck(said, card):
    return said.position.reserve[-1] == card and not places(said.position, card)


@claim("why draw", "Nothing on the table is left to uncover")
def nothing_to_uncover(said):
    return not any(said.position.face_down) and not said.position.reserve


@claim("why draw", "Any move in the columns can wait")
def columns_can_wait(said):
    moves = [move for move in said.legal if move.source.isdigit()]
    return all(attempt(said.after, move) for move in moves)
