"""Beam search: keep the most promising states after each move. It finds wins, but no proofs."""

from ..kernel import layout as at
from ..kernel.buffers import Array, empty, zeros
from ..kernel.compiling import ZERO, Words, entry
from ..kernel.intrinsics import pointer
from ..kernel.movegen import generate_moves, make_with_safe_moves
from ..kernel.packing import Packed
from ..kernel.state import cards_to_free, copy_state, is_won
from .deadlock import SCRATCH_SIZE, is_deadlocked
from .evaluation import TABLES_SIZE, evaluate, precompute_tables, summarise_talon
from .heap import INDEX_BITS, pop_best, sift_down
from .outcome import FAILED, SEARCHING, WON
from .pruning import pruned_moves
from .transposition import niche_key, probe, store_if_new

# The words that carry a search from one slice to the next.
(
    _WIDTH,
    _NODES,
    _DEPTH,
    _PARENTS,  # How many states the current layer has.
    _EXPANDED,  # How many of those have had their moves evaluated.
    _CANDIDATES,  # How many evaluated moves wait to be chosen from.
    _STORED,  # How many entries of the transposition table are in use, at most.
    _FEWEST,  # The fewest cards to free in any state so far.
    _STALLED,  # Layers since `_FEWEST` last fell.
) = range(9)

_MAX_STALLED = 40  # Layers that free no card, after which the search gives up.
_NICHE_SHARE = 8  # A niche (see `niche_key`) may fill only an eighth of a layer.
_CANDIDATES_PER_STATE = 32  # Past this average, the worse states of a layer are not expanded.
_LAYERS_PER_DECK = 150

# An edge has a move in its low bits. Its high bits are its parent's index in the layer before.
_PARENT_SHIFT = 40
_MOVE_MASK = (1 << _PARENT_SHIFT) - 1


class Beam:
    """One search of one width. It runs in slices, so that the caller can stop between them."""

    def __init__(self, packed: Packed, weights: Array, width: int) -> None:
        self._packed = packed
        self._control = zeros(_STALLED + 1)
        self._control[_WIDTH] = width
        self._tables = empty(TABLES_SIZE)
        self._tables[: len(weights)] = weights
        layers, edges, candidates, transpositions = self._sizes(packed, width)
        self._edges = empty(edges)
        self._buffers = (
            empty(layers),
            empty(candidates),
            empty(candidates),
            zeros(transpositions),
            empty(2 << width.bit_length()),
            empty(SCRATCH_SIZE),
        )

    @staticmethod
    def _sizes(packed: Packed, width: int) -> tuple[int, int, int, int]:
        edges = width * _LAYERS_PER_DECK * int(packed.deal[at.DECKS])
        candidates = width * _CANDIDATES_PER_STATE + packed.max_moves
        return (
            (2 * width + 1) * len(packed.state),
            edges,
            candidates,
            1 << (3 * edges // 2).bit_length(),
        )

    @classmethod
    def memory(cls, packed: Packed, width: int) -> int:
        """The bytes that a beam of this width takes."""
        layers, edges, candidates, transpositions = cls._sizes(packed, width)
        return 8 * (layers + edges + 2 * candidates + transpositions + 4 * width)

    @property
    def nodes(self) -> int:
        return int(self._control[_NODES])

    @property
    def fewest_to_free(self) -> int:
        """How near it has come to a win: see `state.cards_to_free`."""
        return int(self._control[_FEWEST])

    def run(self, nodes: int) -> int:
        """Search at most `nodes` more nodes. Gives SEARCHING, WON or FAILED."""
        return _run(*self._packed, self._control, self._tables, self._edges, *self._buffers, nodes)

    def line(self) -> list[int]:
        """The moves that won, without the safe ones between them."""
        width, place = self._control[_WIDTH], 0
        moves = []
        for depth in reversed(range(self._control[_DEPTH])):
            edge = int(self._edges[depth * width + place])
            moves.append(edge & _MOVE_MASK)
            place = edge >> _PARENT_SHIFT
        return moves[::-1]


@entry
def _run(
    deal_array: Words,
    root: Words,
    control_array: Words,
    tables_array: Words,
    edges: Words,
    layers: Words,
    heap_array: Words,
    candidates_array: Words,
    transpositions: Words,
    niches: Words,
    scratch: Words,
    budget: int,
) -> int:
    deal, control = pointer(deal_array, 0), pointer(control_array, 0)
    tables = pointer(tables_array, 0)
    heap, candidates = pointer(heap_array, 0), pointer(candidates_array, 0)
    size, width = deal[at.SIZE], control[_WIDTH]
    scratch_state = pointer(layers, 2 * width * size)
    stop = control[_NODES] + budget

    if not control[_PARENTS]:
        start = pointer(layers, 0)
        copy_state(deal, pointer(root, 0), start)
        precompute_tables(deal, start, tables)
        make_with_safe_moves(deal, start, ZERO)
        if is_won(deal, start):
            return WON
        control[_PARENTS] = 1
        control[_FEWEST] = cards_to_free(deal, start)

    while True:
        depth = control[_DEPTH]
        parents = pointer(layers, (depth & 1) * width * size)
        children = pointer(layers, (~depth & 1) * width * size)

        # 1. Evaluate every move from every state of the layer, best states first.
        while control[_EXPANDED] < control[_PARENTS]:
            count = control[_CANDIDATES]
            if count >= width * _CANDIDATES_PER_STATE:
                break
            parent = pointer(parents, control[_EXPANDED] * size)
            if deal[at.EAGER]:
                last = edges[(depth - 1) * width + control[_EXPANDED]] & _MOVE_MASK if depth else 0
                end = count + pruned_moves(deal, parent, last, pointer(candidates, count), ZERO > 0)
            else:
                end = count + generate_moves(deal, parent, pointer(candidates, count))
            if control[_NODES] + end - count > stop:
                return SEARCHING
            control[_NODES] += end - count
            talon = summarise_talon(deal, parent, tables)
            for index in range(count, end):
                move = candidates[index]
                candidates[index] |= control[_EXPANDED] << _PARENT_SHIFT
                copy_state(deal, parent, scratch_state)
                make_with_safe_moves(deal, scratch_state, move)
                if is_won(deal, scratch_state):
                    edges[depth * width] = candidates[index]
                    control[_DEPTH], control[_FEWEST] = depth + 1, 0
                    return WON
                heap[index] = (
                    evaluate(deal, scratch_state, tables, talon, move) << INDEX_BITS
                ) + index
            control[_CANDIDATES] = end
            control[_EXPANDED] += 1

        # 2. Make the best of those moves, leaving out states that are known or lost.
        count = control[_CANDIDATES]
        for place in range(count // 2 - 1, -1, -1):
            sift_down(heap, count, place)
        for place in range(len(niches)):
            niches[place] = 0
        chosen = 0
        control[_STALLED] += 1
        while count and chosen < width:
            edge = candidates[pop_best(heap, count)]
            count -= 1
            child = pointer(children, chosen * size)
            copy_state(deal, pointer(parents, (edge >> _PARENT_SHIFT) * size), child)
            make_with_safe_moves(deal, child, edge & _MOVE_MASK)
            # Left alone, the many arrangements of one good state would push out all others.
            key = niche_key(deal, child)
            niche = probe(pointer(niches, 0), len(niches) - 1, key)
            if niche[0] & at.CLOCK > width // _NICHE_SHARE:
                continue
            if not store_if_new(deal, child, pointer(transpositions, 0), len(transpositions) - 1):
                continue
            control[_STORED] += 1
            if 8 * control[_STORED] > 7 * len(transpositions):  # Probing needs empty entries.
                return FAILED
            if is_deadlocked(deal, child, pointer(scratch, 0)):
                continue
            niche[0] = (niche[0] or key & ~at.CLOCK) + 1
            edges[depth * width + chosen] = edge
            chosen += 1
            left = cards_to_free(deal, child)
            if left < control[_FEWEST] or not left:
                control[_FEWEST], control[_STALLED] = left, 0

        if not chosen or control[_STALLED] > _MAX_STALLED or (depth + 2) * width > len(edges):
            return FAILED
        control[_DEPTH], control[_PARENTS] = depth + 1, chosen
        control[_EXPANDED] = control[_CANDIDATES] = 0
