"""Tunes the evaluation: `python -m harp_solitaire.solver.tuning [NAME ...]` writes weights.json.

It is SPSA, simultaneous perturbation stochastic approximation. Each trial perturbs every weight up
or down at random, and searches one position with that perturbation and with its opposite. Each
round moves the weights along the normalised sum of those gradient estimates. The generator is
seeded and searches are not timed, so the same source gives the same weights.
"""

import json
import math
import random
import sys
from collections.abc import Iterator
from itertools import count, cycle, islice
from typing import NamedTuple

import numpy as np

from ..engine import Game, Position
from ..kernel import layout as at
from ..kernel.buffers import Array
from ..kernel.packing import Packed, pack
from .beam import Beam
from .outcome import WON
from .terms import TERMS
from .weights import PERTURBATIONS, TANGLED, WEIGHTS_FILE

FIRST_DEAL = 1_000_000
"""Far from the deals that figures are reported on."""


class Recipe(NamedTuple):
    width: int
    rounds: int
    trials: int = 100


RECIPES = {
    "harp": Recipe(width=6, rounds=100),
    TANGLED: Recipe(width=24, rounds=140),
    "harp-rush": Recipe(width=8, rounds=80),
    "steps": Recipe(width=6, rounds=80),
    "klondike-3": Recipe(width=4, rounds=80),
    "canfield": Recipe(width=4, rounds=80),
    "harp-strict": Recipe(width=6, rounds=60),
}


def tune(name: str, recipe: Recipe) -> Array:
    rng = random.Random(0)
    positions = cycle(islice(_tangles(), 1200)) if name == TANGLED else _deals(name)
    weights = np.array([term.initial for term in TERMS], float)
    informative: list[Packed] = []
    for done in range(recipe.rounds):
        batch = informative[: recipe.trials * 4 // 5]
        batch += islice(positions, recipe.trials - len(batch))
        informative, gradient, sum_of_squares = [], np.zeros(len(PERTURBATIONS), np.int64), 1
        for packed in batch:
            perturbation = PERTURBATIONS * np.array(
                [1 if rng.random() < 0.5 else -1 for _ in PERTURBATIONS], np.int64
            )
            centre = np.rint(weights).astype(np.int64)
            up, down = (
                _fitness(packed, centre + way * perturbation, recipe.width) for way in (1, -1)
            )
            gradient += (up - down) * perturbation
            sum_of_squares += (up - down) ** 2
            # A position that is won either way teaches nothing. Others may be used again.
            if min(up, down) <= 0 and rng.random() < (0.95 if max(up, down) > 0 else 0.5):
                informative.append(packed)
        learning_rate = 0.25 * min(1, 1.5 * (1 - done / recipe.rounds))
        weights += learning_rate * gradient / math.sqrt(sum_of_squares)
    return np.array(np.rint(weights), np.int64)


def _fitness(packed: Packed, weights: Array, width: int) -> int:
    """Above 0 for a win, and more if it has few redeals. Otherwise, how near it came."""
    beam = Beam(packed, weights, width)
    if beam.run(sys.maxsize // 2) != WON:
        return -beam.fewest_to_free
    endless = packed.deal[at.LAST_PASS] == at.NO_LIMIT
    redeals = sum(move >> at.REDEALS_SHIFT for move in beam.line()) if endless else 0
    return max(25 * int(packed.deal[at.DECKS]) - redeals, 1)


def _deals(game: str) -> Iterator[Packed]:
    return (pack(Game.deal(game, number).position) for number in count(FIRST_DEAL))


def _tangles() -> Iterator[Packed]:
    """Positions in the last pass of both Harps, after careless play."""
    for number in count(FIRST_DEAL):
        position = Game.deal(("harp", "harp-strict")[number % 2], number).position
        late = [position for position in play_carelessly(position) if position.last_pass]
        yield from (pack(position).eager() for position in late[:: len(late) // 3 + 1])


def play_carelessly(position: Position) -> Iterator[Position]:
    """Make the first move that frees a card or sends one home, and otherwise draw."""
    while True:
        yield position
        moves = position.legal_moves()
        heads = {
            str(number): column[down]
            for number, (column, down) in enumerate(
                zip(position.columns, position.face_down, strict=True), 1
            )
            if column and (down or column[0][0] != "K")
        }
        useful = [
            move
            for move in moves
            if move.card
            and (move.source == "w" or move.target[0] == "f" or heads.get(move.source) == move.card)
        ]
        choices = useful or [move for move in moves if not move.card]
        if not choices:
            return
        position = position.after(choices[0])


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in RECIPES]:
        raise SystemExit(f"There is no recipe for {unknown[0]}. Choose from {', '.join(RECIPES)}.")
    for name in names or RECIPES:
        weights = tune(name, RECIPES[name]).tolist()
        tuned = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
        tuned[name] = {term.name: weight for term, weight in zip(TERMS, weights, strict=True)}
        text = json.dumps(dict(sorted(tuned.items())), indent=1)
        WEIGHTS_FILE.write_text(text + "\n", encoding="utf-8", newline="\n")
        print(f"Tuned {name}.", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
