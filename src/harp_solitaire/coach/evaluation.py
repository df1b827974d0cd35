"""The network's value of a state, behind an evaluation cache.

Until a new card shows, each search of an episode goes over much of the last one's ground.
"""

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled
from ..kernel.intrinsics import add_hash, pointer
from .features import FEATURES, UNSEEN_CARDS, extract_features
from .intrinsics import forward

_ENTRIES = 4096
CACHE_SIZE = 2 * _ENTRIES
"""In words: a key and a value for each entry. They start as zeros."""


@compiled
def evaluate(deal: Words, state: Words, network: Words, scratch: Words, cache: Words) -> int:
    # The features tell apart states that `state_key` does not, and depend on what is unseen.
    key = scratch[UNSEEN_CARDS]
    for word in range(deal[at.SIZE]):
        key = add_hash(key, state[word], word << 56)
    entry = pointer(cache, 2 * (key & _ENTRIES - 1))
    if entry[0] != key:
        active = extract_features(deal, state, scratch)
        entry[0], entry[1] = key, forward(network, pointer(scratch, FEATURES), active)
    value: int = entry[1]
    return value
