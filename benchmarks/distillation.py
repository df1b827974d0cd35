"""Whether the network gains by learning from the strong level. README.md quotes what this prints.

python benchmarks/distillation.py DIR [--games 6000] [--raced 360] [--first 600001] [--deals 5000]

It keeps each step's results in DIR, and resumes from there. It writes both new networks there too.
"""

import argparse
import pickle
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np

from harp_solitaire import DRAW, Game, Move, Position, advice, rules_for
from harp_solitaire.coach.checkpoints import FOLDER, network_for
from harp_solitaire.coach.driver import MAX_PLANS
from harp_solitaire.coach.episode import run_episode
from harp_solitaire.coach.features import extract_features
from harp_solitaire.coach.levels import LEVELS, Limits
from harp_solitaire.coach.network import HIDDEN_UNITS, LOGIT
from harp_solitaire.coach.planning import first_pass, known_stock, racing
from harp_solitaire.coach.scratch import FEATURES, STOCK_UNSEEN
from harp_solitaire.coach.search import LEAF, LOOKS_FIRST, STUCK, VALUE, WON, workspace
from harp_solitaire.coach.training.curriculum import Stage
from harp_solitaire.coach.training.gradients import SPARE_ROWS, add_gradient
from harp_solitaire.coach.training.learner import Learner, unquantised
from harp_solitaire.coach.training.self_play import Record, play
from harp_solitaire.kernel.buffers import weights_in_words, words
from harp_solitaire.kernel.compiling import entry
from harp_solitaire.kernel.intrinsics import pointer
from harp_solitaire.kernel.packing import pack

HARPS = rules_for("harp"), rules_for("harp-strict")
FIRST_RACED, FIRST_GAME = 2_000_001, 3_000_000
TO_THE_LEAF = Limits(width=8, leaders=4, window=4, margin=45, retry_width=8)
STEPS, LEARNING_RATE, RACES_IN_A_RECORD = 1000, 1e-4, 10


class Leaf(NamedTuple):
    """Where a search from a candidate's table ends."""

    features: np.ndarray
    value: float
    scores: np.ndarray
    """Those of the candidate's rollouts: logits while the stock is unseen, and then chances."""


class Race(NamedTuple):
    stock_unseen: bool
    leaves: list[Leaf]

    @property
    def leads(self) -> np.ndarray:
        """Each candidate's mean score, against the others' on the same samples."""
        longest = max((leaf.scores for leaf in self.leaves), key=len)
        leads = [np.mean(leaf.scores - longest[: len(leaf.scores)]) for leaf in self.leaves]
        return np.array(leads) - np.mean(leads)

    @property
    def targets(self) -> np.ndarray:
        """The network's own chances, set as far apart as the rollouts found them."""
        values = np.array([leaf.value for leaf in self.leaves])
        if self.stock_unseen:
            return 1 / (1 + np.exp(-values.mean() - self.leads))
        return np.mean(1 / (1 + np.exp(-values))) + self.leads


@entry
def leaf_features(view: Any, work: Any) -> int:
    return extract_features(pointer(view, 0), pointer(work, LEAF), pointer(work, 0))


def leaf_of(before: Position, last: Move, scores: Sequence[float]) -> Leaf | None:
    """A plan that draws an unseen card is valued before the draw, as the search values it."""
    draws = last == DRAW and before.hides_stock
    view = (before if draws else before.after(last)).view
    packed = pack(view)
    work = workspace(packed, TO_THE_LEAF.without_talon() if draws else TO_THE_LEAF)
    work[STOCK_UNSEEN], work[LOOKS_FIRST], known = view.hides_stock, False, words(packed.deal)
    run_episode(*packed, known, network_for(view.rules), work, 1)
    if work[STUCK] or work[VALUE] == WON:
        return None
    features = work[FEATURES : FEATURES + leaf_features(known, work)].astype(np.int16)
    return Leaf(features, int(work[VALUE]) / LOGIT, np.array(scores))


def races_in(number: int) -> list[Race]:
    """Those that the strong level runs in one game."""
    races = []

    def winner(stock_unseen: bool, race: Any, field: Any, samples: Any, score: Any) -> Any:
        scores = {each.end: [] for each in field}

        def noted(end: Position, sample: Position) -> float:
            scores[end].append(score(end, sample))
            return scores[end][-1]

        chosen = racing.winner(race, field, samples, noted)
        raced = [(plan, scores[end]) for plan, end, _ in field if plan.moves and scores[end]]
        leaves = [leaf_of(plan.tables[-1], plan.moves[-1], found) for plan, found in raced]
        races.append(Race(stock_unseen, [leaf for leaf in leaves if leaf]))
        return chosen

    with (
        patch.object(first_pass, "winner", partial(winner, True)),
        patch.object(known_stock, "winner", partial(winner, False)),
    ):
        advice.play_out(Game.deal("harp", number), "strong")
    return [race for race in races if len(race.leaves) > 1]


def as_record(races: Sequence[Race]) -> Record:
    """At a λ of 1, each leaf's target is the next one's, less its luck."""
    trail, before = [], np.zeros(0, np.int16)
    for leaf in (leaf for race in races for leaf in race.leaves):
        count = len(before) + len(leaf.features) - 1
        trail += [count, *~before, *leaf.features[1:], leaf.features[0], count]
        before = leaf.features[1:]
    targets = np.concatenate([race.targets for race in races])
    luck = np.diff(targets, append=targets[-1]).astype(np.float32)
    return Record(np.array(trail, np.int16), np.zeros(0, np.int16), targets[-1], luck)


def fine_tuned(stored: np.ndarray, games: list[Record], races: Sequence[Race]) -> np.ndarray:
    learner, starts = Learner(unquantised(stored)), range(0, len(races), RACES_IN_A_RECORD)
    records = [as_record(races[at : at + RACES_IN_A_RECORD]) for at in starts]
    for step in range(STEPS):
        for replay, td_lambda in [(games, 0.75), (records, 1.0)][: 1 + bool(races)]:
            learner.remember(replay, len(replay))
            learner.step(LEARNING_RATE * (1 - 0.9 * step / STEPS), td_lambda)
    return learner.network


def leads_of_its_choices(network: np.ndarray, races: Sequence[Race]) -> np.ndarray:
    weights, values = unquantised(network), np.empty(1 + MAX_PLANS)
    scratch = np.empty((SPARE_ROWS + MAX_PLANS, HIDDEN_UNITS), np.float32)
    unused, leads = np.zeros_like(weights), []
    for race in races:
        trail, _, result, luck = as_record([race])
        add_gradient(unused, weights, scratch, values, trail, luck, 0, result, 1.0)
        leads.append(race.leads[np.argmax(values[1 : 1 + len(luck)])])
    return np.array(leads)


def results_less_luck(network: np.ndarray, deals: range) -> np.ndarray:
    """Those of the usual search alone, without the solver."""
    stage, weights = Stage((), 0, LEVELS["quick"], (0, 0), learners=0), weights_in_words(network)

    def result(number: int) -> float:
        game = play(HARPS[0], number, weights, stage)
        return game.result - game.luck.sum()

    with ThreadPoolExecutor(2) as pool:
        return np.array([*pool.map(result, deals)])


def strong_games(count: int) -> list[Record]:
    stage = Stage((), 0, LEVELS["strong"]._replace(adjudicate=350), (0, 0))
    numbers = range(FIRST_GAME, FIRST_GAME + count)
    return [play(HARPS[n % 2], n, network_for(HARPS[0]), stage) for n in numbers]


def kept(file: Path, make: Callable[[], Any]) -> Any:
    if not file.exists():
        file.write_bytes(pickle.dumps(make()))
    return pickle.loads(file.read_bytes())


def mean_of(figures: np.ndarray) -> str:
    return f"{100 * figures.mean():+.2f} ± {196 * figures.std() / len(figures) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    for name, default in {"games": 6000, "raced": 360, "first": 600_001, "deals": 5000}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    folder, numbers = options.folder, range(FIRST_RACED, FIRST_RACED + options.raced)
    folder.mkdir(parents=True, exist_ok=True)
    games = kept(folder / f"games-{options.games}", partial(strong_games, options.games))
    raced = {n: kept(folder / f"races-{n}", partial(races_in, n)) for n in numbers}
    taught = [race for n in numbers if n % 5 for race in raced[n]]
    held_out = [race for n in numbers if not n % 5 for race in raced[n]]
    print(f"{len(taught)} races to learn from, and {len(held_out)} held out")

    def results(name: str, network: np.ndarray) -> np.ndarray:
        file = folder / f"{name}-{options.games}-{options.raced}-{options.first}-{options.deals}"
        deals = range(options.first, options.first + options.deals)
        return kept(file, partial(results_less_luck, network, deals))

    stored = np.load(FOLDER / "harp.npz")["weights"]
    before = results("stored", stored)
    print(f"the stored network wins {mean_of(before)}", flush=True)
    for name, races in (("search", []), ("search and races", taught)):
        network = fine_tuned(stored, games, races)
        np.savez_compressed(folder / f"{name}.npz", weights=network)
        print(f"taught by the {name}: {mean_of(results(name, network) - before)} points of wins")
        for unseen, unit in ((True, "hundredths of a logit"), (False, "points")):
            some = [race for race in held_out if race.stock_unseen == unseen]
            gain = leads_of_its_choices(network, some) - leads_of_its_choices(stored, some)
            print(f"  in {len(some)} held-out races, {mean_of(gain)} {unit}", flush=True)


if __name__ == "__main__":
    main()
