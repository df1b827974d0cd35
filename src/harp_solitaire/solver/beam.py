"""Beam search: keep the most promising states after each move. It finds wins, but no proofs."""

import numpy as np

from ..kernel import layout as at
from ..kernel.compiling import ZERO, Words, entry
from ..kernel.intrinsics import pointer
from ..kernel.movegen import advance, list_moves
from ..kernel.packing import Array, Packed
from ..kernel.state import cards_to_free, copy_state, is_won
from .deadlock import SCRATCH_SIZE, is_deadlocked
from .evaluation import SCALE_SIZE, evaluate, prepare_scale, survey_talon
from .outcome import FAILED, SEARCHING, WON
from .pruning import needed_moves
from .transposition import INDEX_BITS, MOVE, PARENT_SHIFT, crowd_key, find, is_news, sift, take_best

# The words that carry a search from one slice to the next.
(
    _WIDTH,
    _NODES,
    _DEPTH,
    _PARENTS,  # How many states the current layer has.
    _EXPANDED,  # How many of those have had their moves weighed.
    _CHOICES,  # How many weighed moves wait to be chosen from.
    _SEEN,  # How many entries of the table are in use, at most.
    _FEWEST,  # The fewest cards to free in any state so far.
    _STALLED,  # Layers since `_FEWEST` last fell.
) = range(9)

_PATIENCE = 40  # Layers that free no card, after which the search gives up.
_CROWDS = 8  # States with the same cards left to free get one part in this many of a layer.
_CHOICES_PER_STATE = 32


class Beam:
    """One search of one width, run in slices."""

    def __init__(self, packed: Packed, weights: Array, width: int) -> None:
        self._packed = packed
        self._control = np.zeros(_STALLED + 1, np.int64)
        self._control[_WIDTH] = width
        self._scale = np.empty(SCALE_SIZE, np.int64)
        self._scale[: len(weights)] = weights
        layers, steps, choices, seen = self._sizes(packed, width)
        self._steps = np.empty(steps, np.int64)
        self._buffers = (
            np.empty(layers, np.int64),
            np.empty(choices, np.int64),
            np.empty(choices, np.int64),
            np.zeros(seen, np.int64),
            np.empty(2 << width.bit_length(), np.int64),
            np.empty(SCRATCH_SIZE, np.int64),
        )

    @staticmethod
    def _sizes(packed: Packed, width: int) -> tuple[int, int, int, int]:
        steps = width * 150 * int(packed.deal[at.DECKS])
        choices = width * _CHOICES_PER_STATE + packed.most_moves
        return (
            (2 * width + 1) * len(packed.state),
            steps,
            choices,
            1 << (3 * steps // 2).bit_length(),
        )

    @classmethod
    def memory(cls, packed: Packed, width: int) -> int:
        """The bytes that a beam of this width takes."""
        layers, steps, choices, seen = cls._sizes(packed, width)
        return 8 * (layers + steps + 2 * choices + seen + 4 * width)

    @property
    def nodes(self) -> int:
        return int(self._control[_NODES])

    @property
    def fewest_to_free(self) -> int:
        """How near it has come to a win: see `state.cards_to_free`."""
        return int(self._control[_FEWEST])

    def run(self, nodes: int) -> int:
        """Search up to so many more nodes. Gives SEARCHING, WON or FAILED."""
        return _run(*self._packed, self._control, self._scale, self._steps, *self._buffers, nodes)

    def line(self) -> list[int]:
        """The moves that won, without the safe ones between them."""
        width, place = self._control[_WIDTH], 0
        moves = []
        for depth in reversed(range(self._control[_DEPTH])):
            step = int(self._steps[depth * width + place])
            moves.append(step & MOVE)
            place = step >> PARENT_SHIFT
        return moves[::-1]


@entry
def _run(
    deal_array: Words,
    root: Words,
    control_array: Words,
    scale_array: Words,
    steps: Words,
    layers: Words,
    heap_array: Words,
    choices_array: Words,
    seen: Words,
    crowds: Words,
    scratch: Words,
    budget: int,
) -> int:
    deal, control = pointer(deal_array, 0), pointer(control_array, 0)
    scale = pointer(scale_array, 0)
    heap, choices = pointer(heap_array, 0), pointer(choices_array, 0)
    size, width = deal[at.SIZE], control[_WIDTH]
    trial = pointer(layers, 2 * width * size)
    stop = control[_NODES] + budget

    if not control[_PARENTS]:
        start = pointer(layers, 0)
        copy_state(deal, pointer(root, 0), start)
        prepare_scale(deal, start, scale)
        advance(deal, start, ZERO)
        if is_won(deal, start):
            return WON
        control[_PARENTS] = 1
        control[_FEWEST] = cards_to_free(deal, start)

    while True:
        depth = control[_DEPTH]
        parents = pointer(layers, (depth & 1) * width * size)
        children = pointer(layers, (~depth & 1) * width * size)

        # 1. Weigh every move from every state of the layer, best states first.
        while control[_EXPANDED] < control[_PARENTS]:
            count = control[_CHOICES]
            if count >= width * _CHOICES_PER_STATE:
                break
            parent = pointer(parents, control[_EXPANDED] * size)
            if deal[at.EAGER]:
                last = steps[(depth - 1) * width + control[_EXPANDED]] & MOVE if depth else 0
                end = count + needed_moves(deal, parent, last, pointer(choices, count), ZERO > 0)
            else:
                end = count + list_moves(deal, parent, pointer(choices, count))
            if control[_NODES] + end - count > stop:
                return SEARCHING
            control[_NODES] += end - count
            talon = survey_talon(deal, parent, scale)
            for index in range(count, end):
                move = choices[index]
                choices[index] |= control[_EXPANDED] << PARENT_SHIFT
                copy_state(deal, parent, trial)
                advance(deal, trial, move)
                if is_won(deal, trial):
                    steps[depth * width] = choices[index]
                    control[_DEPTH], control[_FEWEST] = depth + 1, 0
                    return WON
                heap[index] = (evaluate(deal, trial, scale, talon, move) << INDEX_BITS) + index
            control[_CHOICES] = end
            control[_EXPANDED] += 1

        # 2. Make the best of those moves, leaving out states that are known or lost.
        count = control[_CHOICES]
        for place in range(count // 2 - 1, -1, -1):
            sift(heap, count, place)
        for place in range(len(crowds)):
            crowds[place] = 0
        chosen = 0
        control[_STALLED] += 1
        while count and chosen < width:
            step = choices[take_best(heap, count)]
            count -= 1
            child = pointer(children, chosen * size)
            copy_state(deal, pointer(parents, (step >> PARENT_SHIFT) * size), child)
            advance(deal, child, step & MOVE)
            # Left alone, the many arrangements of one good state would push out all others.
            alike = crowd_key(deal, child)
            crowd = find(pointer(crowds, 0), len(crowds) - 1, alike)
            if crowd[0] & at.CLOCK > width // _CROWDS:
                continue
            if not is_news(deal, child, pointer(seen, 0), len(seen) - 1):
                continue
            control[_SEEN] += 1
            if 8 * control[_SEEN] > 7 * len(seen):
                return FAILED
            if is_deadlocked(deal, child, pointer(scratch, 0)):
                continue
            crowd[0] = (crowd[0] or alike & ~at.CLOCK) + 1
            steps[depth * width + chosen] = step
            chosen += 1
            left = cards_to_free(deal, child)
            if left < control[_FEWEST] or not left:
                control[_FEWEST], control[_STALLED] = left, 0

        if not chosen or control[_STALLED] > _PATIENCE or (depth + 2) * width > len(steps):
            return FAILED
        control[_DEPTH], control[_PARENTS] = depth + 1, chosen
        control[_EXPANDED] = control[_CHOICES] = 0
