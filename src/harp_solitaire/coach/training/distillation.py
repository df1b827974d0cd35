"""Fine-tuning on what the strong level chooses, as in expert iteration.

The network learns in turn from games that the strong level's search plays alone, and from the
races in the strong level's own games.
"""

import multiprocessing
import pickle
import zlib
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ...engine import DRAW, Game, rules_for
from ...kernel.buffers import weights_in_words
from ...kernel.compiling import Words, entry
from ...kernel.intrinsics import pointer
from .. import calibration, driver
from ..checkpoints import DISTILLED, network_for, replace_network
from ..features import extract_features
from ..levels import LEVELS, WIDELY_SEARCHED, Limits
from ..network import LOGIT
from ..planning import racing
from ..planning.coaching import play_out
from ..planning.plans import Plan
from ..scratch import FEATURES
from ..search import LEAF, STUCK, VALUE, WON
from .curriculum import HARPS, Stage
from .learner import Learner, unquantised
from .saving import save
from .self_play import Record, play

T = TypeVar("T")
Network = NDArray[np.int16]

SEARCHED = range(3_000_000, 3_006_000)
"""The deals of the games that the search plays alone."""
HELD_OUT = range(2_000_005, 2_000_361, 5)
"""`benchmarks/distillation.py` tests on these."""
RACED = [number for number in range(2_000_001, 2_000_361) if number not in HELD_OUT]
"""The deals of the strong level's games."""
STEPS = 1000

_STAGE = Stage(HARPS, 0, LEVELS["strong"]._replace(adjudicate=350), (1e-4, 1e-5))
_TO_THE_LEAF = Limits(width=8, leaders=4, window=4, margin=45, retry_width=8)
_RACES_IN_A_RECORD = 10
_TEACHERS_SCALING = {
    calibration.STOCK_UNSEEN: [1.165, 0.916],
    calibration.STOCK_SEEN: [1.134, 0.739],
}
"""The base network's Platt scaling. If the teacher read it from `calibration.json`, calibrating the
new network would change the teacher's choices, and training again would give other weights."""
_REPORT_EVERY = 100


class Leaf(NamedTuple):
    """Where a search ends, from the table that a candidate leaves."""

    features: NDArray[np.int16]
    value: float
    scores: list[float]
    """Those of the candidate's rollouts: logits while the stock is unseen, and then chances."""


class Comparison(NamedTuple):
    """The candidates of one race."""

    stock_unseen: bool
    leaves: list[Leaf]

    @property
    def leads(self) -> NDArray[np.float64]:
        """Each candidate's mean score, against the others' on the same samples."""
        longest = np.array(max((leaf.scores for leaf in self.leaves), key=len))
        leads = [np.mean(leaf.scores - longest[: len(leaf.scores)]) for leaf in self.leaves]
        return np.asarray(np.array(leads) - np.mean(leads))

    @property
    def targets(self) -> NDArray[np.float64]:
        """The network's own chances, set as far apart as the rollouts found them.

        A record rounds them to float32, which hides the last digit on which machines may differ.
        """
        values = np.array([leaf.value for leaf in self.leaves])
        if self.stock_unseen:
            return np.asarray(1 / (1 + np.exp(-values.mean() - self.leads)))
        return np.asarray(np.mean(1 / (1 + np.exp(-values))) + self.leads)


def distilled(teacher: Network, checkpoints: Path, processes: int) -> Network:
    games = played(searched_game, SEARCHED, teacher, checkpoints, processes)
    raced = played(comparisons_in, RACED, teacher, checkpoints, processes)
    return fine_tuned(teacher, games, [each for game in raced for each in game])


def played(
    job: Callable[[int], T], deals: Iterable[int], teacher: Network, folder: Path, processes: int
) -> list[T]:
    """The result of `job` on each deal, by a coach that has the `teacher` for its network.

    Each is kept in `folder`, and is not played again.
    """
    folder /= f"{job.__name__}-{zlib.crc32(teacher.tobytes()):08x}"
    folder.mkdir(parents=True, exist_ok=True)
    files = {number: folder / f"{number}.pickle" for number in deals}
    missing = [number for number, file in files.items() if not file.exists()]
    # New processes, since the coach remembers the plans that it made with another network.
    fresh = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(processes, fresh, _teach_with, (teacher,)) as pool:
        results = zip(missing, pool.map(job, missing), strict=True)
        for done, (number, result) in enumerate(results, 1):
            save(files[number], result)
            if not done % _REPORT_EVERY:
                print(f"{DISTILLED}: game {done} of {len(missing)}", flush=True)
    return [pickle.loads(file.read_bytes()) for file in files.values()]


def _teach_with(teacher: Network) -> None:
    replace_network(DISTILLED, weights_in_words(teacher))
    calibration.table()["harp"]["network"] = _TEACHERS_SCALING
    WIDELY_SEARCHED.clear()  # The shipped network's teacher has no wide search.


def searched_game(number: int) -> Record:
    rules = rules_for(HARPS[number % len(HARPS)])
    return play(rules, number, network_for(rules), _STAGE)


def comparisons_in(number: int) -> list[Comparison]:
    """One for each race that the strong level runs in a game of Harp."""
    with racing.recorded() as races:
        play_out(Game.deal("harp", number), "strong")
    comparisons = []
    for race in races:
        found = (_leaf(plan, scores) for plan, scores in race if plan.moves and scores)
        if len(leaves := [leaf for leaf in found if leaf]) > 1:
            start = next(plan.tables[0] for plan, _ in race if plan.moves)
            comparisons.append(Comparison(start.hides_stock and bool(start.stock), leaves))
    return comparisons


def _leaf(plan: Plan, scores: list[float]) -> Leaf | None:
    """A plan that draws an unseen card is valued before the draw, as the search values it."""
    draws = plan.moves[-1] == DRAW and plan.tables[-1].hides_stock
    view = (plan.tables[-1] if draws else plan.end).view
    limits = _TO_THE_LEAF.without_talon() if draws else _TO_THE_LEAF
    episode = driver.play(view, network_for(view.rules), limits, plans=1)
    work = episode.work
    if work[STUCK] or work[VALUE] == WON:
        return None
    features = np.array(work[FEATURES : FEATURES + _leaf_features(episode.known, work)], np.int16)
    return Leaf(features, int(work[VALUE]) / LOGIT, scores)


@entry
def _leaf_features(view: Words, work: Words) -> int:
    return extract_features(pointer(view, 0), pointer(work, LEAF), pointer(work, 0))


def fine_tuned(start: Network, games: list[Record], comparisons: Sequence[Comparison]) -> Network:
    firsts = range(0, len(comparisons), _RACES_IN_A_RECORD)
    races = [as_record(comparisons[first : first + _RACES_IN_A_RECORD]) for first in firsts]
    learner, (high, low) = Learner(unquantised(start)), _STAGE.learning_rates
    for step in range(STEPS):
        for replay, td_lambda in (games, _STAGE.td_lambda), (races, 1.0):
            if replay:
                learner.remember(replay, len(replay))
                learner.step(high + (low - high) * step / STEPS, td_lambda)
    return learner.network


def as_record(comparisons: Sequence[Comparison]) -> Record:
    """The leaves as one trail. At a λ of 1, a leaf's target is the next one's, less its luck."""
    trail, before = [], np.zeros(0, np.int16)
    for leaf in (leaf for each in comparisons for leaf in each.leaves):
        count = len(before) + len(leaf.features) - 1
        trail += [count, *~before, *leaf.features[1:], leaf.features[0], count]
        before = leaf.features[1:]
    targets = np.concatenate([each.targets for each in comparisons])
    luck = np.diff(targets, append=targets[-1]).astype(np.float32)
    return Record(np.array(trail, np.int16), np.zeros(0, np.int16), targets[-1], luck)
