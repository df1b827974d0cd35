"""The max-heap from which a beam takes its best candidates."""

from ..kernel.compiling import ZERO, Words, compiled

INDEX_BITS = 24  # An item has a candidate's index in these low bits, and its value above them.


@compiled
def sift_down(heap: Words, size: int, place: int) -> None:
    """Move an item down to where it belongs."""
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
def pop_best(heap: Words, size: int) -> int:
    """Remove the largest item, and give its candidate's index."""
    index: int = heap[0] & (1 << INDEX_BITS) - 1
    heap[0] = heap[size - 1]
    sift_down(heap, size - 1, ZERO)
    return index
