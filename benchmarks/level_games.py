"""The games behind `level.py`. They take long to play, so they are kept in a file."""

import json
import random
import sys
from pathlib import Path

from harp_solitaire.advice.teaching.regret import Stretch, stretches

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.learners import played_as

_PLAIN = ["greedy", "strategies", "habits", "habits,order,look-ahead", "habits,count,dig"]
_PLAIN += [f"habits,{habit}" for habit in ("wait", "send-up", "kings", "fetch")]
_RUNGS = ["1", "2", "3", "4", "6", "10", "16"]


def training_player(number: int) -> str:
    """A made-up player: a plain one, a rung, one who slips, a mixture, or one for each pass."""
    rng = random.Random(number)
    plain, rung, strong = rng.choice(_PLAIN), rng.choice(_RUNGS), rng.choice(_RUNGS[3:])
    slip = rng.choice(["greedy", "draw", "habits,wait"])
    return [
        _PLAIN[number // 6 % len(_PLAIN)],
        [*_RUNGS, "coach"][number // 6 % 8],
        f"{rng.choice([rung, strong, 'habits'])}+{slip}@{rng.choice([0.02, 0.05, 0.1, 0.2])}",
        f"{strong}+{plain}@{rng.choice([0.2, 0.5, 0.8])}",
        "/".join(rng.sample([plain, rung, strong, "habits"], 3)),
        f"{rng.choice(['10', '16'])}+habits@{rng.choice([0.05, 0.1, 0.3])}",
    ][number % 6]


class Games:
    def __init__(self, file: Path) -> None:
        self._file = file
        lines = file.read_text().splitlines() if file.exists() else []
        self._kept = {tuple(row[:3]): row[3:] for row in map(json.loads, lines)}

    def of(self, player: str, name: str, deal: int, judged: bool = True):
        """Whether the game was won, and its stretches if it is `judged`."""
        key = player, name, deal
        if key not in self._kept or (judged and not self._kept[key][1]):
            game = played_as(*key)
            found = [[round(x, 3) for x in each] for each in stretches(game)] if judged else []
            self._kept[key] = game.won, found
            with self._file.open("a") as file:
                print(json.dumps([*key, game.won, found]), file=file)
        won, found = self._kept[key]
        return won, [Stretch(*each) for each in found]
