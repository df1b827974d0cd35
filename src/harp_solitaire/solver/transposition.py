"""What a beam chooses with: a heap of weighed moves, and tables of known states."""

from ..kernel import layout as at
from ..kernel.compiling import ZERO, Words, compiled
from ..kernel.intrinsics import add_hash, pointer
from ..kernel.movegen import read_clock
from ..kernel.state import state_key

INDEX_BITS = 24  # An item in a heap is a worth, and below it the index of a step.
PARENT_SHIFT = 40  # A step is a move, and above it the index of the state that it is made from.
MOVE = (1 << PARENT_SHIFT) - 1


@compiled
def sift(heap: Words, size: int, place: int) -> None:
    """Move an item down a heap, whose largest item is first, to where it belongs."""
    item = heap[place]
    child = 2 * place + 1
    while child < size:
        child += child + 1 < size and heap[child + 1] > heap[child]
        if heap[child] < item:
            break
        heap[place] = heap[child]
        place, child = child, 2 * child + 1
    heap[place] = item


@compiled
def find(table: Words, mask: int, key: int) -> Words:
    """The entry for a key, or the empty one where it belongs.

    An entry is 48 bits of the key and 16 of data. A clash of keys can only cost a win.
    """
    place = key & mask
    while table[place] and table[place] >> 16 != key >> 16:
        place = place + 1 & mask
    return pointer(table, place)


@compiled
def crowd_key(deal: Words, state: Words) -> int:
    """A hash of which cards are left to free."""
    key = add_hash(0, state[at.COUNTS] & ~at.CLOCK, 1 << 40)
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]):
        key = add_hash(key, state[word] >> at.SPOT_SHIFT & 255, 0)
    for word in range(deal[at.FIRST_TALON], deal[at.SIZE]):
        key = add_hash(0, key, state[word])
    return key


@compiled
def take_best(heap: Words, size: int) -> int:
    """Remove the largest item of a heap, and give its step's index."""
    index: int = heap[0] & (1 << INDEX_BITS) - 1
    heap[0] = heap[size - 1]
    sift(heap, size - 1, ZERO)
    return index


@compiled
def is_news(deal: Words, state: Words, table: Words, mask: int) -> bool:
    """Note a state, and tell whether it is new, or earlier on the clock than it was."""
    track, time = read_clock(deal, state)
    key = add_hash(0, state_key(deal, state, ZERO), track)
    known = find(table, mask, key)
    if known[0] and known[0] & at.CLOCK <= time:
        return False
    known[0] = key & ~at.CLOCK | time
    return True
