"""Questions for the engine."""

from dataclasses import replace
from itertools import chain

from harp_solitaire import IllegalMoveError, Move
from harp_solitaire.engine.cards import DECK


def attempt(position, move):
    """The position after a move, on whichever foundation serves, or None if it is illegal."""
    piles = ("f" if pile[0] == "f" else pile for pile in move[1:])
    try:
        return position.after(Move(move.card, *piles))
    except IllegalMoveError:
        return None


def goes_up(move):
    return move.target[0] == "f"


def down(position, column):
    return position.face_down[int(column) - 1]


def face_up(position, column):
    return position.pile(column)[down(position, column) :]


def turned(before, after):
    return sum(after.face_down) < sum(before.face_down)


def places(position, card):
    """Where the card could go, if it lay on the waste."""
    held = replace(position, waste=(card,))
    return [move.target for move in held.legal_moves() if move.card and move.source == "w"]


def holds(position, host, card):
    """Whether a column that ends in `host` takes the card."""
    columns = ((host,),) * len(position.columns)
    return "1" in places(replace(position, columns=columns, face_down=(0,) * len(columns)), card)


def lifts(position, column):
    """Whether all the column's face-up cards could move together, given somewhere to go."""
    run, others = face_up(position, column), len(position.columns) - 2
    hosts = [(host,) for host in DECK if host in position.rules.builds_on(run[0])]
    columns = (run, hosts[0] if hosts else (), *[()] * others)
    table = replace(position, columns=columns, face_down=(0,) * len(columns))
    return attempt(table, Move(run[0], "1", "2")) is not None


def buries(position, move):
    if not move.target.isdigit() or not down(position, move.target):
        return False
    return not lifts(position.after(move), move.target)


def may_be_needed(position, card):
    home = list(chain(*position.foundations))
    left = (other for other in DECK if home.count(other) < position.rules.decks)
    return any(card in position.rules.builds_on(other) for other in left)


def first_use(said, pile):
    """The next step that takes from a pile or puts on it."""
    return next(step for step in said.steps() if pile in step[1][1:])


def comes_back(said):
    return any(move[:2] == (said.move.card, said.move.target) for _, move, _ in said.steps())
