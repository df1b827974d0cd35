"""Asides: the move warned of is legal, is not the next hint, and is worse than this one."""

from itertools import chain

from .questions import buries, down, face_up, goes_up, holds, lifts, may_be_needed
from .said import claim


def _passed_over(said, card, target):
    def meant(move):
        return move.card == card and (goes_up(move) if target == "f" else move.target == target)

    hinted = [said.move, said.then and said.then.move]
    return [] if any(move and meant(move) for move in hinted) else list(filter(meant, said.legal))


def _would_bury(said, card, column, count):
    moves = _passed_over(said, card, column)
    harmful = any(buries(said.position, move) for move in moves)
    return harmful and down(said.position, column) == count and not buries(said.position, said.move)


@claim(
    "aside", r"The {card} fits {column}, but would pin the {card} over {count} face-down cards?\."
)
def would_pin(said, card, column, pinned, count):
    return face_up(said.position, column) == (pinned,) and _would_bury(said, card, column, count)


@claim(
    "aside",
    r"The {card} fits {column}, but would add to a run that cannot move, "
    r"over {count} face-down cards?\.",
)
def would_add_to_a_fixed_run(said, card, column, count):
    return not lifts(said.position, column) and _would_bury(said, card, column, count)


@claim("aside", r"The {card} could go up, but the {card} will go on it\.")
def is_to_be_built_on(said, card, guest):
    columns = {move.source for move in _passed_over(said, card, "f")}
    steps = chain([(said.position, said.move, said.after)], said.steps())
    return any(
        move.card == guest and move.target in columns and before.pile(move.target)[-1:] == (card,)
        for before, move, _ in steps
    )


@claim("aside", r"The {card} could go up, but a {kind} may need it to build on\.")
def may_need_it(said, card, guests):
    position = said.position
    home = list(chain(*position.foundations))
    waiting = [guest for guest in guests if home.count(guest) < position.rules.decks]
    as_bad = goes_up(said.move) and may_be_needed(position, said.move.card)
    needed = any(holds(position, card, guest) for guest in waiting)
    return _passed_over(said, card, "f") and needed and not as_bad
