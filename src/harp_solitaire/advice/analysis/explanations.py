"""Why a move was worse than the coach's line, in things that can be seen on the table.

The first sentence says what the move did, and gives the theme. The rest says what each line gets.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias

from ...engine import DRAW, REDEAL, IllegalMoveError, Move, Position
from ...engine.cards import Card, label
from ...engine.move_queries import buries, empties_a_column, footing, turns_a_card
from ...engine.position_queries import on_any_foundation, positions_along, unseen_showing
from ..hints.reasons import count

Theme: TypeAlias = Literal["pin", "uncover", "stock", "space", "foundation", "wait", "order"]

_MOST_NAMED = 3


class Why(NamedTuple):
    theme: Theme
    text: str


def explain(table: Position, worse: tuple[Move, ...], better: tuple[Move, ...]) -> Why:
    """`worse` is the move played, and then the coach's best after it."""
    played = worse[0]
    theme, harm = harm_of(table, played, better) or (None, "")
    balance = "" if theme else _balance(table, better, worse)
    if not theme:
        turns = turns_a_card(positions_along(table, better)[-2], better[-1])
        theme = "uncover" if turns else "order" if played.card else "stock"
        if better[0].card not in ("", played.card):
            harm = f"The better line starts with the {label(better[0].card)}."
    ours, theirs = outcome_of(table, better), outcome_of(table, worse)
    waits = not ours and _from_the_waste([played]) and not _from_the_waste(better)
    gains = [*_gains(table, better, worse), *filter(None, [ours])]
    if waits:
        gains.append(f"leaves the {label(played.card)} in the waste")
    sentences = [harm, f"The coach {listed(gains or [_draws(better)])}."]
    if waits and _comes_round(table):
        sentences.append("It comes round again in the next pass.")
    elif theirs and theirs != ours:
        lead = "Your move" if len(worse) == 1 and played.card else "After your move, its best line"
        sentences.append(f"{lead} {theirs}.")
    return Why(theme, " ".join(filter(None, [*sentences, balance])))


def harm_of(table: Position, played: Move, better: Sequence[Move]) -> Why | None:
    """What a move spoils, if that is plain to see."""
    harms = (harm(table, played, better) for harm in (_HARMS if played.card else [_missed_card]))
    return next(filter(None, harms), None)


def _balance(table: Position, better: Sequence[Move], worse: Sequence[Move]) -> str:
    """Where the move does no plain harm, the count that most favours the coach's line."""
    ours, theirs = (positions_along(table, line)[-1] for line in (better, worse))
    if ours.won:
        return ""
    counts = [
        (_pinned(ours), _pinned(theirs), -1, "face-down card", "pinned"),
        (ours.cards_home, theirs.cards_home, 1, "card", "on the foundations"),
        (_in_talon(ours), _in_talon(theirs), -1, "card", "in the stock and the waste"),
    ]
    one, other, sign, thing, where = max(counts, key=lambda c: c[2] * (c[0] - c[1]))
    if sign * (one - other) <= 0:
        return "No count of the cards favours it: the cost shows when both are played out."
    return f"Its own line ends with {count(one, thing)} {where}, and yours with {other}."


def _pinned(table: Position) -> int:
    """The face-down cards under runs that cannot move."""
    piles = zip(table.columns, table.face_down, strict=True)
    return sum(d for c, d in piles if len(c) > d + 1 and not table.rules.leads_run(c[d]))


def _in_talon(table: Position) -> int:
    return len(table.stock + table.waste)


def _missed_card(table: Position, _: Move, better: Sequence[Move]) -> Why | None:
    before_drawing = list(takewhile(lambda move: move.card, better))
    play = next((move for move in before_drawing if move.source == "w"), None)
    if not play:
        return None
    where = "up" if play.target[0] == "f" else f"to column {play.target}"
    first = before_drawing.index(play)
    when = f" after {count(first, 'other move')}" if first else ""
    if table.last_pass:
        then = "This is the last pass: it returns only if the cards on it are played."
    elif _comes_round(table):
        then = "It returns in the next pass, or when the cards on it are played."
    else:
        then = "The next pass may not turn it up."
    return Why("stock", f"You passed the {label(play.card)}, which can go {where}{when}. {then}")


def _comes_round(table: Position) -> bool:
    return not table.last_pass and table.rules.draw_in(table.pass_number + 1) == 1


def _takes_a_space(table: Position, played: Move, better: Sequence[Move]) -> Why | None:
    if not _fills_a_space(table, played) or not all(table.after(played).columns):
        return None
    steps = zip(positions_along(table, better), better, strict=False)
    other = next((move for before, move in steps if _fills_a_space(before, move)), None)
    if other and other.card == played.card:
        return None
    use = f"gives to the {label(other.card)}" if other else "keeps open"
    return Why("space", f"The {label(played.card)} takes the only space, which the coach {use}.")


def _fills_a_space(table: Position, move: Move) -> bool:
    return move.target.isdigit() and not table.pile(move.target)


def _pins(table: Position, played: Move, better: Sequence[Move]) -> Why | None:
    if not buries(table, played) or played in better:
        return None
    head, down = footing(table, played.target)
    card, hidden = label(played.card), count(down, "face-down card")
    run = len(table.after(played).pile(played.target)) - down
    if len(table.pile(played.target)) == down + 1:
        text = f"The {card} pins the {label(head)} over {hidden} in column {played.target}"
        return Why("pin", f"{text}: now the {card} has to find another place first.")
    text = f"The {card} makes a run of {run} over {hidden} in column {played.target}"
    return Why("pin", f"{text}, and it cannot move whole.")


def _blocks(table: Position, played: Move, better: Sequence[Move]) -> Why | None:
    """The first move of the coach's line that the played move stands in the way of."""
    card, source, target = played
    after = table.after(played)
    for move in better:
        if move.card == card:
            return None
        try:
            after = after.after(on_any_foundation(move))
        except IllegalMoveError:
            break
    else:
        return None
    host = table.pile(target)[-1:] if target.isdigit() else ()
    if host and move.target == target and host[0] in table.rules.builds_on(move.card):
        place = f"the place on the {label(host[0])} that the {label(move.card)} needs"
        return Why("wait", f"The {label(card)} takes {place}.")
    if host == (move.card,) and move.source == target:
        return Why("pin", f"The {label(card)} covers the {label(move.card)}, which has to move.")
    if move.target == source and card in table.rules.builds_on(move.card) and target[0] == "f":
        return Why("foundation", f"The {label(card)} goes up, but the {label(move.card)} needs it.")
    return None


def _takes_the_last_place(table: Position, played: Move, _: Sequence[Move]) -> Why | None:
    """Another card that covers face-down ones had the same place to go to, and now has none."""
    after = table.after(played)
    if not played.target.isdigit() or not table.pile(played.target) or unseen_showing(after):
        return None
    host = table.pile(played.target)[-1]
    for name, (column, down) in enumerate(zip(table.columns, table.face_down, strict=True), 1):
        for card in column[-1:] if down and str(name) != played.source else ():
            if host in table.rules.builds_on(card) and not _has_a_host(after, card):
                return Why(
                    "wait",
                    f"The {label(played.card)} takes the last column for the {label(card)}, "
                    f"which lies over {count(down, 'face-down card')} in column {name}.",
                )
    return None


def _has_a_host(table: Position, card: Card) -> bool:
    rules = table.rules
    return any(
        c[-1] in rules.builds_on(card) if c else rules.fills_space(card) for c in table.columns
    )


def _shifts_the_stock(table: Position, played: Move, better: Sequence[Move]) -> Why | None:
    shifts = not table.last_pass and table.rules.draw_in(table.pass_number + 1) > 1
    if played.source != "w" or not shifts or not table.stock or better[0].card:
        return None
    text = f"Taking the {label(played.card)} changes what the next pass turns up"
    missed = _turned_up(table) - _turned_up(table.after(played)) - {played.card}
    if card := next((card for card in _from_the_waste(better) if card in missed), None):
        return Why("stock", f"{text}: drawing no longer reaches the {label(card)}.")
    return Why("stock", f"{text}.")


def _turned_up(table: Position) -> set[Card]:
    """The cards that come to the top of the waste by drawing alone, until the next pass ends."""
    tops, last = set[Card](), table.pass_number + 1
    while table.stock or (table.waste and table.pass_number < last):
        table = table.after(DRAW if table.stock else REDEAL)
        tops.update(table.waste[-1:])
    return tops


def _leaves_the_columns(table: Position, played: Move, better: Sequence[Move]) -> Why | None:
    if played.target[0] != "f" or played.source[0] in "rw" or played.card[0] == table.base_rank:
        return None
    if any(move.card == played.card for move in better) or turns_a_card(table, played):
        return None
    return Why("foundation", f"The {label(played.card)} goes up, where nothing builds down on it.")


_HARMS: Sequence[Callable[[Position, Move, Sequence[Move]], Why | None]] = (
    _takes_a_space,
    _pins,
    _blocks,
    _takes_the_last_place,
    _shifts_the_stock,
    _leaves_the_columns,
)


def _gains(table: Position, line: Sequence[Move], other: Sequence[Move]) -> Iterator[str]:
    """What a line gets on its way. Of cards from the waste, it names those the other leaves."""
    tables = positions_along(table, line)
    if tables[-1].won:
        return
    played, shared = _from_the_waste(line), _from_the_waste(other)
    named = [f"the {label(card)}" for card in dict.fromkeys(played) if card not in shared]
    if 0 < len(named) <= _MOST_NAMED:
        yield f"plays {listed(named)} from the waste"
    elif len(played) > len(shared):
        yield f"plays {count(len(played), 'card')} from the waste"
    steps = zip(tables, line, strict=False)
    if emptied := next((move for before, move in steps if empties_a_column(before, move)), None):
        yield f"empties column {emptied.source}"


def outcome_of(table: Position, line: Sequence[Move]) -> str | None:
    """How a line ends, unless it is in the draw of a new card."""
    *_, before, end = positions_along(table, line)
    if end.won:
        return "wins"
    if not unseen_showing(end):
        return "comes to a stop"
    if not turns_a_card(before, line[-1]):
        return "turns a card of the reserve" if line[-1].card else None
    passes = before.pass_number - table.pass_number
    later = "" if not passes else " in the next pass" if passes == 1 else f", {passes} passes on"
    return f"turns a card in column {line[-1].source}{later}"


def _draws(line: Sequence[Move]) -> str:
    moved = sum(1 for move in line if move.card)
    return f"draws after {count(moved, 'move')}" if moved else "draws instead"


def _from_the_waste(line: Sequence[Move]) -> list[Card]:
    return [move.card for move in line if move.card and move.source == "w"]


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
