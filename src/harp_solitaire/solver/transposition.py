"""A beam's hash tables: states already reached, and how many of each niche a layer holds.

They use open addressing with linear probing. An entry is 48 bits of key and 16 of data. A collision
drops a state wrongly, which can cost a win but never gives a verdict: a beam proves nothing.
"""

from ..kernel import layout as at
from ..kernel.compiling import ZERO, Words, compiled
from ..kernel.intrinsics import add_hash, pointer
from ..kernel.movegen import read_clock
from ..kernel.state import state_key


@compiled
def probe(table: Words, mask: int, key: int) -> Words:
    """The entry for a key, or the empty one where it belongs."""
    place = key & mask
    while table[place] and table[place] >> 16 != key >> 16:
        place = place + 1 & mask
    return pointer(table, place)


@compiled
def niche_key(deal: Words, state: Words) -> int:
    """A hash of which cards are left to free. States that share it are one **niche**."""
    key = add_hash(0, state[at.COUNTS] & ~at.CLOCK, 1 << 40)
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]):
        key = add_hash(key, state[word] >> at.SPOT_SHIFT & 255, 0)
    for word in range(deal[at.FIRST_TALON], deal[at.SIZE]):
        key = add_hash(0, key, state[word])
    return key


@compiled
def store_if_new(deal: Words, state: Words, table: Words, mask: int) -> bool:
    """Store a state, unless the table has it at this time or earlier. True if it was stored."""
    track, time = read_clock(deal, state)
    key = add_hash(0, state_key(deal, state, ZERO), track)
    known = probe(table, mask, key)
    if known[0] and known[0] & at.CLOCK <= time:
        return False
    known[0] = key & ~at.CLOCK | time
    return True
