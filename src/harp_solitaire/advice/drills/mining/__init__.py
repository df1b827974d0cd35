"""Finding drills in the first pass of a learner's games. Every machine finds the same ones."""

import zlib
from collections.abc import Iterator
from functools import reduce
from itertools import chain, count

from ....coach.planning.coaching import plan_under_way
from ....engine import DRAW, Game, Move, Position
from ....engine.move_queries import buries, turns_a_card
from ....engine.position import as_position
from ....engine.position_queries import on_any_foundation
from ....habits.lessons import GAMES_WITH_HABITS, Lessons
from ...analysis.moments import can_be_taken_back
from ..collection import DRILLED, IN_A_SET, Drill
from ..words import nearly_up

EACH = 80
"""For each habit, so many drills are answered by a move, and as many by a draw."""
_FIRST_DEAL = 700_001
_LEARNER = 2
"""The rung whose games they come from."""
_OBVIOUS = "A2"
"""Nobody hesitates over sending these up, or thinks of fetching them."""


def mine() -> list[Drill]:
    """A game gives at most one drill for each habit and answer."""
    found: dict[tuple[str, bool], list[Drill]] = {
        (h, m): [] for h in DRILLED for m in (True, False)
    }
    for deal in count(_FIRST_DEAL):
        wanted = {kind for kind, drills in found.items() if len(drills) < EACH}
        if not wanted:
            break
        for table in sorted(_first_pass(deal), key=_shuffled):
            for drill in _candidates(table) if wanted else ():
                kind = drill.habit, drill.answer[0] != DRAW
                if kind in wanted and is_agreed(drill):
                    found[kind].append(drill)
                    wanted.remove(kind)
                    break
    return [*chain(*(in_sets(found[habit, True], found[habit, False]) for habit in DRILLED))]


def in_sets(moves: list[Drill], draws: list[Drill]) -> Iterator[Drill]:
    """Each set has as many of one answer as of the other, in no order."""
    moves, draws = (
        sorted(kind, key=lambda drill: _shuffled(drill.table)) for kind in (moves, draws)
    )
    half = IN_A_SET // 2
    for first in range(0, EACH, half):
        chosen = moves[first : first + half] + draws[first : first + half]
        yield from sorted(chosen, key=lambda drill: zlib.crc32(str(drill).encode()))


def is_agreed(drill: Drill) -> bool:
    """Whether the lessons and the coach both give its answer, and no other, in both games."""
    for game in GAMES_WITH_HABITS:
        table, answer = drill.in_game(game).table, drill.answer
        ways = [way for way in Lessons(table.view).ways if way.gain >= 0]
        taught = {way.moves for way in ways} or {(DRAW,)}
        if taught != {answer}:
            return False
        line = plan_under_way(Game(table)).line
        if tuple(map(on_any_foundation, line[: len(answer)])) != answer:
            return False
    return True


def _shuffled(table: Position) -> int:
    return zlib.crc32(str(table).encode())


def _first_pass(deal: int) -> Iterator[Position]:
    game = Game.deal("harp", deal)
    while game.position.stock and (moves := plan_under_way(game, _LEARNER).moves):
        for move in moves:
            if game.position.stock and game.position.waste:
                yield as_position(game.view)
            game.play(move)


def _candidates(table: Position) -> Iterator[Drill]:
    ways = Lessons(table.view).ways
    legal = [on_any_foundation(move) for move in table.legal_moves() if move.card]
    # A harmless move would be neither right nor wrong.
    if any(m.source.isdigit() and m.target != "f" and can_be_taken_back(table, m) for m in legal):
        return
    if ways and ways[0].gain >= 0:
        if habit := _drilled_by(table, ways[0].moves):
            yield Drill(habit, table, ways[0].moves)
    elif not any(move.source == "f" for way in ways for move in way.moves):
        yield from _decoyed(table, legal)


def _drilled_by(table: Position, moves: tuple[Move, ...]) -> str | None:
    *first, (card, source, target) = moves
    if first:
        fetches = all(move.source == "f" for move in first) and source.isdigit()
        turns = fetches and turns_a_card(reduce(Position.after, first, table), moves[-1])
        return "fetch" if turns else None
    if target == "f":
        return "send-up" if card[0] not in _OBVIOUS else None
    if not table.pile(target) or table.pile(target)[0][0] != "K":
        return None
    return "wait" if source == "w" else "kings"


def _decoyed(table: Position, legal: list[Move]) -> Iterator[Drill]:
    """The lessons say to draw, and every move that a column's or the waste's card has is a pin."""
    builds = [move for move in legal if move.source != "f"]
    if not all(buries(table, move) for move in builds):
        return
    has_a_king = any(column[0][0] == "K" for column in table.columns if column)
    for move in builds if has_a_king else ():  # Otherwise the answer shows without a look.
        yield Drill("wait" if move.source == "w" else "kings", table, (DRAW,), move)
    for move in legal:
        if move.source == "f" and move.card[0] not in _OBVIOUS and not _is_followed(table, move):
            yield Drill("fetch", table, (DRAW,), move)
    if nearly_up(table):
        yield Drill("send-up", table, (DRAW,))


def _is_followed(table: Position, fetch: Move) -> bool:
    return any(move.target == fetch.target for move in table.after(fetch).legal_moves())
