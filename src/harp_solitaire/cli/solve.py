"""`harp solve`"""

from collections import Counter
from contextlib import closing
from functools import partial
from typing import Annotated, Any

import typer

from .. import solver
from ..engine import Game
from ..formats.records import moves_text
from ..solver import Solution
from ..solver.solution import DEFAULT_SECONDS, LEAST_MEMORY_MB
from .batch import in_order
from .exits import fail
from .options import (
    DealsArgument,
    FileOption,
    GameOption,
    JobsOption,
    JsonOption,
    RuleOption,
    chosen_games,
    chosen_jobs,
    name_of,
    start_json,
)
from .output import print_json, progress, show

SecondsOption = Annotated[
    float | None,
    typer.Option(
        "--seconds",
        metavar="S",
        help="Time for each deal, compiling aside.",
        show_default=f"{DEFAULT_SECONDS:g}, or no limit with --nodes",
    ),
]
NodesOption = Annotated[
    int | None,
    typer.Option(
        "--nodes", metavar="N", min=1, help="Moves to try for each deal. Repeats exactly."
    ),
]
MemoryOption = Annotated[
    int, typer.Option("--memory", metavar="MB", min=LEAST_MEMORY_MB, help="Memory for each search.")
]


def solve(
    deals: DealsArgument = None,
    file: FileOption = None,
    game: GameOption = None,
    rule: RuleOption = None,
    seconds: SecondsOption = None,
    nodes: NodesOption = None,
    memory: MemoryOption = 512,
    jobs: JobsOption = None,
    json: JsonOption = False,
) -> None:
    """Search for a win, with all cards known."""
    if seconds is not None and not seconds > 0:
        fail(f"--seconds takes a number above 0, not {seconds:g}.")
    games, total = chosen_games("solve", deals, file, game, rule)
    with progress("Getting the solver ready", None):
        solver.warm_up(in_child=True)

    search = partial(solver.solve, seconds=seconds, nodes=nodes, memory_mb=memory)
    verdicts: Counter[str] = Counter()
    results = in_order(games, search, min(chosen_jobs(jobs), total))
    with progress("Solving", total) as advance, closing(results):
        for place, (one, solution) in enumerate(results, 1):
            verdicts[solution.verdict] += 1
            if json:
                print_json(_as_json(one, solution))
            else:
                show(_outcome(name_of(one, place, total) or "The position", one, solution))
                if total == 1 and solution.moves:
                    show(moves_text(solution.moves))
            advance(1)
    if total > 1 and not json:
        counts = (f"{verdicts[name]:,} {name}" for name in ("winnable", "unwinnable", "unknown"))
        show(f"Of {total:,} deals: {', '.join(counts)}.")


def _as_json(game: Game, solution: Solution) -> dict[str, Any]:
    return start_json(game) | {
        "verdict": solution.verdict,
        "moves": [str(move) for move in (*game.moves, *solution.moves)],
        "seconds": round(solution.seconds, 5),
        "nodes": solution.nodes,
    }


def _outcome(start: str, game: Game, solution: Solution) -> str:
    if game.moves:
        start += f", after move {len(game.moves):,}"
    if game.won:
        return f"{start}: already won."
    verdict = {
        "winnable": f"winnable in {len(solution.moves):,} move{'s' * (len(solution.moves) > 1)}",
        "unwinnable": "unwinnable",
        "unknown": "unknown; a larger budget may decide it",
    }[solution.verdict]
    nodes = f"{solution.nodes:,} node{'s' * (solution.nodes != 1)}"
    return f"{start}: {verdict} ({solution.seconds:.3f} s, {nodes})."
