"""Check and count the shipped puzzles. README.md quotes what this prints.

python benchmarks/puzzles.py counts
python benchmarks/puzzles.py turns
python benchmarks/puzzles.py choices [--samples N]
"""

import argparse
import sys
from pathlib import Path

import numpy as np
from analysis import lead

from harp_solitaire import advice
from harp_solitaire.advice.puzzles.collection import entries, find

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.puzzles import of_kind, turns_within


def counts(_: argparse.Namespace) -> None:
    """Moves and ratings are the least, the median and the most."""
    for kind in ("turn", "win", "choice"):
        puzzles = [*map(find, of_kind(kind))]
        harps = sum(puzzle.position.rules.game == "harp" for puzzle in puzzles)
        # In a choice the obvious move is the build.
        fails = sum(bool(p.other and (kind != "choice" or p.other[0].card)) for p in puzzles)
        moves = np.percentile([len(puzzle.line) for puzzle in puzzles], [0, 50, 100])
        ratings = np.percentile([entries()[n].rating for n in of_kind(kind)], [0, 50, 100])
        print(f"{kind}: {harps} Harp, {len(puzzles) - harps} Strict; ", end="")
        print(f"the obvious move fails in {fails}; moves {moves}; ratings {ratings}")


def turns(_: argparse.Namespace) -> None:
    """Each number of moves, and each obvious move that is said to fail, by a search of its own."""
    faults = []
    for number in of_kind("turn"):
        puzzle = find(number)
        starts = [puzzle.position, *map(puzzle.position.after, puzzle.other)]
        if any(turns_within(start, len(puzzle.line) - 1) for start in starts):
            faults.append(number)
    print(f"{len(faults)} of {len(of_kind('turn'))} can be done sooner than is said", *faults)


def choices(options: argparse.Namespace) -> None:
    """The better choice's lead, on samples that the miner never saw."""
    advice.warm_up()
    stated, found = [], []
    for puzzle in map(find, of_kind("choice")):
        stated.append(puzzle.figures[0] - puzzle.figures[1])
        view = puzzle.position.view
        found.append(100 * lead(view, puzzle.line[:1], puzzle.other[:1], options.samples))
    print(f"{len(found)} choices: ahead in {sum(each > 0 for each in found)}, ", end="")
    print(f"by 15 points in {sum(each >= 15 for each in found)}, least {min(found):.0f}; ", end="")
    print(f"by {np.mean(found):.0f} on average, against {np.mean(stated):.0f} stated")


def main() -> None:
    trials = {trial.__name__: trial for trial in (counts, turns, choices)}
    parser = argparse.ArgumentParser(description="Check and count the shipped puzzles.")
    parser.add_argument("trial", choices=trials)
    parser.add_argument("--samples", type=int, default=48)
    options = parser.parse_args()
    trials[options.trial](options)


if __name__ == "__main__":
    main()
