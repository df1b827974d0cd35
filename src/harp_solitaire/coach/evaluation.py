"""The network's value of a state, behind an evaluation cache.

Until a new card shows, each search of an episode goes over much of the last one's ground.
"""

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled
from ..kernel.intrinsics import add_hash, pointer
from .features import extract_features
from .intrinsics import forward
from .scratch import FEATURES, UNSEEN_CARDS

_ENTRIES = 4096
CACHE_SIZE = 3 * _ENTRIES
"""In words: a key and both logits for each entry. They start as zeros."""


@compiled
def evaluate(
    deal: Words, state: Words, network: Words, scratch: Words, cache: Words
) -> tuple[int, int]:
    """The state's value and its promise."""
    # The features tell apart states that `state_key` does not, and depend on what is unseen.
    key = scratch[UNSEEN_CARDS]
    for word in range(deal[at.SIZE]):
        key = add_hash(key, state[word], word << 56)
    entry = pointer(cache, 3 * (key & _ENTRIES - 1))
    if entry[0] != key:
        active = extract_features(deal, state, scratch)
        entry[0] = key
        entry[1], entry[2] = forward(network, pointer(scratch, FEATURES), active)
    return entry[1], entry[2]
