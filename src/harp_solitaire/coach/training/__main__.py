"""Train networks from nothing, and write them where the coach reads them."""

import argparse
from pathlib import Path

import numpy as np

from ..checkpoints import FOLDER
from .curriculum import BASE, CURRICULA, Trainer


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the coach's networks by self-play.")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to write them to")
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    pretrained = None
    for name, stages in CURRICULA.items():
        trainer = Trainer(pretrained)
        for stage in stages:
            wins = [won for results in trainer.train(stage) for won in results]
            print(f"{name}: won {sum(wins)} of {len(wins)} self-play games", flush=True)
        np.savez_compressed(out / f"{name}.npz", weights=trainer.learner.network.astype("<i2"))
        pretrained = trainer if name == BASE else pretrained


if __name__ == "__main__":
    main()
