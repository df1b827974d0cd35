"""What a puzzle asks, its first piece of help, and why its line works."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine import Move, Position
from ...engine.cards import label
from ...engine.position_queries import positions_along, unseen_showing
from ..analysis.explanations import explain, harm_of, listed, outcome_of
from ..hints.reasons import count
from .puzzle import Puzzle


class Words(NamedTuple):
    task: str
    goal: str
    """The first help: what the line is for, but none of its moves."""
    pile: str
    """The pile that it is about."""
    why: str
    wrong: str = ""
    """Of the other move."""


class _Purpose(NamedTuple):
    serves: int
    """Which later move of the line this one makes possible."""
    text: str


def words_for(puzzle: Puzzle) -> Words:
    kinds = {"turn": _turn, "win": _win, "choice": _choice, "mistake": _mistake}
    return kinds[puzzle.kind](puzzle)


def _turn(puzzle: Puzzle) -> Words:
    line, last = puzzle.line, puzzle.line[-1]
    where = {"f": "go up"}.get(last.target, "take the space" if last.card[0] == "K" else "move")
    end = f"Then the {label(last.card)} can {where}, and a card turns."
    return Words(
        f"Turn a card in {count(len(line), 'move')}, no draws.",
        f"The card to turn is under the {label(last.card)}, in column {last.source}.",
        last.source,
        " ".join([*_preparations(puzzle.table, line), end]),
    )


def _win(puzzle: Puzzle) -> Words:
    table, line = puzzle.table, puzzle.line
    buried = next((card for card in table.waste[-2::-1] if table.homes_for(card)), None)
    goal = "Cards of the waste need places on the columns."
    if buried:
        goal = f"The {label(buried)} could go up, but lies buried in the waste."
    end = f"Once the {label(line[-1].card)} has moved, every card can go up in turn."
    return Words(
        "Win from here. This is the last pass.",
        goal,
        "w",
        " ".join([goal, *_preparations(table, line), end]),
    )


def _choice(puzzle: Puzzle) -> Words:
    table, better, worse = puzzle.table, puzzle.line, puzzle.other
    builds = bool(better[0].card)
    build = (better if builds else worse)[0]
    right, wrong = ("building", "waiting") if builds else ("waiting", "building")
    harm = harm_of(table, worse[0], better)
    reason = f"If you build, t{harm.text[1:]}" if harm else ""
    if builds:
        gone = "buried for good" if table.last_pass else "gone until the next pass"
        reason = next(_preparations(table, better[:1], better), "")
        reason = reason or f"Once passed, the {label(build.card)} may be {gone}."
    ahead, behind = puzzle.figures
    then = f"After {right}, the coach {_ending(table, better)}, and wins about {ahead}%."
    then += f" After {wrong}, it {_ending(table, worse)}, and wins about {behind}%."
    return Words(
        f"Build the {label(build.card)} {_place(table, build)}, or wait and draw?",
        f"Look ahead in the stock, and at what the {label(build.card)} would cover or hold.",
        build.target,
        f"{reason} {then}",
        f"After {wrong}, the coach wins about {behind}% of the time. It can do better.",
    )


def _ending(table: Position, line: Sequence[Move]) -> str:
    """As a review tells it, with the draws that it takes."""
    draws = sum(not move.card for move in line)
    end = positions_along(table, line)[-1]
    soon = unseen_showing(end) and end.pass_number == table.pass_number
    when = f" in {count(draws, 'draw')}" if draws else " with no draw"
    return f"{outcome_of(table, line)}{when if soon else ''}"


def _mistake(puzzle: Puzzle) -> Words:
    table, better, played = puzzle.table, puzzle.line, puzzle.other[0]
    outcome = outcome_of(table, better) or "goes on to draw a new card"
    return Words(
        f"In a game, {_naming(played)} cut the chance of a win by about "
        f"{count(puzzle.figures[0], 'point')}. Find something better.",
        f"The coach's line {outcome}.",
        better[-1].source if better[-1].source.isdigit() else "stock",
        f"The review said of the game's move: {explain(table, puzzle.other, better).text}",
        "That is the move from the game.",
    )


def _naming(move: Move) -> str:
    if not move.card:
        return "drawing here"
    where = "up" if move.target == "f" else f"to column {move.target}"
    return f"moving the {label(move.card)} {where}"


def _preparations(
    table: Position, moves: Sequence[Move], line: Sequence[Move] = ()
) -> Iterator[str]:
    """A sentence for each of a line's first moves that serves a later one. Like moves share one."""
    line = line or moves
    tables, together = positions_along(table, line), list[Move]()
    for at, move in enumerate(moves):
        if not (purpose := _purpose(tables, line, at)):
            together.clear()
            continue
        together.append(move)
        following = moves[at + 1] if purpose.serves == at + 1 < len(moves) else None
        alike = following and _alike([*together, following])
        if not (alike and _purpose(tables, line, at + 1)):
            yield f"{_action(together, tables[at])}, {purpose.text}."
            together.clear()


def _alike(moves: Sequence[Move]) -> bool:
    return all(move.target == "f" for move in moves) or len({move.source for move in moves}) == 1


def _action(moves: Sequence[Move], before: Position) -> str:
    """`before` is the table before the last of them."""
    last, many = moves[-1], len(moves) > 1
    cards = "The " + listed([label(move.card) for move in moves])
    if last.source == "f":
        return f"{cards} {'come' if many else 'comes'} back down"
    if all(move.target == "f" for move in moves):
        return f"{cards} {'go' if many else 'goes'} up"
    if many:
        return f"{cards} leave {'the waste' if last.source == 'w' else f'column {last.source}'}"
    return f"{cards} goes {_place(before, last)}"


def _place(table: Position, move: Move) -> str:
    host = table.pile(move.target)
    return f"on the {label(host[-1])}" if host else "in a space"


def _purpose(tables: Sequence[Position], line: Sequence[Move], at: int) -> _Purpose | None:
    if not line[at].card:
        return None
    card, source, target = tables[at].check(line[at])
    left, built = tables[at + 1].pile(source), tables[at + 1].pile(target)
    for later in range(at + 1, len(line)):
        if not line[later].card:
            continue
        table = tables[later]
        move = table.check(line[later])
        other = ("other " if move.card in built[-2:] else "") + label(move.card)
        if move.target == target and table.pile(target) == built:
            follows = f"so that the {other} can follow"
            return _Purpose(later, follows if target[0] == "f" else f"to hold the {other}")
        if source[0] != "f" and table.pile(source) == left:
            if move.source == source and left[-1:] == (move.card,):
                return _Purpose(later, f"to free the {other}")
            if move.target == source:
                place = f"open the {label(left[-1])}" if left else "make a space"
                return _Purpose(later, f"to {place} for the {other}")
        elif move.source == source and table.pile(source) == left:
            return _Purpose(later, f"to free the {other}")
        if move.card == card and move.source == target:
            return None
    return None
