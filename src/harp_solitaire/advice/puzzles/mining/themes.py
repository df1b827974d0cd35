"""A puzzle's themes, which are those that an analysis gives to mistakes."""

from ....engine.move_queries import empties_a_column
from ....engine.position_queries import positions_along
from ...analysis.harms import Theme, harm_of
from ..puzzle import Puzzle


def themes_of(puzzle: Puzzle) -> tuple[Theme, ...]:
    table, line = puzzle.table, puzzle.line
    tables = positions_along(table, line)
    if puzzle.kind == "choice":
        harm = harm_of(table, puzzle.other[0], line)
        return (harm.theme,) if harm and harm.theme != "stock" else ("stock",)
    turns, obvious = puzzle.kind == "turn", puzzle.other[0] if puzzle.other else None
    needed = {move.target for move in line if move.target.isdigit()}
    dug = [move for move in line if move.source == line[-1].source]
    parks = turns and any(move.target == "f" for move in line[:-1])
    has: dict[Theme, bool] = {
        "stock": not turns,
        "space": any(map(empties_a_column, tables, line)) and any(m.card[:1] == "K" for m in line),
        "foundation": parks or any(move.source == "f" for move in line),
        "wait": obvious is not None and obvious.target in needed,
        "order": obvious is not None and any(move.card == obvious.card for move in line),
        "pin": turns and len(dug) > 1,
        "uncover": turns and len(dug) == 1,
    }
    return tuple(theme for theme in has if has[theme])
