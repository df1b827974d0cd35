"""Count what the coach does that plain players do not. README.md quotes what this prints.

python benchmarks/habits.py [--deals N]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from harp_solitaire import Game, Move, Position, advice
from harp_solitaire.engine.game import positions_of
from harp_solitaire.engine.move_queries import buries, turns_a_card

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.players import played_by

KINDS = (
    "waste cards built over face-down ones",
    "cards moved off a run that pins face-down ones",
    "cards fetched from a foundation",
    "cards sent up",
    "cards turned",
)


def kinds_of(table: Position, move: Move) -> Iterator[str]:
    move = table.check(move)
    source = table.pile(move.source)
    down = table.face_down[int(move.source) - 1] if move.source.isdigit() else 0
    pinned = down and len(source) > down + 1 and not table.rules.leads_run(source[down])
    holds = (
        move.source == "w" and buries(table, move),
        pinned,
        move.source[0] == "f",
        move.target[0] == "f",
        turns_a_card(table, move),
    )
    return (kind for kind, true in zip(KINDS, holds, strict=True) if true)


def counted(game: Game) -> Counter[str]:
    """Only the first pass counts: later, the counts mostly show who is winning."""
    steps = zip(positions_of(game), game.moves, strict=False)
    early = ((table, move) for table, move in steps if move.card and table.pass_number == 1)
    return Counter(kind for step in early for kind in kinds_of(*step))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=100)
    numbers = range(1, parser.parse_args().deals + 1)
    for player in ("strategies", "six habits", "coach"):
        games = (
            advice.play_out(Game.deal("harp", n))
            if player == "coach"
            else played_by(player, "harp", n)
            for n in numbers
        )
        total = sum(map(counted, games), Counter[str]())
        print(player, *(f"  {kind}: {total[kind] / len(numbers):.1f}" for kind in KINDS), sep="\n")


if __name__ == "__main__":
    main()
