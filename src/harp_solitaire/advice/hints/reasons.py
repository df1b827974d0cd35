"""Why a move is made, in two sentences: what to do, and why.

A line is the move and those that are planned after it. Every claim is checked against that line.
"""

from collections.abc import Sequence
from itertools import takewhile

from ...engine import HIDDEN, IllegalMoveError, Move, Position
from ...engine.cards import is_red, rank_of, shifted
from ...engine.move_queries import (
    buries,
    empties_a_column,
    footing,
    is_spent,
    left_behind,
    turns_a_card,
    uncovers,
)
from ...engine.position_queries import on_any_foundation, positions_along
from ...messages import Message, paragraph
from .draws import why_draw

_LOOK_AHEAD = 24
"""How many moves of a line are searched for the purpose of its first. Draws do not count."""


def reason(table: Position, line: Sequence[Move], certain: int | None = None) -> Message:
    """The point of `line[0]`. The table may hold "??" for cards that have not been seen.

    `certain` says how many of the moves are sure to be played. A draw promises nothing beyond them.
    """
    move = line[0]
    if not move.card:
        return why_draw(table, line[:certain])
    if table.after(move).won:
        return Message("reasons.wins", card=move.card)
    cards = [index for index, later in enumerate(line) if later.card]
    line = line[: cards[:_LOOK_AHEAD][-1] + 1]
    return paragraph([_deed(table, line), _why(table, line)])


def _why(table: Position, line: Sequence[Move]) -> Message:
    move = line[0]
    if turns_a_card(table, move):
        return Message("reasons.turns_card", column=int(move.source))
    if uncovers(table, move):
        return Message("reasons.uncovers", card=_uncovered(table, move), column=int(move.source))
    if move.target[0] == "f" and is_spent(table, move.card) and not _is_fetched_back(line):
        return Message("reasons.spent")
    return _purpose(table, line) or _merit(table, line)


def _uncovered(table: Position, move: Move) -> str:
    return table.pile(move.source)[left_behind(table, move) - 1]


def _is_fetched_back(line: Sequence[Move]) -> bool:
    card, _, home = line[0]
    return any(later.card == card and later.source == home for later in line)


def _deed(table: Position, line: Sequence[Move]) -> Message:
    """The first move, as an instruction."""
    card, source, target = move = line[0]
    if target[0] == "f":
        return Message("reasons.parks" if _is_fetched_back(line) else "reasons.sends_up", card=card)
    column = int(target)
    if source[0] == "f":
        return Message("reasons.fetches", card=card, column=column)
    run = source.isdigit() and left_behind(table, move) < len(table.pile(source)) - 1
    if uncovers(table, move) and not run:
        # The card beneath is the point, and a phone has little room for more.
        return Message("reasons.moves", card=card, column=column)
    if not table.pile(target):
        return Message("reasons.run_fills" if run else "reasons.fills", card=card, column=column)
    if footing(table, target)[0][0] == "K" and not table.rules.wrap:
        return Message(
            "reasons.run_joins_king" if run else "reasons.joins_king", card=card, column=column
        )
    return Message("reasons.run_builds" if run else "reasons.builds", card=card, column=column)


def _purpose(table: Position, line: Sequence[Move]) -> Message | None:
    """A later gain that depends on the first move. Turning a card outranks any other gain.

    The line is replayed without its first move. A move that then fails depends on it.
    """
    gains: list[Message] = []
    now = table.legal_moves()
    without, drawn = table, False
    for before, move in zip(positions_along(table, line)[1:], line[1:], strict=False):
        if not move.card and line[0].source == "w":
            # Without the first move the waste differs, so every later play from it would fail.
            break
        drawn = drawn or not move.card
        try:
            without = without.after(on_any_foundation(move))
            continue
        except IllegalMoveError:
            if not move.card:
                break
        card, source, target = move
        at_once = [other for other in now if other.source == source]
        if uncovers(before, move):
            if not any(uncovers(table, other) for other in at_once):
                return _to_uncover(before, move)
        elif source in ("w", "r"):
            if not _may_have_a_place(table, card) and not _may_have_a_place(without, card):
                gains.append(_to_play(move, drawn))
        elif empties_a_column(before, move):
            if table.pile(source) and not any(empties_a_column(table, o) for o in at_once):
                gains.append(Message("reasons.to_empty", column=int(source)))
        elif target.isdigit() and not before.pile(target) and all(table.columns + without.columns):
            gains.append(Message("reasons.to_make_space", card=card))
    return gains[0] if gains else None


def _to_uncover(table: Position, move: Move) -> Message:
    if table.rules.is_open:
        return Message("reasons.to_uncover", card=_uncovered(table, move), column=int(move.source))
    return Message("reasons.to_turn_card", column=int(move.source))


def _to_play(move: Move, drawn: bool) -> Message:
    if move.source == "r":
        return Message("reasons.to_play_reserve", card=move.card)
    return Message("reasons.to_play_drawn" if drawn else "reasons.to_play_waste", card=move.card)


def _may_have_a_place(table: Position, card: str) -> bool:
    """A "??" that has turned up counts as a place, since it could be any card."""
    hosts = {HIDDEN, *table.rules.builds_on(card)}
    fits = (c[-1] in hosts if c else table.rules.fills_space(card) for c in table.columns)
    return any(fits) or bool(table.homes_for(card))


def _merit(table: Position, line: Sequence[Move]) -> Message:
    """What is to be said for a move by itself."""
    move = line[0]
    if move.source == "r":
        more = len(table.reserve) > 1
        return Message("reasons.turns_reserve" if more else "reasons.ends_reserve")
    if move.source == "w":
        return _merit_from_waste(table, line)
    if move.source[0] == "f":
        return _merit_of_fetching(table, line)
    if empties_a_column(table, move):
        return Message("reasons.empties", column=int(move.source))
    if not left_behind(table, move):
        return Message("reasons.refills")
    freed = _uncovered(table, move)
    use = next((later for later in line[1:] if move.source in later[1:]), None)
    if use and use.target == move.source:
        return Message("reasons.frees_to_take", card=freed, guest=use.card)
    if use and use.card == freed:
        if use.target[0] == "f":
            return Message("reasons.frees_to_go_up", card=freed)
        return Message("reasons.frees_to_move", card=freed, column=int(use.target))
    return Message("reasons.frees", card=freed)


def _merit_from_waste(table: Position, line: Sequence[Move]) -> Message:
    move, following = line[0], list(takewhile(lambda later: later.card, line[1:]))
    if any(later.source == "w" for later in following):
        return Message("reasons.uncovers_waste", card=table.waste[-2])
    if move.target[0] == "f":
        return Message("reasons.up_from_waste")
    if table.rules.is_open:
        return Message("reasons.out_of_waste")
    if not table.pile(move.target):
        return Message("reasons.starts_run")
    head, down = footing(table, move.target)
    if not down:
        return Message("reasons.covers_nothing")
    if not buries(table, move):
        return Message("reasons.run_can_move")
    if rank_of(head) >= 8 and down <= 3:
        return Message("reasons.covers_few", count=down)
    return Message("reasons.buries", count=down)


def _merit_of_fetching(table: Position, line: Sequence[Move]) -> Message:
    card, home, column = line[0]
    for later in line[1:]:
        if later.source == home and later.card[:1] == shifted(card[0], -1):
            return Message("reasons.to_fetch_more", card=later.card)
        if later.target == column:
            return Message("reasons.to_take", card=later.card)
        if later.target == home and later.source != column:
            return Message("reasons.to_make_room", card=later.card)
        if {home, column} & {later.source, later.target}:
            break
    if card[0] == "A" and not table.rules.wrap:
        return Message("reasons.empties_foundation")
    rank = shifted(card[0], -1)
    return Message("reasons.takes_black" if is_red(card) else "reasons.takes_red", rank=rank)
