"""Train networks from nothing, and write them where the coach reads them."""

import argparse
import pickle
import zlib
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from ..checkpoints import DISTILLED, FOLDER, PARENTS
from .curriculum import CURRICULA
from .distillation import distilled
from .learner import Learner, Rows, unquantised
from .saving import save
from .trainer import Trainer

_ROUNDS_PER_CHECKPOINT = 50
_STEP, _STEP_FROM_A_PARENT = 2, 8


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the coach's networks.")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to write them to")
    parser.add_argument(
        "--checkpoints",
        type=Path,
        default=Path("build/training"),
        help="the folder to keep checkpoints in, and to resume from (default: %(default)s)",
    )
    parser.add_argument("--threads", type=int, default=2, help="how many games to play at once")
    parser.add_argument(
        "--only", choices=PARENTS, help="train just this one, from its parent in the --out folder"
    )
    options = parser.parse_args()
    for folder in (options.out, options.checkpoints):
        folder.mkdir(parents=True, exist_ok=True)
    base: Learner | None = None
    with ThreadPoolExecutor(options.threads) as pool:
        for name in [options.only] if options.only else [*CURRICULA, DISTILLED]:
            if name == DISTILLED:
                parent = _parent_of(name, options.out)
                # Its changes are smaller than a step, so they are not rounded.
                weights = distilled(parent, options.checkpoints, options.threads)
            elif name in PARENTS:
                parent = _parent_of(name, options.out)
                learner = _train(name, unquantised(parent), options.checkpoints, pool).learner
                weights = _in_steps(learner.network, parent, _STEP_FROM_A_PARENT)
            elif base:
                learner = _train(name, base.average, options.checkpoints, pool).learner
                weights = _in_steps(learner.network, base.network, _STEP)
            else:
                base = _train(name, None, options.checkpoints, pool).learner
                weights = base.network
            np.savez_compressed(options.out / f"{name}.npz", weights=weights.astype("<i2"))


def _parent_of(name: str, folder: Path) -> NDArray[np.int16]:
    with np.load(folder / f"{PARENTS[name]}.npz") as stored:
        return np.array(stored["weights"], np.int16)


def _in_steps(tuned: NDArray[np.int16], start: NDArray[np.int16], step: int) -> NDArray[np.int16]:
    """The site stores how a network differs from its start. Coarser steps make that smaller."""
    return start + step * np.rint((tuned - start) / step).astype(np.int16)


def _train(name: str, start: Rows | None, folder: Path, pool: Executor) -> Trainer:
    # A checkpoint is named for its start, so that a longer base curriculum is fine-tuned anew.
    mark = "" if start is None else f"-{zlib.crc32(start.tobytes()):08x}"
    trainer, checkpoint = Trainer(start), folder / f"{name}{mark}.pickle"
    if checkpoint.exists():
        with checkpoint.open("rb") as file:
            trainer = pickle.load(file)
    stages, rounds = CURRICULA[name], range(_ROUNDS_PER_CHECKPOINT)
    while results := [result for _ in rounds for result in trainer.next_round(stages, pool)]:
        save(checkpoint, trainer)
        total = sum(stage.rounds for stage in stages)
        print(f"{name}: round {trainer.rounds} of {total}, score {fmean(results):.3f}", flush=True)
    return trainer


if __name__ == "__main__":
    main()
