"""Why a move is made, in one sentence. Each claim is read off the line that the move begins."""

from collections.abc import Sequence
from itertools import takewhile

from ...engine import DRAW, HIDDEN, REDEAL, IllegalMoveError, Move, Position
from ...engine.cards import RANK_NAMES, is_red, label, rank_of, shifted
from ...engine.move_queries import (
    buries,
    empties_a_column,
    footing,
    is_spent,
    left_behind,
    turns_a_card,
)
from ...engine.position_queries import on_any_foundation, positions_along

_LOOK_AHEAD = 24
"""How many moves of cards are searched for the point of the first."""


def reason(table: Position, line: Sequence[Move], certain: int | None = None) -> str:
    """The point of `line[0]`. The table may hold "??" for cards that have not been seen.

    If only the first `certain` moves are sure to be played, no draws are counted out beyond them.
    """
    move = line[0]
    if not move.card:
        return _why_draw(table, line[:certain])
    if table.after(move).won:
        return f"Sends the {label(move.card)} up to win the game."
    if turns_a_card(table, move):
        return f"Turns up a card in column {move.source}."
    cards = [index for index, later in enumerate(line) if later.card]
    line = line[: cards[:_LOOK_AHEAD][-1] + 1]
    if move.target[0] == "f" and is_spent(table, move.card) and not _is_fetched_back(line):
        return f"Sends the {label(move.card)} up: no card needs it to build on."
    return f"{_deed(table, line)}, {_purpose(table, line) or _merit(table, line)}."


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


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
    if turning := [move for move in moves if turns_a_card(table, move)]:
        return f"{action} first: {_why_wait(table, turning)}."
    if any(table.face_down):
        return f"{action}: no move in the columns turns a card right now."
    if table.reserve and any(move.source == "r" for move in moves):
        return f"{action} first: the {label(table.reserve[-1])} can still leave the reserve after."
    if table.reserve:
        return f"{action}: the {label(table.reserve[-1])} in the reserve has nowhere to go."
    return f"{action}: nothing on the table is left to uncover."


def _why_wait(table: Position, turning: Sequence[Move]) -> str:
    move = min(turning, key=lambda move: buries(table, move))
    later = f"the {label(move.card)} can turn a card in column {move.source} later"
    if buries(table, move):
        return f"{later}, but would {harm_of_building(table, move)}"
    return "you see a new card before you commit, and " * (HIDDEN in table.stock) + later


def harm_of_building(table: Position, move: Move) -> str:
    head, down = footing(table, move.target)
    alone = len(table.pile(move.target)) == down + 1
    harm = f"pin the {label(head)}" if alone else "add to a run that cannot move,"
    return f"{harm} over {count(down, 'face-down card')}"


def _is_fetched_back(line: Sequence[Move]) -> bool:
    card, _, home = line[0]
    return any(later.card == card and later.source == home for later in line)


def _deed(table: Position, line: Sequence[Move]) -> str:
    card, source, target = move = line[0]
    name = label(card)
    if source[0] == "f":
        return f"Fetches the {name} back to column {target}"
    if target[0] == "f":
        parked = _is_fetched_back(line)
        return f"Parks the {name} on a foundation" if parked else f"Sends the {name} up"
    if source.isdigit() and left_behind(table, move) < len(table.pile(source)) - 1:
        name += " and its run"
    if not table.pile(target):
        return f"Moves the {name} into the space in column {target}"
    if footing(table, target)[0][0] == "K" and not table.rules.wrap:
        return f"Builds the {name} on the king's run in column {target}"
    return f"Builds the {name} on column {target}"


def _purpose(table: Position, line: Sequence[Move]) -> str | None:
    """A gain later in the line that is not to be had now, nor if the first move were left out."""
    gains: list[str] = []
    now = table.legal_moves()
    without, drawn = table, False
    for before, move in zip(positions_along(table, line)[1:], line[1:], strict=False):
        if not move.card and line[0].source == "w":
            break  # The card left in the waste would seem to explain whatever is drawn later.
        drawn = drawn or not move.card
        try:
            without = without.after(on_any_foundation(move))
            continue
        except IllegalMoveError:
            if not move.card:
                break
        card, source, target = move
        at_once = [other for other in now if other.source == source]
        if turns_a_card(before, move):
            if not any(turns_a_card(table, other) for other in at_once):
                return f"on the way to turning a card in column {source}"
        elif source in ("w", "r"):
            if not _may_have_a_place(table, card) and not _may_have_a_place(without, card):
                pile = "from the waste" if source == "w" else "from the reserve"
                when = "when it is drawn" if drawn and source == "w" else pile
                gains.append(f"so that the {label(card)} can be played {when}")
        elif empties_a_column(before, move):
            if table.pile(source) and not any(empties_a_column(table, o) for o in at_once):
                gains.append(f"on the way to emptying column {source}")
        elif target.isdigit() and not before.pile(target) and all(table.columns + without.columns):
            gains.append(f"to make a space for the {label(card)}")
    return gains[0] if gains else None


def _may_have_a_place(table: Position, card: str) -> bool:
    """A card that the line has turned up could be any."""
    hosts = {HIDDEN, *table.rules.builds_on(card)}
    fits = (c[-1] in hosts if c else table.rules.fills_space(card) for c in table.columns)
    return any(fits) or bool(table.homes_for(card))


def _merit(table: Position, line: Sequence[Move]) -> str:
    """What is to be said for a move by itself."""
    move = line[0]
    if move.source == "r":
        more = len(table.reserve) > 1
        return "to turn the next card of the reserve" if more else "which uses up the reserve"
    if move.source == "w":
        return _merit_from_waste(table, line)
    if move.source[0] == "f":
        return _merit_of_fetching(table, line)
    if empties_a_column(table, move):
        return f"which empties column {move.source}"
    if not (left := left_behind(table, move)):
        return "so that the reserve refills its column"
    freed = table.pile(move.source)[left - 1]
    use = next((later for later in line[1:] if move.source in later[1:]), None)
    if use and use.target == move.source:
        return f"which frees the {label(freed)} to take the {label(use.card)}"
    if use and use.card == freed:
        where = "go up" if use.target[0] == "f" else f"move to column {use.target}"
        return f"which frees the {label(freed)} to {where}"
    return f"which frees the {label(freed)}"


def _merit_from_waste(table: Position, line: Sequence[Move]) -> str:
    move, following = line[0], list(takewhile(lambda later: later.card, line[1:]))
    if any(later.source == "w" for later in following):
        return f"which uncovers the {label(table.waste[-2])} in the waste"
    if move.target[0] == "f":
        return "to get it out of the waste without lengthening a column"
    if not table.pile(move.target):
        return "to start a run that covers no face-down card"
    head, down = footing(table, move.target)
    if not down:
        return "where it covers no face-down card"
    if not buries(table, move):
        return "where the run can still move whole"
    if rank_of(head) >= 8 and down <= 3:
        return f"a working column with only {count(down, 'card')} face down"
    return f"to get it out of the waste, though it buries {count(down, 'face-down card')} deeper"


def _merit_of_fetching(table: Position, line: Sequence[Move]) -> str:
    card, home, column = line[0]
    for later in line[1:]:
        if later.source == home and later.card[:1] == shifted(card[0], -1):
            return f"so that the {label(later.card)} under it can come back too"
        if later.target == column:
            return f"to take the {label(later.card)}"
        if later.target == home and later.source != column:
            return f"to make room on its foundation for the {label(later.card)}"
        if {home, column} & {later.source, later.target}:
            break
    if card[0] == "A" and not table.rules.wrap:
        return "which empties a foundation"
    colour, rank = "black" if is_red(card) else "red", RANK_NAMES[shifted(card[0], -1)]
    return f"where a {colour} {rank} can be built on it"
