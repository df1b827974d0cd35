"""Why a tempting move is better left: a fact about it, for a move that the plan passes over."""

from collections.abc import Callable, Sequence
from itertools import chain, pairwise

from ...engine import Move, Position
from ...engine.cards import RANK_NAMES, is_red, label, shifted
from ...engine.move_queries import buries, is_spent, turns_a_card
from .reasons import harm_of_building


def aside(
    table: Position,
    line: Sequence[Move],
    in_doubt: Callable[[Move], bool] = lambda move: False,
    reason: str = "",
) -> str | None:
    """A word on the most tempting move that is not in `line`, if there is something to say.

    Nothing is held against a move that is `in_doubt`, which the next hint might make, nor is a
    fault named that the line shares, or that its `reason` has named.
    """
    planned, legal = {move.card for move in line}, table.legal_moves()
    tempting = [
        move
        for move in legal
        if (move.source == "w" or move.target[0] == "f" or turns_a_card(table, move))
        and move.card not in ("", *planned)
    ]
    tempting.sort(key=lambda move: (not turns_a_card(table, move), move.source != "w"))
    for move in tempting:
        if move.target[0] == "f":
            said = _against_sending_up(table, move, line)
        else:
            choices = [other for other in legal if other[:2] == move[:2] and other.target.isdigit()]
            harmful = all(buries(table, other) for other in choices)
            shared = buries(table, line[0]) or any(later.target == move.target for later in line)
            if shared or not harmful:
                continue
            harm = harm_of_building(table, move)
            fits = f"The {label(move.card)} fits column {move.target}, but would {harm}."
            said = None if harm in reason else fits
        if said and not in_doubt(move):
            return said
    return None


def _against_sending_up(table: Position, move: Move, line: Sequence[Move]) -> str | None:
    could = f"The {label(move.card)} could go up, but"
    guest = next((later for later in line if move.source in later[1:]), None)
    if guest and move.source.isdigit() and guest.target == move.source:
        return f"{could} the {label(guest.card)} is to be built on it."
    if line[0].target[0] == "f" and not is_spent(table, line[0].card):
        return None
    rank, red = shifted(move.card[0], -1), not is_red(move.card)
    columns = zip(table.columns, table.face_down, strict=True)
    built = (card for column, down in columns for _, card in pairwise(column[down:]))
    placed = sum(c[0] == rank and is_red(c) == red for c in chain(built, *table.foundations))
    if move.card[0] != table.base_rank != rank and placed < 2 * table.rules.decks:
        return f"{could} a {'red' if red else 'black'} {RANK_NAMES[rank]} may need it to build on."
    return None
