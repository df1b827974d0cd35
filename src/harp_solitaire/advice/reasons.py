"""Why a move is made, in one sentence. Each claim is read off the line that the move begins."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from ..engine import DRAW, REDEAL, IllegalMoveError, Move, Position
from ..engine.autoplay import waits_for
from ..engine.cards import Card, label, rank_of
from ..engine.table import Table
from .position_queries import on_any_foundation, positions_along

_LOOK_AHEAD = 24
"""How many moves of cards are searched for the point of the first."""


def reason(table: Position, line: Sequence[Move]) -> str:
    """The point of `line[0]`. The table may hold "??" for cards that have not been seen."""
    move = line[0]
    if not move.card:
        return _why_draw(table, line)
    if table.after(move).won:
        return f"Sends the {label(move.card)} up to win the game."
    if turns_a_card(table, move):
        return f"Clears column {move.source} to turn a card."
    if move.target[0] == "f" and is_spent(table, move.card):
        return f"Sends the {label(move.card)} up: no card needs it to build on."
    cards = [index for index, later in enumerate(line) if later.card]
    line = line[: cards[:_LOOK_AHEAD][-1] + 1]
    return f"{_deed(table, line)}{_purpose(table, line) or _merit(table, move)}."


def turns_a_card(table: Table, move: Move) -> bool:
    if not move.source.isdigit():
        return False
    down = table.face_down[int(move.source) - 1]
    return down > 0 and _left_behind(table, move) == down


def empties_a_column(table: Table, move: Move) -> bool:
    return move.source.isdigit() and not _left_behind(table, move) and not table.reserve


def is_spent(table: Table, card: Card) -> bool:
    """Whether every card that could need this one is on the foundations."""
    home = Counter(chain(*table.foundations))
    needed = waits_for(card, table.base_rank, table.rules.wrap)
    return all(home[other] == table.rules.decks for other in needed)


def footing(table: Table, column: str) -> tuple[Card, int]:
    """The first face-up card of a column that has one, and how many cards lie under it."""
    down = table.face_down[int(column) - 1]
    return table.pile(column)[down], down


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _left_behind(table: Table, move: Move) -> int:
    pile = table.pile(move.source)
    return len(pile) - 1 - pile[::-1].index(move.card)


def _why_draw(table: Position, line: Sequence[Move]) -> str:
    action = "Draw"
    if line[0] == REDEAL:
        last = table.pass_number + 1 == table.rules.passes
        action = "Turn the waste over" + " for the last pass" * last
    waits = next((index for index, move in enumerate(line) if move.card), 0)
    if line[waits].source == "w" and line[waits].card:
        wanted, draws = line[waits], line[:waits].count(DRAW)
        place = "up" if wanted.target[0] == "f" else f"to column {wanted.target}"
        when = "next" if waits == 1 else f"in {count(draws, 'draw')}"
        return f"{action}: the {label(wanted.card)} comes {when}, and can go {place}."
    moves = [move for move in table.legal_moves() if move.card]
    if not moves:
        return f"{action}: no card on the table can move."
    if turning := next((move for move in moves if turns_a_card(table, move)), None):
        return f"{action} first: the {label(turning.card)} can still move and turn a card after."
    if any(table.face_down) or len(table.reserve) > 1:
        return f"{action}: no move in the columns turns a card right now."
    return f"{action}: nothing on the table is left to uncover."


def _deed(table: Position, line: Sequence[Move]) -> str:
    card, source, target = move = line[0]
    name = label(card)
    if source[0] == "f":
        return f"Fetches the {name} back to column {target}"
    if target[0] == "f":
        fetched = any(later.card == card and later.source == target for later in line)
        return f"Parks the {name} on a foundation" if fetched else f"Sends the {name} up"
    if source.isdigit() and _left_behind(table, move) < len(table.pile(source)) - 1:
        name += " and its run"
    if not table.pile(target):
        return f"Moves the {name} into the space"
    if footing(table, target)[0][0] == "K" and not table.rules.wrap:
        return f"Builds the {name} on the king's run in column {target}"
    return f"Builds the {name} on column {target}"


def _purpose(table: Position, line: Sequence[Move]) -> str:
    """The gain later in the line that could not be had if its first move were left out."""
    gains = []
    without = table
    for before, move in zip(positions_along(table, line)[1:], line[1:], strict=False):
        try:
            without = without.after(on_any_foundation(move))
        except IllegalMoveError:
            if not move.card:
                break
            if turns_a_card(before, move):
                return f", on the way to turning a card in column {move.source}"
            if move.source in ("w", "r"):
                pile = "waste" if move.source == "w" else "reserve"
                gains.append(f", so that the {label(move.card)} can be played from the {pile}")
            elif empties_a_column(before, move):
                gains.append(f", on the way to emptying column {move.source}")
            elif (
                move.target.isdigit() and without.pile(move.target) and not before.pile(move.target)
            ):
                gains.append(f", to make a space for the {label(move.card)}")
        if line[0].source == "w" and not move.card:
            break  # The card left in the waste would seem to explain whatever is drawn later.
    return gains[0] if gains else ""


def _merit(table: Position, move: Move) -> str:
    """What is to be said for a move by itself."""
    if move.source == "r":
        return ", to turn the next card of the reserve" if len(table.reserve) > 1 else ""
    if empties_a_column(table, move):
        return f", which empties column {move.source}"
    if move.source.isdigit():
        left = _left_behind(table, move)
        if not left:
            return ", so that the reserve refills its column"
        return f", which frees the {label(table.pile(move.source)[left - 1])}"
    if move.target.isdigit() and table.pile(move.target):
        head, down = footing(table, move.target)
        if not down:
            return ", where it covers no face-down card"
        if table.rules.leads_run(head):
            return ", where the run can still move whole"
        if rank_of(head) >= 8 and down <= 3:
            return f", a working column with {count(down, 'card')} face down"
        return f", at the price of covering {count(down, 'face-down card')}"
    return ""
