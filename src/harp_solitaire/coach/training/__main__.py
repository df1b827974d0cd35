"""Train networks from nothing, and write them where the coach reads them."""

import argparse
from pathlib import Path

import numpy as np

from ..checkpoints import FOLDER
from .curriculum import COURSES, FIRST, Pupil


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the coach's networks by self-play.")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to write them to")
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    teacher = None
    for name, lessons in COURSES.items():
        pupil = Pupil(teacher)
        for lesson in lessons:
            wins = [won for results in pupil.take(lesson) for won in results]
            print(f"{name}: won {sum(wins)} of {len(wins)} practice games", flush=True)
        np.savez_compressed(out / f"{name}.npz", weights=pupil.learner.network.astype("<i2"))
        teacher = pupil if name == FIRST else teacher


if __name__ == "__main__":
    main()
